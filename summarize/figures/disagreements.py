"""Figures on which outlets differ. A false alarm costs more than a miss."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf

from summarize.records import Disagreement, Report
from summarize.text import (
    TIME_UNITS,
    Agreement,
    Claim,
    Quantity,
    Statement,
    quantities_in,
    terms,
    toll_subject,
    tolls_of,
)

# A report gives the story's toll in its first sentences. Later ones are mostly of other events.
OPENING_SENTENCES = 4
TOPICAL = 0.7
CASUALTY_STEMS = frozenset(terms("killed dead died deaths injured people"))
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
    """Compares a story's figures. `found` holds the disagreements to show the reader."""

    def __init__(self, agreement: Agreement) -> None:
        self._agreement = agreement
        self.found: list[Disagreement] = []
        self._outdated: set[Statement] = set()
        self._current: dict[str, Quantity] = {}
        for claims in [*self._tolls(), *self._conflicting_counts()]:
            if len(self.found) < MOST_SUBJECTS:
                self._compare(claims)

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
        """Does it share a word with most titles, other than a word for casualties?"""
        words = statement.stems - CASUALTY_STEMS
        return any(self._agreement.in_titles.get(stem, 0) > TOPICAL for stem in words)

    def _conflicting_counts(self) -> Iterator[list[Claim]]:
        """Other figures that stand among the same words, where no report has both."""
        alike: defaultdict[tuple[str, ...], list[Claim]] = defaultdict(list)
        for statements in self._agreement.statements:
            for statement in statements[: 2 * OPENING_SENTENCES]:
                for quantity in quantities_in(statement.text) if statement.figures else ():
                    unit, text = quantity.unit, statement.text
                    if unit and unit not in TIME_UNITS and not toll_subject(text, quantity):
                        around = (
                            terms(text[: quantity.start])[-1:] + terms(text[quantity.end :])[:1]
                        )
                        claim = Claim(SUBJECTS.get(unit, unit), quantity, statement)
                        alike[unit, *around].append(claim)
        for key, claims in alike.items():
            if len(key) == 3 and len(claims) > 1 and self._conflict(claims[:MOST_CLAIMS]):
                yield claims

    def _conflict(self, claims: Sequence[Claim]) -> bool:
        pairs = [p for p in combinations(claims, 2) if not p[0].quantity.agrees_with(p[1].quantity)]
        return bool(pairs) and not any(
            _overlap(one.statement, other.statement) < SAME_CLAIM
            or self._also_gives(one, other.quantity)
            or self._also_gives(other, one.quantity)
            for one, other in pairs
        )

    def _also_gives(self, claim: Claim, figure: Quantity) -> bool:
        """Does the claim's report give this figure as well?"""
        statements = self._agreement.statements[claim.statement.article]
        given = (q for each in statements if each.figures for q in quantities_in(each.text))
        return any(figure.value == quantity.value for quantity in given)

    def _contradicts(self, alternative: Claim, current: Claim) -> bool:
        """Not if one is a subtotal ("12 people, 10 of them tourists") or they are far apart."""
        low, high = sorted((alternative.quantity.value, current.quantity.value))
        return high <= WIDEST_RATIO * low and not any(
            quantity.value == other.quantity.value and quantity.unit in (other.quantity.unit, "")
            for one, other in ((alternative, current), (current, alternative))
            for quantity in quantities_in(one.statement.text)
        )

    def _compare(self, claims: Sequence[Claim]) -> None:
        reports = self._agreement.reports
        # Each outlet counts once, with the first figure of its latest report.
        latest: dict[str, Claim] = {}
        # A figure from an earlier edition's report is out of date, not in dispute.
        tonight = [claim for claim in claims if reports[claim.statement.article].new] or claims
        for claim in sorted(tonight, key=lambda claim: -_time(reports[claim.statement.article])):
            latest.setdefault(reports[claim.statement.article].outlet, claim)
        groups: list[list[Claim]] = []
        for claim in latest.values():
            group = next((c for c in groups if c[0].quantity.agrees_with(claim.quantity)), None)
            groups.append([claim]) if group is None else group.append(claim)
        recent = list(latest.values())[: (len(latest) + 1) // 2]
        groups.sort(key=lambda group: -sum(1.5 if claim in recent else 1 for claim in group))
        # The summary should not contradict the headline above it.
        for in_headline in tolls_of(self._agreement.headline):
            if in_headline.subject == claims[0].subject:
                groups.sort(key=lambda group: group[0].quantity.value != in_headline.quantity.value)
        current = groups[0][0].quantity
        conflicting = [
            group[0] for group in groups[1:] if self._contradicts(group[0], groups[0][0])
        ]
        listed = {word for each in self.found for word in each.subject.split()[:-1]}
        subject, shown = claims[0].subject, [groups[0][0], *conflicting][:MOST_FIGURES]
        # A dispute over a subtotal ("children dead") must not rule out sentences with the total.
        part = subject.split()[-1] in self._current
        if conflicting and subject not in listed:
            self.found.append(Disagreement(subject, tuple(claim.figure() for claim in shown)))
        if (conflicting or len(tonight) < len(claims)) and not part:
            self._current[subject] = current
            self._outdated |= {c.statement for c in claims if not c.quantity.agrees_with(current)}


def _overlap(one: Statement, other: Statement) -> float:
    return len(one.stems & other.stems) / min(len(one.stems), len(other.stems))


def _time(report: Report) -> float:
    return report.published.timestamp() if report.published else -inf
