"""What a story's reports say in common, from word statistics over their unparsed text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from math import fsum

from summarize.records import Report
from summarize.text.language import language_for
from summarize.text.statements import Feature, Statement, statements_of, title_of
from summarize.text.wording import is_reply

MOST_REPORTS = 100
# A story's sentences are shared out among its reports, within these limits for each.
STORY_SENTENCES, FEWEST_SENTENCES, MOST_SENTENCES = 500, 12, 40
# A word counts half as much this many sentences into a report.
HALF_WEIGHT_POSITION = 5
REPEAT_WEIGHT, MOST_WEIGHT, TITLE_WEIGHT, ONE_REPORT_WEIGHT = 0.2, 1.3, 0.5, 0.5
# What is left of the weight of a report that an earlier edition had, and of an earlier state's.
OLD_WEIGHT, PAST_WEIGHT = 0.4, 0.25
PAIR_WEIGHT, EXPONENT = 0.6, 1.5


class Agreement:
    """`weights` and `in_titles` say, from 0 to about 1, how far the reports stress a feature."""

    def __init__(self, reports: Sequence[Report], headline: str = "") -> None:
        self.reports = reports[:MOST_REPORTS]
        self.language = language = language_for(reports[0].language if reports else "")
        report_weights = [
            (1 if report.new else OLD_WEIGHT) * (1 if report.current else PAST_WEIGHT)
            for report in self.reports
        ]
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

    @cached_property
    def text(self) -> str:
        """All the prose that was read, a sentence to a line."""
        return "\n".join(each.text for statements in self.statements for each in statements)

    @cached_property
    def replies(self) -> list[Statement]:
        return [each for statements in self.statements for each in statements if is_reply(each)]

    def weight(self, features: Iterable[Feature]) -> float:
        return fsum(map(self.weights.get, features, repeat(0)))


def _salience(statements: Sequence[Statement]) -> dict[Feature, float]:
    own: dict[Feature, float] = {}
    for statement in statements:
        early = HALF_WEIGHT_POSITION / (HALF_WEIGHT_POSITION + statement.position)
        for feature in statement.features:
            own[feature] = own[feature] + early * REPEAT_WEIGHT if feature in own else early
    return own
