"""Whether two sentences say the same thing: judged by their words, and in doubt by meaning too."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from summarize.ranker import Features, Ranker
from summarize.records import Embed
from summarize.text import Agreement, Statement, share, terms

# Log odds from words alone, outside which an embedding would not change the verdict.
UNLIKE, LIKELY, ALIKE = -2.4, 0.5, 1.0
# To print a thing twice is worse than to pass over a sentence, so a repeat needs lower odds.
REPEATS = -1.1
# With this many outlets, one more or less tells the reader little.
THIN = 2
NEGATED = re.compile(
    r"(?:\b(?:not|no|never|den(?:y|ies|ied)|(?:refus|fail|declin)\w+ to)|n['’]t)((?: \w+){1,4})"
)
OPPOSITES = [
    tuple(frozenset(terms(side)) for side in pair.split("/"))
    for pair in (
        "rise rose risen increase raise higher gain / fall fell fallen drop cut lower decrease",
        "approve pass accept allow uphold upheld / reject block ban veto overturn",
        "win won victory / lose lost",
        "convict / acquit cleared",
        "open reopen / close shut",
    )
]


class Support:
    def __init__(self, agreement: Agreement, embed: Embed, rankers: Mapping[str, Ranker]) -> None:
        self._agreement = agreement
        self._rankers = rankers
        self.vector = cache(lambda text: embed([text])[0])

    def outlets(self, statement: Statement) -> int:
        """How many other outlets say the same. A sentence reprinted word for word counts once."""
        reports = self._agreement.reports
        others = [s for s in self.counterparts(statement) if not conflict(statement, s)]
        outlets, wordings = {reports[statement.article].outlet}, {statement.features}
        doubted = False
        odds = self._by_words(statement, others)
        for row in np.argsort(-odds, kind="stable"):
            other = others[row]
            if reports[other.article].outlet in outlets or other.features in wordings:
                continue
            # Embeddings are dear, so one is spent, and only while support is thin.
            if UNLIKE < odds[row] < LIKELY and not doubted and len(outlets) <= THIN:
                doubted = True
                odds[row] = self._by_meaning(statement, other)
            if odds[row] > 0:
                outlets.add(reports[other.article].outlet)
                wordings.add(other.features)
        return len(outlets) - 1

    def counterparts(self, statement: Statement) -> list[Statement]:
        """From each other report, the sentence or title with most of its words."""
        return [
            max([*own, title], key=lambda other: len(statement.stems & other.stems))
            for own, title in zip(self._agreement.statements, self._agreement.titles, strict=True)
            if title.article != statement.article
        ]

    def repeats_words(self, statement: Statement, said: Sequence[Statement]) -> bool:
        """Is it so plain a repeat that no embedding is needed?"""
        return any(self._by_words(statement, said) >= ALIKE)

    def repeats(self, statement: Statement, said: Sequence[Statement]) -> bool:
        odds = self._by_words(statement, said)
        return any(odds >= ALIKE) or any(
            self._by_meaning(statement, other) > REPEATS
            for other, doubt in zip(said, odds, strict=True)
            if doubt > UNLIKE
        )

    def _by_words(self, statement: Statement, others: Sequence[Statement]) -> np.ndarray:
        return self._rankers["same words"].scores(word_features(statement, others, self._agreement))

    def _by_meaning(self, statement: Statement, other: Statement) -> float:
        cosine = self.vector(statement.text) @ self.vector(other.text)
        features = meaning_features(word_features(statement, [other], self._agreement), [cosine])
        return float(self._rankers["same meaning"].scores(features)[0])


def word_features(one: Statement, others: Sequence[Statement], agreement: Agreement) -> Features:
    """How far each of `others` has the words of `one`. Most sentences have those of the titles."""
    particular = frozenset(s for s in one.stems if agreement.in_titles.get(s, 0) < 0.5)
    columns = {
        "constant": [1] * len(others),
        "its words": [share(one.stems, other.stems) for other in others],
        "the other's words": [share(other.stems, one.stems) for other in others],
        "its word pairs": [share(one.features - one.stems, other.features) for other in others],
        "its words, less the titles'": [share(particular, other.stems) for other in others],
        "its words, less names": [share(one.common_stems, other.stems) for other in others],
        "a figure": [bool(one.figures & other.figures) for other in others],
        "both open a report": [max(one.position, other.position) <= 0 for other in others],
        "one report": [one.article == other.article for other in others],
    }
    return {name: np.array(column, float) for name, column in columns.items()}


def meaning_features(words: Features, cosines: Sequence[float]) -> Features:
    return {**words, "cosine": np.array(cosines)}


def conflict(one: Statement, other: Statement) -> bool:
    """Like words are no support if they come with another figure, a "not", or the opposite verb."""
    rival = one.figures - other.figures and other.figures - one.figures
    negated = (_negated(one) ^ _negated(other)) & one.stems & other.stems
    sides = (
        {(bool(each.stems & up), bool(each.stems & down)) for each in (one, other)}
        for up, down in OPPOSITES
    )
    return bool(rival or negated) or {(True, False), (False, True)} in sides


def _negated(statement: Statement) -> set[str]:
    return {stem for words in NEGATED.findall(statement.text) for stem in terms(words)[:1]}
