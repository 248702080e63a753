"""The course of each figure through a story's reports: updated, corrected or in dispute."""

import re
from collections.abc import Sequence
from math import inf

from summarize.figures.rivals import (
    OPENING_SENTENCES,
    continues,
    opening_tolls,
    own_tolls,
    rival_counts,
)
from summarize.records import Disagreement, Report
from summarize.text import Agreement, Claim, Statement

MOST_SUBJECTS, MOST_FIGURES = 3, 4
# As the work goes on these only grow, so a lower figure is no update. The missing may also fall.
GROWING = ("dead", "injured", "arrested")
_CHANGE = r"\b(?:revis(?:e[sd]?|ing)|correct(?:s|ed|ing)|lower(?:s|ed|ing)|downgrad(?:e[sd]|ing))\b"
_COUNT = r"\b(?:toll|count|figure|number|total|magnitude)\b"
CORRECTION = re.compile(
    rf"{_CHANGE}[^.]{{0,60}}{_COUNT}|{_COUNT}[^.]{{0,60}}(?:{_CHANGE}|down (?:to|from))"
    r"|counted twice|double.count|, not \w+(?: \w+)? as\b",
    re.IGNORECASE,
)

# Claims that agree, in order of time.
Version = list[Claim]


class Disputes:
    """Compares a story's figures. `found` holds those to show the reader."""

    def __init__(self, agreement: Agreement) -> None:
        self._agreement = agreement
        self.found: list[Disagreement] = []
        # The claims about each toll, and the one that stands.
        self._standing: list[tuple[list[Claim], Claim]] = []
        self._outdated: set[Statement] = set()
        reports = agreement.reports if agreement.language.is_english else ()
        order = sorted(range(len(reports)), key=lambda article: _time(reports[article]))
        for claims in self._tolls(order):
            self._standing.append((claims, self._compare(claims)))
        for claims in rival_counts(agreement, [n for n in order if _is_latest(reports[n])]):
            standing = self._compare(claims).quantity
            self._outdated |= {c.statement for c in claims if not c.quantity.agrees_with(standing)}

    def is_outdated(self, statement: Statement) -> bool:
        """Does this sentence or title give a figure other than the one that stands?"""
        own = own_tolls(statement) if self._standing else []
        for claims, standing in self._standing:
            rivals = [claim for claim in own if continues(claims, claim, self._agreement)]
            stale = [c for c in rivals if any(c.quantity.agrees_with(e.quantity) for e in claims)]
            if statement.position < 0:  # A page's text is often updated, and its title is not.
                stale += [c for c in rivals if c.quantity.value < standing.quantity.value]
            if stale and not any(claim.quantity.agrees_with(standing.quantity) for claim in rivals):
                return True
        return statement in self._outdated

    def _tolls(self, order: Sequence[int]) -> list[list[Claim]]:
        """For each thing that is counted, the first figure that each report gives for it."""
        tolls: list[list[Claim]] = []
        for article in order:
            for claim in opening_tolls(self._agreement, article):
                claims = next((t for t in tolls if continues(t, claim, self._agreement)), None)
                if claims is None:
                    tolls.append([claim])
                elif claims[-1].statement.article != article:
                    claims.append(claim)
        return sorted(tolls, key=len, reverse=True)

    def _compare(self, claims: Sequence[Claim]) -> Claim:
        """Note how the claims differ, if they do, and return the one that stands."""
        versions: list[Version] = []
        for claim in claims:
            same = next((v for v in versions if v[0].quantity.agrees_with(claim.quantity)), None)
            versions.append([claim]) if same is None else same.append(claim)
        corrections = [n for n, version in enumerate(versions) if any(map(self._corrects, version))]
        start = max(corrections, default=0)
        rivals = [
            version
            for n, version in enumerate(versions[start:], start)
            if not self._is_overtaken(version, versions[n + 1 :])
        ]
        standing = max(rivals, key=self._standing_of)[0]
        course = "disputed" if rivals[1:] else "corrected" if start > 0 else "updated"
        shown = (rivals if rivals[1:] else versions)[-MOST_FIGURES:]
        subject, listed = standing.subject, [each.subject for each in self.found]
        tonight = any(_is_latest(self._report(claim)) for claim in claims)
        if shown[1:] and tonight and subject not in listed and len(listed) < MOST_SUBJECTS:
            self.found.append(Disagreement(subject, tuple(v[0].figure() for v in shown), course))
        return standing

    def _corrects(self, claim: Claim) -> bool:
        """Does the sentence, or the one after it, say that a count was put right?"""
        statement = claim.statement
        after = self._agreement.statements[statement.article][statement.position + 1 :]
        near = [statement, *(each for each in after[:1] if not own_tolls(each))]
        early = statement.position < OPENING_SENTENCES
        return early and any(CORRECTION.search(each.text) for each in near)

    def _is_overtaken(self, version: Version, later: Sequence[Version]) -> bool:
        if not later:
            return False
        first, outlets = version[0], {self._report(claim).outlet for claim in version}
        if outlets <= {self._report(claim).outlet for each in later for claim in each}:
            return True
        kind = first.subject.split()[-1]
        if kind in GROWING:
            moved = all(each[0].quantity.value > first.quantity.value for each in later)
        else:
            moved = kind == "missing" or not any(_is_latest(self._report(c)) for c in version)
        return moved and _time(self._report(first)) < _time(self._report(later[0][0]))

    def _standing_of(self, version: Version) -> tuple[bool, int, float]:
        """In a dispute, the summary should not contradict the headline above it."""
        first = version[0]
        headlined = any(
            (claim.subject, claim.quantity.value) == (first.subject, first.quantity.value)
            for claim in own_tolls(self._agreement.headline)
        )
        outlets = {report.outlet for report in map(self._report, version) if _is_latest(report)}
        return headlined, len(outlets), first.quantity.value

    def _report(self, claim: Claim) -> Report:
        return self._agreement.reports[claim.statement.article]


def _is_latest(report: Report) -> bool:
    return report.new and report.current


def _time(report: Report) -> tuple[bool, float]:
    """Undated reports count as the first of their night."""
    return report.new, report.published.timestamp() if report.published else -inf
