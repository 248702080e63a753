"""What a story's reports say in common, from word statistics over their unparsed text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise

import numpy as np

from summarize.leads import MOST_REPORTS, title_of
from summarize.prose import paragraphs
from summarize.records import Embed, Report
from summarize.sentences import sentences_of
from summarize.words import share, stem, terms

SENTENCES = 40
MANY_REPORTS = 5
RELEVANT = 0.3
# A word counts half as much this many sentences into a report.
HALF_WEIGHT = 5
SAME_WORDS, SOME_WORDS, SAME_MEANING = 0.7, 0.35, 0.75

Feature = str | tuple[str, str]


def features(text: str) -> frozenset[Feature]:
    """A text's content stems, and their neighbouring pairs."""
    stems = terms(text)
    return frozenset([*stems, *pairwise(stems)])


@dataclass(frozen=True)
class Statement:
    text: str
    stems: frozenset[str]

    @classmethod
    def of(cls, text: str) -> "Statement":
        return cls(text, frozenset(terms(text)))


class Agreement:
    """`weights` and `in_titles` say, from 0 to about 1, how far the reports stress a feature."""

    def __init__(self, reports: Sequence[Report], embed: Embed) -> None:
        self._reports = reports[:MOST_REPORTS]
        self._vector = cache(lambda text: embed([text])[0])
        self._statements = [_statements(report) for report in self._reports]
        self._openings = [
            f"{title_of(report)}. {statements[0].text}"
            for report, statements in zip(self._reports[:2], self._statements, strict=False)
        ]
        self._echoed = cache(self._find_echo)
        self.lone = len(reports) == 1
        stress: Counter[Feature] = Counter()
        titles: Counter[Feature] = Counter()
        self.weights: dict[Feature, float] = {}
        for report, statements in zip(self._reports, self._statements, strict=True):
            titles.update(features(title_of(report)))
            own: dict[Feature, float] = {}
            for position, statement in enumerate(statements):
                early = HALF_WEIGHT / (HALF_WEIGHT + position)
                for feature in features(statement.text):
                    own[feature] = own[feature] + early / 5 if feature in own else early
            for feature, weight in own.items():
                stress[feature] += 1
                self.weights[feature] = self.weights.get(feature, 0) + min(weight, 1.3)
        count = len(self._reports)
        self.in_titles = {feature: n / count for feature, n in titles.items()}
        for feature, weight in self.weights.items():
            alone = count > 1 and stress[feature] == 1
            self.weights[feature] = (weight / 2 if alone else weight) / count + (
                self.in_titles.get(feature, 0) / 2
            )

    def vector(self, text: str) -> np.ndarray:
        return self._vector(text)

    def _find_echo(self, text: str, article: int) -> bool:
        stems = frozenset(terms(text))
        return any(
            share(stems, statement.stems) >= SOME_WORDS
            for index, statements in enumerate(self._statements)
            if index != article
            for statement in statements
        )

    def is_echoed(self, text: str, article: int) -> bool:
        """Among many reports, does some other one come near saying it? Among few, none need."""
        return len(self._reports) < MANY_REPORTS or self._echoed(text, article)

    def is_relevant(self, text: str) -> bool:
        return any(self.vector(text) @ self.vector(lead) >= RELEVANT for lead in self._openings)

    def headlines_name(self, name: str) -> bool:
        return self.in_titles.get(stem(name), 0) >= 0.5

    def support(self, text: str, source: str) -> int:
        """How many outlets other than `source` say the same."""
        claim, outlets = Statement.of(text), {source}
        for report, statements in zip(self._reports, self._statements, strict=True):
            if report.source not in outlets and self.is_said(claim, statements):
                outlets.add(report.source)
        return len(outlets) - 1

    def is_said(self, claim: Statement, statements: Sequence[Statement]) -> bool:
        """Does the nearest of the statements say this, with no other figure in place of its own?"""
        if not statements:
            return False
        nearest = max(statements, key=lambda statement: len(claim.stems & statement.stems))
        common = share(claim.stems, nearest.stems)
        if common < SOME_WORDS or (_figures(claim, nearest) and _figures(nearest, claim)):
            return False
        return common >= SAME_WORDS or (
            float(self.vector(claim.text) @ self.vector(nearest.text)) >= SAME_MEANING
        )

    def is_new(self, text: str, earlier: Sequence[Statement]) -> bool:
        claim = Statement.of(text)
        known = frozenset().union(*(statement.stems for statement in earlier))
        if any(term.isdigit() for term in claim.stems - known):
            return True
        return share(claim.stems, known) < 0.85 and not self.is_said(claim, earlier)


def _figures(one: Statement, other: Statement) -> bool:
    """Has the one a figure that the other lacks?"""
    return any(term.isdigit() for term in one.stems - other.stems)


def _statements(report: Report) -> list[Statement]:
    texts = (text for paragraph in paragraphs(report) for text in sentences_of(paragraph))
    return [Statement.of(text) for text in islice(texts, SENTENCES)] or [
        Statement.of(title_of(report))
    ]
