"""What a story's reports say in common, from word statistics over their unparsed text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from math import fsum
from statistics import fmean

from summarize.records import Report
from summarize.text.language import language_for
from summarize.text.statements import Feature, Statement, statements_of, title_of
from summarize.text.wording import ATTRIBUTION
from summarize.text.words import share, terms

MOST_REPORTS = 100
# From this many new reports on, a summary can do without what only one of them says.
MANY_REPORTS = 4
MIN_SUPPORT_SHARE = 0.12
# A story's sentences are shared out among its reports, within these limits for each.
STORY_SENTENCES, FEWEST_SENTENCES, MOST_SENTENCES = 500, 12, 40
# A word counts half as much this many sentences into a report.
HALF_WEIGHT_POSITION = 5
REPEAT_WEIGHT, MOST_WEIGHT, TITLE_WEIGHT, ONE_REPORT_WEIGHT = 0.2, 1.3, 0.5, 0.5
# The weight of a report that was in an earlier edition; a new one has 1.
OLD_WEIGHT = 0.25
PAIR_WEIGHT, EXPONENT = 0.6, 1.5
# The share of a sentence's words that a paraphrase has, and that a related sentence has.
SAME_WORDS, LIKE_WORDS = 0.55, 0.3
# A paraphrase may be spread over this many sentences, which together have this share.
MOST_PARTS, SAME_WORDS_IN_PARTS = 3, 0.6


class Agreement:
    """`weights` and `in_titles` say, from 0 to about 1, how far the reports stress a feature."""

    def __init__(self, reports: Sequence[Report], headline: str = "") -> None:
        self.reports = reports[:MOST_REPORTS]
        self.language = language = language_for(reports[0].language if reports else "")
        self.current = sum(report.new for report in self.reports) or len(self.reports)
        self.many = self.current >= MANY_REPORTS
        # How many other outlets must say a thing for it to count as agreed.
        self.min_support = max(1, round(MIN_SUPPORT_SHARE * self.current))
        report_weights = [1.0 if report.new else OLD_WEIGHT for report in self.reports]
        total = fsum(report_weights)
        count = max(len(self.reports), 1)
        most = min(max(STORY_SENTENCES // count, FEWEST_SENTENCES), MOST_SENTENCES)
        self.statements = [statements_of(r, n, most) for n, r in enumerate(self.reports)]
        self.titles = [
            Statement.of(title_of(r), n, -1, language) for n, r in enumerate(self.reports)
        ]
        self.headline = Statement.of(headline, language=language)
        self.in_titles: dict[Feature, float] = {}
        for title, report_weight in zip(self.titles, report_weights, strict=True):
            for feature in title.features:
                self.in_titles[feature] = self.in_titles.get(feature, 0) + report_weight / total
        # How many reports have each feature.
        self.report_count: Counter[Feature] = Counter()
        salience: defaultdict[Feature, float] = defaultdict(float)
        for statements, report_weight in zip(self.statements, report_weights, strict=True):
            own = _salience(statements)
            self.report_count.update(own.keys())
            for feature, weight in own.items():
                salience[feature] += report_weight * min(weight, MOST_WEIGHT)
        self.weights = {
            feature: (1 if isinstance(feature, str) else PAIR_WEIGHT)
            * (
                weight
                / total
                * (ONE_REPORT_WEIGHT if self.report_count[feature] == 1 < count else 1)
                + TITLE_WEIGHT * self.in_titles.get(feature, 0)
            )
            ** EXPONENT
            for feature, weight in salience.items()
        }
        self._paraphrases: dict[Statement, list[Statement]] = {}
        self._specificity = cache(self._specificity_of)
        self.is_unmarked_quote = cache(self._is_unmarked_quote)
        self._support: dict[Statement, int] = {}

    @cached_property
    def text(self) -> str:
        """All the prose that was read, a sentence to a line."""
        return "\n".join(each.text for statements in self.statements for each in statements)

    def weight(self, features: Iterable[Feature]) -> float:
        return fsum(self.weights.get(feature, 0) for feature in features)

    def headline_weight(self, statement: Statement) -> float:
        return fsum(self.in_titles.get(stem, 0) for stem in statement.stems)

    def shared_word_ratio(self, statement: Statement) -> float:
        """The share of its words that other reports use too. It is low in ornate writing."""
        if len(self.reports) == 1 or not statement.stems:
            return 1.0
        least = 2 + len(self.reports) // 10
        return fmean(self.report_count[stem] >= least for stem in statement.stems)

    def _is_unmarked_quote(self, statement: Statement) -> bool:
        """Does it give as fact, with no speaker, words that other reports put in quotes?"""
        if statement.quoted or ATTRIBUTION.search(statement.text):
            return False
        paraphrases = self.paraphrases(statement)
        quoting = sum(
            any(pair in statement.features for pair in e.quoted_pairs) for e in paraphrases
        )
        # A social-media post is embedded without quotation marks, but others quote its words.
        from_quotes = (
            share(statement.stems, e.stems.difference(terms(e.narration))) for e in paraphrases
        )
        return (quoting > 1 and quoting >= len(paraphrases) / 2) or max(
            from_quotes, default=0
        ) > SAME_WORDS

    def paraphrases(self, statement: Statement) -> list[Statement]:
        """From each other report that says the same, the sentence that says it."""
        if statement not in self._paraphrases:
            found = (
                self.paraphrase(statement, [*statements, title])
                for statements, title in zip(self.statements, self.titles, strict=True)
                if title.article != statement.article
            )
            self._paraphrases[statement] = [paraphrase for paraphrase in found if paraphrase]
        return self._paraphrases[statement]

    def paraphrase(self, statement: Statement, others: Sequence[Statement]) -> Statement | None:
        """The nearest of `others`, if they say this with no other figure in place of its own.

        One writer's sentence is often two or three of another's.
        """
        stems = statement.stems
        nearest = sorted(others, key=lambda other: -len(stems & other.stems))[:MOST_PARTS]
        if not nearest or not (common := statement.stems & nearest[0].stems):
            return None
        if statement.figures - nearest[0].figures and nearest[0].figures - statement.figures:
            return None
        # An accusation may share most of its words with a neutral sentence, which is no support.
        if statement.blames and not any(other.blames for other in nearest):
            return None
        whole, alone = self._specificity(statement.stems), self._specificity(common)
        if alone < LIKE_WORDS * whole:
            return None
        together = self._specificity(
            statement.stems & frozenset().union(*(n.stems for n in nearest))
        )
        return (
            nearest[0]
            if alone >= SAME_WORDS * whole or together >= SAME_WORDS_IN_PARTS * whole
            else None
        )

    def is_counterpart(self, statement: Statement, other: Statement) -> bool:
        """Of the sentences of its report, is `other` nearest to `statement`, and near enough?"""
        common = statement.stems & other.stems
        return self._specificity(common) >= LIKE_WORDS * self._specificity(
            statement.stems
        ) and not any(
            len(statement.stems & each.stems) > len(common)
            for each in self.statements[other.article]
        )

    def support(self, statement: Statement) -> int:
        """How many other outlets say the same. A sentence reprinted word for word counts once."""
        if statement not in self._support:
            self._support[statement] = self._count_outlets(statement)
        return self._support[statement]

    def _count_outlets(self, statement: Statement) -> int:
        outlets, wordings = {self.reports[statement.article].outlet}, {statement.features}
        for paraphrase in self.paraphrases(statement):
            if paraphrase.features not in wordings:
                outlets.add(self.reports[paraphrase.article].outlet)
                wordings.add(paraphrase.features)
        return len(outlets) - 1

    def _specificity_of(self, stems: frozenset[str]) -> float:
        """Count the stems, discounting those of the titles, which most sentences share."""
        return fsum(1 - self.in_titles.get(stem, 0) / 3 for stem in stems)


def _salience(statements: Sequence[Statement]) -> dict[Feature, float]:
    own: dict[Feature, float] = {}
    for statement in statements:
        early = HALF_WEIGHT_POSITION / (HALF_WEIGHT_POSITION + statement.position)
        for feature in statement.features:
            own[feature] = own[feature] + early * REPEAT_WEIGHT if feature in own else early
    return own
