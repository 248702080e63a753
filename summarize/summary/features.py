"""The sentences that a summary may use, and what the models know of each. Nothing is parsed."""

from collections.abc import Callable, Iterable, Sequence
from math import log1p
from statistics import fmean

import numpy as np

from summarize.ranker import Features
from summarize.roles import ROLES, role_chances
from summarize.text import (
    CUES,
    Agreement,
    Statement,
    is_reply,
    is_usable,
    needs_context,
    share,
)

# Candidates are the opening sentences of the most central reports, so any story has about as many.
MOST_REPORTS, MOST_OLDER = 8, 2
DEPTH, REPLY_DEPTH, OLDER_DEPTH = 12, 24, 3
# Another outlet has a sentence's point if one of its sentences has this share of the words.
ECHO = 0.45
# A report is on the headline's news if its title and first sentences have this share of the words.
ON_HEADLINE, TOP_SENTENCES = 0.3, 2
ROUTED = ("first sentence", "place", "outlets with its words", "life event", "follows", "leap")


class Candidates:
    def __init__(self, agreement: Agreement, route: str) -> None:
        self.agreement, self._route = agreement, route
        reports, self.speakers = agreement.reports, _speakers(agreement)
        older = [n for n, report in enumerate(reports) if report.is_news and not report.current]
        with_text = [n for n in self.speakers if agreement.statements[n]][:MOST_REPORTS]
        read = {n: agreement.statements[n][:OLDER_DEPTH] for n in older[:MOST_OLDER]}
        for n in with_text:
            own = agreement.statements[n][:REPLY_DEPTH]
            read[n] = own[: max([DEPTH, *(each.position + 1 for each in own if is_reply(each))])]
        early = (e for own in read.values() for e in own if e.position < DEPTH or is_reply(e))
        self.statements = list(filter(is_usable, early))
        self._alone = {**self._wording(), **self._roles(read), **self._standing()}

    def column(self, value: Callable[[Statement], float]) -> np.ndarray:
        return np.array([value(each) for each in self.statements], float)

    def features(self, said: Sequence[Statement]) -> Features:
        """Those of each candidate as the sentence after `said`, which is empty for the opener."""
        found = self._alone | (self._after(said) if said else {})
        return found | {f"{name} ({self._route})": found[name] for name in ROUTED if name in found}

    def _wording(self) -> dict[str, np.ndarray]:
        column = self.column
        return {
            "constant": column(lambda s: 1),
            "first sentence": column(lambda s: s.position == 0),
            "second sentence": column(lambda s: s.position == 1),
            "place": column(lambda s: log1p(s.position)),
            "length": column(lambda s: log1p(s.length)),
            "very short": column(lambda s: max(14 - s.length, 0) / 7),
            "very long": column(lambda s: max(s.length - 38, 0) / 10),
            "quoted": column(lambda s: s.quoted),
            "figure": column(lambda s: bool(s.figures)),
            "names": column(lambda s: 1 - share(s.stems, s.common_stems)),
            "leans on the last": column(needs_context),
            **{name: column(cue) for name, cue in CUES.items()},
        }

    def _roles(self, read: dict[int, list[Statement]]) -> dict[str, np.ndarray]:
        if not (self.agreement.language.is_english and self.statements):
            return {}
        chances = {
            n: role_chances(self.agreement.titles[n].text, [each.text for each in own])
            for n, own in read.items()
        }
        rows = np.array([chances[each.article][each.position] for each in self.statements])
        return {f"role: {role}": own for role, own in zip(ROLES, rows.T, strict=True)}

    def _standing(self) -> dict[str, np.ndarray]:
        """What the rest of the story makes of a sentence, and of its report."""
        agreement, column = self.agreement, self.column
        reports, titles = agreement.reports, agreement.titles
        least = min(2 + len(reports) // 10, len(reports))

        def plain(statement: Statement) -> float:
            return fmean([agreement.report_count[s] >= least for s in statement.stems] or [0])

        plainness = [
            fmean([plain(each) for each in own[:5]] or [0]) for own in agreement.statements
        ]
        times = [report.published.timestamp() if report.published else 0 for report in reports]
        newest = max((times[n] for n in self.speakers), default=0)
        hours = [np.clip((newest - time) / 3600, 0, 48) if time else 0 for time in times]
        echoes, headline = self._echoes(), agreement.headline.stems
        # The headline's words that not every title has are those of the latest state.
        latest = frozenset(stem for stem in headline if agreement.in_titles.get(stem, 0) < 0.7)
        return {
            **self._content("", frozenset()),
            "headline's own words": column(lambda s: share(latest or headline, s.stems)),
            "its title's words": column(lambda s: share(titles[s.article].stems, s.stems)),
            "words that others use": column(plain),
            "outlets with its words": echoes.mean(axis=1),
            "outlets that say it": (echoes >= ECHO).mean(axis=1),
            "nobody else says it": (echoes < ECHO).all(axis=1) * (len(reports) > 2),
            "report: words that others use": column(lambda s: plainness[s.article]),
            "report: headline's words": column(lambda s: share(headline, titles[s.article].stems)),
            "report: gave the headline": column(lambda s: headline <= titles[s.article].stems),
            "report: rank": column(lambda s: log1p(s.article)),
            "report: age": column(lambda s: log1p(hours[s.article] / 6)),
            "report: read before": column(lambda s: not reports[s.article].new),
            "report: teaser": column(lambda s: reports[s.article].partial),
        }

    def _content(self, prefix: str, told: frozenset[object]) -> dict[str, np.ndarray]:
        """How much it has, beyond what is `told`, of what the reports and their titles stress."""
        agreement, column = self.agreement, self.column
        lengths = column(lambda s: s.length + 5)
        amounts = {
            "stressed words": column(lambda s: agreement.weight(s.stems - told)),
            "stressed pairs": column(lambda s: agreement.weight(s.features - s.stems - told)),
            "titles' words": column(
                lambda s: sum(agreement.in_titles.get(stem, 0) for stem in sorted(s.stems - told))
            ),
        }
        amounts |= {f"{name}, for its length": own / lengths for name, own in amounts.items()}
        found = {name: own / (own.max(initial=0) or 1) for name, own in amounts.items()}
        found["headline's words"] = column(
            lambda s: share(agreement.headline.stems, s.stems - told)
        )
        return {prefix + name: own for name, own in found.items()}

    def _echoes(self) -> np.ndarray:
        """For each candidate and outlet, the largest share of its words in one sentence."""
        from scipy.sparse import csr_array  # Slow to import, and a quiet night never needs it.

        reports = self.agreement.reports
        stems = {stem: n for n, stem in enumerate({s for e in self.statements for s in e.stems})}

        def matrix(statements: Iterable[Statement]) -> csr_array:
            rows = [[stems[s] for s in each.stems if s in stems] for each in statements]
            found = np.array([n for row in rows for n in row], int)
            starts = np.cumsum([0, *map(len, rows)])
            return csr_array((np.ones(len(found)), found, starts), (len(rows), len(stems) + 1))

        outlets: dict[str, list[Statement]] = {}
        for title, own in zip(self.agreement.titles, self.agreement.statements, strict=True):
            outlets.setdefault(reports[title.article].outlet, []).extend([title, *own])
        if not self.statements:
            return np.zeros((0, 1))
        common = matrix(self.statements) @ matrix(e for own in outlets.values() for e in own).T
        starts = np.cumsum([0, *map(len, outlets.values())])[:-1]
        most = np.maximum.reduceat(common.toarray(), starts, axis=1)
        others = np.array(
            [[reports[s.article].outlet != o for o in outlets] for s in self.statements]
        )
        return most * others / self.column(lambda s: len(s.stems) + 1)[:, None]

    def _after(self, said: Sequence[Statement]) -> dict[str, np.ndarray]:
        column, last = self.column, said[-1]
        told = frozenset().union(*(each.features for each in said))
        places = {each.article: each.position for each in said}
        return {
            **self._content("adds ", told),
            "words told": column(lambda s: share(s.stems, told)),
            "pairs told": column(lambda s: share(s.features - s.stems, told)),
            "common words told": column(lambda s: share(s.common_stems, told)),
            "figure told": column(lambda s: bool(s.figures & told)),
            "new figure": column(lambda s: bool(s.figures - told)),
            "new names": column(lambda s: log1p(len(s.stems - s.common_stems - told))),
            "opener's words": column(lambda s: min(len(s.stems & said[0].stems), 3)),
            "leap into another report": column(
                lambda s: log1p(s.position) * (s.article != last.article)
            ),
            "follows": column(lambda s: s.follows(last)),
            "same report": column(lambda s: s.article == last.article),
            "report not yet quoted": column(lambda s: s.article not in places),
            "leap": column(lambda s: log1p(max(s.position - places.get(s.article, -1) - 1, 0))),
            "goes back": column(lambda s: s.position < places.get(s.article, 0)),
            "sentences said": column(lambda s: len(said)),
        }


def _speakers(agreement: Agreement) -> list[int]:
    """News of the latest state speaks for a story, and other reports only for want of it.

    A report that opens on something else than the headline may be of another event.
    """
    ranks, order = [], []
    for report, title, own in zip(
        agreement.reports, agreement.titles, agreement.statements, strict=True
    ):
        top = own[:TOP_SENTENCES]
        told = share(agreement.headline.stems, title.stems.union(*(each.stems for each in top)))
        on_headline = told >= ON_HEADLINE and any(map(is_usable, top))
        ranks.append((not report.is_news, not report.current, not on_headline))
        order.append((-report.preference, not report.new, told < ECHO))
    best = min(ranks, default=None)
    return sorted((n for n, rank in enumerate(ranks) if rank == best), key=order.__getitem__)
