"""Figures on which outlets differ. A false alarm costs more than a miss."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf

from summarize.agreement import Agreement
from summarize.quantities import Quantity, quantities
from summarize.records import Disagreement, Report
from summarize.statements import Statement
from summarize.tolls import MEASURES, Claim, toll_subject, tolls_of
from summarize.words import terms

# A report gives its own toll at once. Tolls further down are mostly of other events.
OPENING_SENTENCES = 4
TOPICAL = 0.7
FATES = frozenset(terms("killed dead died deaths injured people"))
WIDEST_RATIO = 4
MOST_SUBJECTS, MOST_FIGURES = 3, 4
SAME_CLAIM, MOST_CLAIMS = 0.4, 12
SUBJECTS = {"%": "percentage"} | dict.fromkeys("$£€₹", "sum")
BACKGROUND = re.compile(
    r"\b(?:since|last (?:year|month|week)|ago|previous(?:ly)?|initially|earlier|separate|another"
    r"|in (?:19|20)\d\d|so far this|aftershocks?|including the)\b",
    re.IGNORECASE,
)


class Disputes:
    """`found` is for the reader."""

    def __init__(self, agreement: Agreement) -> None:
        self._agreement = agreement
        self.found: list[Disagreement] = []
        self._outdated: set[Statement] = set()
        self._current: dict[str, Quantity] = {}
        for claims in [*self._tolls(), *self._rival_counts()]:
            if len(self.found) < MOST_SUBJECTS:
                self._weigh(claims)

    def is_outdated(self, statement: Statement) -> bool:
        """Has it a figure other than the one that most of the latest reports give?"""
        return statement in self._outdated or any(
            not claim.quantity.agrees_with(self._current.get(claim.subject, claim.quantity))
            for claim in (tolls_of(statement) if self._current else ())
        )

    def _tolls(self) -> Iterator[list[Claim]]:
        """For each subject, what each report says of it."""
        subjects: defaultdict[str, list[Claim]] = defaultdict(list)
        for title, statements in zip(
            self._agreement.titles, self._agreement.statements, strict=True
        ):
            later = filter(self._is_topical, statements[OPENING_SENTENCES : 2 * OPENING_SENTENCES])
            for statement in [*statements[:OPENING_SENTENCES], title, *later]:
                if not BACKGROUND.search(statement.text):
                    for claim in tolls_of(statement):
                        subjects[claim.subject].append(claim)
        yield from subjects.values()

    def _is_topical(self, statement: Statement) -> bool:
        """Further down, a toll must name what most titles name, other than the dying."""
        words = statement.stems - FATES
        return any(self._agreement.in_titles.get(stem, 0) > TOPICAL for stem in words)

    def _rival_counts(self) -> Iterator[list[Claim]]:
        """Other figures that stand among the same words, where no report has both."""
        alike: defaultdict[tuple[str, ...], list[Claim]] = defaultdict(list)
        for statements in self._agreement.statements:
            for statement in statements[: 2 * OPENING_SENTENCES]:
                for quantity in quantities(statement.text) if statement.figures else ():
                    unit, text = quantity.unit, statement.text
                    if unit and unit not in MEASURES and not toll_subject(text, quantity):
                        around = (
                            terms(text[: quantity.start])[-1:] + terms(text[quantity.end :])[:1]
                        )
                        claim = Claim(SUBJECTS.get(unit, unit), quantity, statement)
                        alike[unit, *around].append(claim)
        for key, claims in alike.items():
            if len(key) == 3 and len(claims) > 1 and self._are_rivals(claims[:MOST_CLAIMS]):
                yield claims

    def _are_rivals(self, claims: Sequence[Claim]) -> bool:
        pairs = [p for p in combinations(claims, 2) if not p[0].quantity.agrees_with(p[1].quantity)]
        return bool(pairs) and not any(
            _likeness(one.statement, other.statement) < SAME_CLAIM
            or self._reports(one, other.quantity)
            or self._reports(other, one.quantity)
            for one, other in pairs
        )

    def _reports(self, claim: Claim, figure: Quantity) -> bool:
        """Does the claim's report give this figure as well?"""
        statements = self._agreement.statements[claim.statement.article]
        given = (q for each in statements if each.figures for q in quantities(each.text))
        return any(figure.value == quantity.value for quantity in given)

    def _contests(self, rival: Claim, current: Claim) -> bool:
        """Not if it is a part of the other ("12 people, 10 of them tourists"), or far from it."""
        low, high = sorted((rival.quantity.value, current.quantity.value))
        return high <= WIDEST_RATIO * low and not any(
            quantity.value == other.quantity.value and quantity.unit in (other.quantity.unit, "")
            for one, other in ((rival, current), (current, rival))
            for quantity in quantities(one.statement.text)
        )

    def _weigh(self, claims: Sequence[Claim]) -> None:
        reports = self._agreement.reports
        # An outlet's word is the first figure of its latest report.
        latest: dict[str, Claim] = {}
        # Yesterday's toll is no rival to today's: it is only out of date.
        tonight = [claim for claim in claims if reports[claim.statement.article].new] or claims
        for claim in sorted(tonight, key=lambda claim: -_time(reports[claim.statement.article])):
            latest.setdefault(reports[claim.statement.article].outlet, claim)
        camps: list[list[Claim]] = []
        for claim in latest.values():
            camp = next((c for c in camps if c[0].quantity.agrees_with(claim.quantity)), None)
            camps.append([claim]) if camp is None else camp.append(claim)
        recent = list(latest.values())[: (len(latest) + 1) // 2]
        camps.sort(key=lambda camp: -sum(1.5 if claim in recent else 1 for claim in camp))
        # The summary should not contradict the headline above it.
        for headed in tolls_of(self._agreement.headline):
            if headed.subject == claims[0].subject:
                camps.sort(key=lambda camp: camp[0].quantity.value != headed.quantity.value)
        current = camps[0][0].quantity
        rivals = [camp[0] for camp in camps[1:] if self._contests(camp[0], camps[0][0])]
        told = {word for each in self.found for word in each.subject.split()[:-1]}
        subject, shown = claims[0].subject, [camps[0][0], *rivals][:MOST_FIGURES]
        # A count of some of the dead should not cost the summary its count of them all.
        part = subject.split()[-1] in self._current
        if rivals and subject not in told:
            self.found.append(Disagreement(subject, tuple(claim.figure() for claim in shown)))
        if (rivals or len(tonight) < len(claims)) and not part:
            self._current[subject] = current
            self._outdated |= {c.statement for c in claims if not c.quantity.agrees_with(current)}


def _likeness(one: Statement, other: Statement) -> float:
    return len(one.stems & other.stems) / min(len(one.stems), len(other.stems))


def _time(report: Report) -> float:
    return report.published.timestamp() if report.published else -inf
