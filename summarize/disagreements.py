"""Figures on which outlets differ. A false alarm costs more than a miss."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from summarize.agreement import Agreement
from summarize.quantities import Quantity, quantities
from summarize.records import Disagreement, Figure, Report
from summarize.statements import Statement
from summarize.words import word_set

# A report gives its own toll at once. Tolls further down are mostly of other events.
OPENING_SENTENCES = 4
WIDEST_RATIO = 4
MOST_SUBJECTS, MOST_FIGURES = 3, 4
SAME_CLAIM = 0.4
EVERYONE = word_set("people person persons others lives deaths fatalities victims injuries")
MEASURES = word_set("years months weeks days hours minutes seconds times decades")
_BE = (
    r"(?: (?:have|has|had|were|was|are|is|been|now|also|still|remain|reported|reportedly|confirmed"
    r"|feared|seriously)){0,4}"
)
# For each subject, the words that may stand before its figure, and those that may follow it.
TOLLS = {
    subject: (re.compile(rf"\b(?:{before}) $", re.I), re.compile(rf"{_BE} (?:{after})\b", re.I))
    for subject, (before, after) in {
        "dead": (
            r"kill(?:s|ed|ing)?|deaths of|lives of|death toll(?: \w+){0,6} (?:to|at|of|reached)",
            "killed|dead|died|die|deaths|fatalities",
        ),
        "injured": (r"injur(?:es|ed|ing)|wound(?:s|ed|ing)", "injured|wounded|hurt"),
        "missing": ("search for", "missing|unaccounted"),
        "arrested": ("arrest(?:s|ed|ing)|detain(?:s|ed|ing)", "arrested|detained"),
    }.items()
}
MAGNITUDE = re.compile(r"magnitude(?: of)?[- ](\d\.\d)\b|\b(\d\.\d)[- ]magnitude", re.I)
BACKGROUND = re.compile(
    r"\b(?:since|last (?:year|month|week)|ago|previous(?:ly)?|initially|earlier|separate|another"
    r"|in (?:19|20)\d\d|so far this|aftershocks?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Claim:
    subject: str
    quantity: Quantity
    statement: Statement

    def figure(self) -> Figure:
        text = self.statement.text
        return Figure(text[self.quantity.start : self.quantity.end], text, self.statement.article)


class Disputes:
    """`found` is for the reader. `outdated` sentences have a figure that is not the current one."""

    def __init__(self, agreement: Agreement) -> None:
        self._agreement = agreement
        self.found: list[Disagreement] = []
        self.outdated: set[Statement] = set()
        tolls = list(self._tolls())
        for claims in tolls:
            self._weigh(claims)

    def _tolls(self) -> Iterator[list[Claim]]:
        """For each subject, what each report says of it."""
        subjects: defaultdict[str, list[Claim]] = defaultdict(list)
        for title, statements in zip(
            self._agreement.titles, self._agreement.statements, strict=True
        ):
            for statement in [*statements[:OPENING_SENTENCES], title]:
                if not BACKGROUND.search(statement.text):
                    for claim in _claims(statement):
                        subjects[claim.subject].append(claim)
        yield from subjects.values()

    def _weigh(self, claims: Sequence[Claim]) -> None:
        reports = self._agreement.reports
        # An outlet's word is the first figure of its latest report.
        latest: dict[str, Claim] = {}
        for claim in sorted(claims, key=lambda claim: -_time(reports[claim.statement.article])):
            latest.setdefault(reports[claim.statement.article].outlet, claim)
        camps: list[list[Claim]] = []
        for claim in latest.values():
            camp = next((c for c in camps if c[0].quantity.agrees_with(claim.quantity)), None)
            camps.append([claim]) if camp is None else camp.append(claim)
        recent = list(latest.values())[: (len(latest) + 1) // 2]
        camps.sort(key=lambda camp: -sum(claim in recent for claim in camp))
        current = camps[0][0].quantity
        rivals = [camp[0] for camp in camps[1:] if _is_near(camp[0].quantity, current)]
        if not rivals:
            return
        shown = [camps[0][0], *rivals][:MOST_FIGURES]
        self.found.append(Disagreement(shown[0].subject, tuple(c.figure() for c in shown)))
        self.outdated |= {c.statement for c in claims if not c.quantity.agrees_with(current)}


def _time(report: Report) -> float:
    return report.published.timestamp() if report.published else -inf


def _is_near(one: Quantity, other: Quantity) -> bool:
    return max(one.value, other.value) <= WIDEST_RATIO * min(one.value, other.value)


def _claims(statement: Statement) -> Iterator[Claim]:
    text = statement.text
    for match in MAGNITUDE.finditer(text):
        value = float(match[1] or match[2])
        yield Claim("magnitude", Quantity(value, "", "magnitude", *match.span()), statement)
    for quantity in quantities(text):
        if subject := toll_subject(text, quantity):
            yield Claim(subject, quantity, statement)


def toll_subject(text: str, quantity: Quantity) -> str:
    """What a figure counts, such as "dead" or "journalists dead"; "" if it is no toll."""
    unit = quantity.unit
    if unit in MEASURES or (unit and not unit.isalpha()) or quantity.value % 1:
        return ""
    if re.match(r" (?:of|more|other)\b", text[quantity.end :]):
        return ""
    before = text[max(quantity.start - 70, 0) : quantity.start]
    subjects = [name for name, (_, after) in TOLLS.items() if after.match(text, quantity.end)]
    subjects = subjects or [name for name, (verb, _) in TOLLS.items() if verb.search(before)]
    if not subjects:
        return "dead" if unit in ("deaths", "fatalities") else ""
    return subjects[0] if not unit or unit in EVERYONE else f"{unit} {subjects[0]}"
