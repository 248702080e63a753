"""The articles of one story, put in order, with their copies folded."""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

import numpy as np

from categorize import Labels
from categorize.records import story_labels
from pipeline.records import StoredArticle
from pipeline.storage import Cache
from pipeline.stories.agencies import agency_of, is_own_site
from pipeline.stories.copies import find_originals
from pipeline.stories.linear import shipped_weights
from pipeline.stories.memo import remembered
from pipeline.stories.names import remembered_names
from pipeline.stories.outlets import outlet_keys
from pipeline.stories.state import Account, State, latest_state, outlets_in
from pipeline.stories.titles import is_roundup

TELLING_REPORTS = 5


@dataclass(frozen=True, eq=False)
class Coverage:
    """Independent reports come first, the most central leading, and their copies after them."""

    articles: tuple[StoredArticle, ...]
    accounts: tuple[Account, ...]  # One for each article.
    copy_of: tuple[int | None, ...]
    centrality: tuple[float, ...]
    centre: np.ndarray
    labels: Labels
    read: bool = False  # An earlier front page told it.
    cache: Cache | None = None

    @property
    def reports(self) -> tuple[StoredArticle, ...]:
        return self.articles[: self.copy_of.count(None)]

    @property
    def own_accounts(self) -> tuple[Account, ...]:
        """Those of the independent reports."""
        return self.accounts[: self.copy_of.count(None)]

    @cached_property
    def agencies(self) -> tuple[str | None, ...]:
        """For each article, the agency that the printings of its text credit."""
        originals = [row if of is None else of for row, of in enumerate(self.copy_of)]
        printings = defaultdict(list)
        for original, article in zip(originals, self.articles, strict=True):
            printings[original].append(article)
        credited = {original: agency_of(same) for original, same in printings.items()}
        return tuple(credited[original] for original in originals)

    @cached_property
    def size(self) -> int:
        """Outlets with a report of their own."""
        return outlets_in(self.own_accounts)

    @property
    def witnesses(self) -> int:
        """Outlets with a report of their own that is no guide or advertisement."""
        return outlets_in(own for own in self.own_accounts if own.kind != "service")

    @cached_property
    def outlets(self) -> int:
        return outlets_in(self.accounts)

    @cached_property
    def state(self) -> State:
        own = self.own_accounts
        if len(own) == 1:
            return latest_state(own, shipped_weights(), read=self.read)
        inputs = "state", self.read, [account.content() for account in own]
        leader, *rest = remembered(self.cache, inputs, self._state_rows)
        return State(own[leader], *(frozenset(own[row] for row in rows) for rows in rest))

    def _state_rows(self) -> tuple[int, list[int], list[int]]:
        """From copies of the accounts, so that the terms of a whole night are not held at once."""
        rows = {replace(account): row for row, account in enumerate(self.own_accounts)}
        state = latest_state(list(rows), shipped_weights(), read=self.read)
        current, fresh = (
            sorted(rows[own] for own in some) for some in (state.current, state.fresh)
        )
        return rows[state.leader], current, fresh

    @cached_property
    def telling(self) -> list[Account]:
        """The few reports that best tell its latest state."""
        leader, current = self.state.leader, self.state.current
        same = (own for own in self.own_accounts if own in current and own.kind == leader.kind)
        return list(dict.fromkeys([leader, *same]))[:TELLING_REPORTS]

    @property
    def fresh(self) -> bool:
        """Whether tonight adds to it. A late copy, comment or retelling does not."""
        return bool(self.state.fresh)

    @property
    def kind(self) -> str:
        """That of the reports that speak for it: news, if it has any."""
        return self.state.leader.kind

    @property
    def is_news(self) -> bool:
        """Whether it has news tonight, under a headline that tells it and does not ask."""
        return self.fresh and self.kind == "news" and "?" not in self.headline

    @property
    def headline(self) -> str:
        return self.state.leader.title

    @cached_property
    def opinion(self) -> bool:
        return all(account.kind == "opinion" for account in self.own_accounts)

    @cached_property
    def names(self) -> dict[str, float]:
        return remembered_names(self.reports, self.cache)

    def byline(self, quoted: Container[int]) -> tuple[str, ...]:
        """Each outlet's name once: the owner's choice, then those quoted, then plain news."""

        def standing(row: int) -> tuple[int, bool, bool, bool]:
            own = self.accounts[row]
            heard = row in quoted or own is self.state.leader
            return -own.preference, not heard, own.kind != "news", own not in self.state.current

        names: dict[str, str] = {}
        for row in sorted(range(len(self.accounts)), key=standing):
            names.setdefault(self.accounts[row].outlet, self.articles[row].source)
        return tuple(dict.fromkeys(names.values()))


def gather(
    rows: Sequence[int],
    articles: Sequence[StoredArticle],
    vectors: np.ndarray,
    labels: Sequence[Labels],
    old: Container[str] = (),
    preference: Callable[[StoredArticle], int] = lambda article: 0,
    languages: Sequence[str] = (),
    cache: Cache | None = None,
) -> Coverage:
    """`old` has the ids of earlier editions' articles. `languages` are the paper's, in order."""
    rows = sorted(rows, key=lambda row: _precedence(articles[row], old))
    printings = defaultdict(list)
    for row, first in zip(rows, _originals([articles[row] for row in rows], cache), strict=True):
        printings[first].append(row)

    original: dict[int, int] = {}
    new: dict[int, bool] = {}
    for same in printings.values():
        best = _best_printing([articles[row] for row in same], preference)
        original |= dict.fromkeys(same, same[best])
        new |= dict.fromkeys(same, not any(articles[row].id in old for row in same))

    reports = [row for row in rows if original[row] == row]
    centre = vectors[reports].sum(axis=0)
    centre /= np.linalg.norm(centre)
    centrality = {row: round(float(vectors[row] @ centre), 5) for row in rows}
    reports.sort(key=lambda row: -centrality[row])
    place = {row: index for index, row in enumerate(reports)}
    order = reports + [row for row in rows if row not in place]
    ordered = tuple(articles[row] for row in order)
    return Coverage(
        articles=ordered,
        accounts=tuple(
            Account(
                article=article,
                outlet=outlet,
                kind=_kind(article, labels[row]),
                news_chance=labels[row].probabilities.get("kind", {}).get("news", 1),
                vector=vectors[row],
                new=new[row],
                preference=preference(article),
                language_rank=[*languages, article.language].index(article.language),
            )
            for row, article, outlet in zip(order, ordered, outlet_keys(ordered), strict=True)
        ),
        copy_of=tuple(None if row in place else place[original[row]] for row in order),
        centrality=tuple(centrality[row] for row in order),
        centre=centre,
        labels=story_labels([labels[row] for row in reports]),
        cache=cache,
    )


def _originals(articles: Sequence[StoredArticle], cache: Cache | None) -> list[int]:
    if len(articles) == 1:
        return [0]
    inputs = "originals", [article.text for article in articles]
    return remembered(cache, inputs, lambda: find_originals(articles))


def _best_printing(
    printings: Sequence[StoredArticle], preference: Callable[[StoredArticle], int]
) -> int:
    """The place of the one that stands for their text: whole, preferred, its agency's own."""
    if len(printings) == 1:
        return 0
    agency = agency_of(printings)
    standings = [(own.partial, -preference(own), not is_own_site(agency, own)) for own in printings]
    return standings.index(min(standings))


def _kind(article: StoredArticle, labels: Labels) -> str:
    """A round-up tells several events, so it speaks for none."""
    return "feature" if labels.kind == "news" and is_roundup(article) else labels.kind


def _precedence(article: StoredArticle, old: Container[str]) -> tuple[bool, bool, float, str]:
    """Other things being equal, the first whole printing stands for a text."""
    time = article.time.timestamp() if article.time else inf
    return article.partial, article.id not in old, time, article.id
