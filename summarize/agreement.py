"""What a story's reports say in common, from word statistics over their unparsed text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from math import fsum
from statistics import fmean

from summarize.records import Report
from summarize.statements import Feature, Statement, statements_of, title_of
from summarize.wording import ATTRIBUTION
from summarize.words import share, terms

MOST_REPORTS = 100
# With this many new reports there is choice enough to refuse what only one of them says.
MANY_REPORTS = 4
QUORUM = 0.12
# Each report is read this far: the more reports, the less of each.
STORY_SENTENCES, FEWEST_SENTENCES, MOST_SENTENCES = 500, 12, 40
# A word counts half as much this many sentences into a report.
HALF_WEIGHT = 5
REPEAT_WEIGHT, MOST_WEIGHT, TITLE_WEIGHT, ALONE_WEIGHT = 0.2, 1.3, 0.5, 0.5
# What a report counts for once an earlier edition has had it.
OLD_WEIGHT = 0.25
PAIR_WEIGHT, STEEPNESS = 0.6, 1.5
# The share of a sentence's words that another must have to say the same, and to make its point.
SAME_WORDS, LIKE_WORDS = 0.55, 0.3
PIECES, PIECED_WORDS = 3, 0.6


class Agreement:
    """`weights` and `in_titles` say, from 0 to about 1, how far the reports stress a feature."""

    def __init__(self, reports: Sequence[Report], headline: str = "") -> None:
        self.reports = reports[:MOST_REPORTS]
        self.current = sum(report.new for report in self.reports) or len(self.reports)
        self.many = self.current >= MANY_REPORTS
        # How many other outlets make a point common ground.
        self.quorum = max(1, round(QUORUM * self.current))
        voices = [1.0 if report.new else OLD_WEIGHT for report in self.reports]
        total = fsum(voices)
        count = max(len(self.reports), 1)
        most = min(max(STORY_SENTENCES // count, FEWEST_SENTENCES), MOST_SENTENCES)
        self.statements = [statements_of(r, n, most) for n, r in enumerate(self.reports)]
        self.titles = [Statement.of(title_of(r), n, -1) for n, r in enumerate(self.reports)]
        self.headline = Statement.of(headline)
        self.in_titles: dict[Feature, float] = {}
        for title, voice in zip(self.titles, voices, strict=True):
            for feature in title.features:
                self.in_titles[feature] = self.in_titles.get(feature, 0) + voice / total
        self.users: Counter[Feature] = Counter()
        stress: defaultdict[Feature, float] = defaultdict(float)
        for statements, voice in zip(self.statements, voices, strict=True):
            own = _stress(statements)
            self.users.update(own.keys())
            for feature, weight in own.items():
                stress[feature] += voice * min(weight, MOST_WEIGHT)
        self.weights = {
            feature: (1 if isinstance(feature, str) else PAIR_WEIGHT)
            * (
                weight / total * (ALONE_WEIGHT if self.users[feature] == 1 < count else 1)
                + TITLE_WEIGHT * self.in_titles.get(feature, 0)
            )
            ** STEEPNESS
            for feature, weight in stress.items()
        }
        self._echoes: dict[Statement, list[Statement]] = {}
        self._detail = cache(self._weigh_detail)
        self.is_hearsay = cache(self._is_hearsay)
        self._support: dict[Statement, int] = {}

    @cached_property
    def text(self) -> str:
        """All the prose that was read, a sentence to a line."""
        return "\n".join(each.text for statements in self.statements for each in statements)

    def weight(self, features: Iterable[Feature]) -> float:
        return fsum(self.weights.get(feature, 0) for feature in features)

    def headline_weight(self, statement: Statement) -> float:
        return fsum(self.in_titles.get(stem, 0) for stem in statement.stems)

    def plainness(self, statement: Statement) -> float:
        """The share of its words that other reports use too. A flourish has few."""
        if len(self.reports) == 1 or not statement.stems:
            return 1.0
        least = 2 + len(self.reports) // 10
        return fmean(self.users[stem] >= least for stem in statement.stems)

    def _is_hearsay(self, claim: Statement) -> bool:
        """Does it give as fact, with no speaker, words that other reports put in quotes?"""
        if claim.quoted or ATTRIBUTION.search(claim.text):
            return False
        echoes = self.echoes(claim)
        quoting = sum(any(pair in claim.features for pair in e.quoted_pairs) for e in echoes)
        # An embedded post has no quotation marks.
        lifted = (share(claim.stems, e.stems.difference(terms(e.narration))) for e in echoes)
        return (quoting > 1 and quoting >= len(echoes) / 2) or max(lifted, default=0) > SAME_WORDS

    def echoes(self, claim: Statement) -> list[Statement]:
        """From each other report that says the same, the sentence that says it."""
        if claim not in self._echoes:
            found = (
                self.echo(claim, [*statements, title])
                for statements, title in zip(self.statements, self.titles, strict=True)
                if title.article != claim.article
            )
            self._echoes[claim] = [echo for echo in found if echo]
        return self._echoes[claim]

    def echo(self, claim: Statement, others: Sequence[Statement]) -> Statement | None:
        """The nearest of `others`, if they say this with no other figure in place of its own.

        One writer's sentence is often two or three of another's.
        """
        stems = claim.stems
        nearest = sorted(others, key=lambda other: -len(stems & other.stems))[:PIECES]
        if not nearest or not (common := claim.stems & nearest[0].stems):
            return None
        if claim.figures - nearest[0].figures and nearest[0].figures - claim.figures:
            return None
        # An accusation can be made almost wholly of the story's own words.
        if claim.blames and not any(other.blames for other in nearest):
            return None
        whole, alone = self._detail(claim.stems), self._detail(common)
        if alone < LIKE_WORDS * whole:
            return None
        together = self._detail(claim.stems & frozenset().union(*(n.stems for n in nearest)))
        return (
            nearest[0] if alone >= SAME_WORDS * whole or together >= PIECED_WORDS * whole else None
        )

    def is_counterpart(self, claim: Statement, other: Statement) -> bool:
        """Of the sentences of its report, is `other` nearest to the claim, and near enough?"""
        common = claim.stems & other.stems
        return self._detail(common) >= LIKE_WORDS * self._detail(claim.stems) and not any(
            len(claim.stems & rival.stems) > len(common) for rival in self.statements[other.article]
        )

    def support(self, claim: Statement) -> int:
        """How many other outlets say the same. A sentence reprinted word for word counts once."""
        if claim not in self._support:
            self._support[claim] = self._count_outlets(claim)
        return self._support[claim]

    def _count_outlets(self, claim: Statement) -> int:
        outlets, wordings = {self.reports[claim.article].outlet}, {claim.features}
        for echo in self.echoes(claim):
            if echo.features not in wordings:
                outlets.add(self.reports[echo.article].outlet)
                wordings.add(echo.features)
        return len(outlets) - 1

    def _weigh_detail(self, stems: frozenset[str]) -> float:
        """Words of the headlines are in any sentence of the story, so they prove less."""
        return fsum(1 - self.in_titles.get(stem, 0) / 3 for stem in stems)


def _stress(statements: Sequence[Statement]) -> dict[Feature, float]:
    own: dict[Feature, float] = {}
    for statement in statements:
        early = HALF_WEIGHT / (HALF_WEIGHT + statement.position)
        for feature in statement.features:
            own[feature] = own[feature] + early * REPEAT_WEIGHT if feature in own else early
    return own
