"""The few titles and sentences from which a story's gist and names are taken."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from summarize.coreference import chains_of, mentions_of
from summarize.gist.spelling import Spelling
from summarize.records import Embed, Report
from summarize.text import Agreement, Statement, is_usable, tolls_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

TITLES, LEADS = 5, 3


class Sources:
    """`titles` and `leads` are those of the reports that speak for the story's latest state."""

    def __init__(
        self,
        agreement: Agreement,
        summary: Sequence[Statement],
        docs: Callable[[Sequence[Statement]], Sequence[Doc]],
        embed: Embed,
        gamma: float,
    ) -> None:
        self.agreement = agreement
        self.spelling = Spelling(agreement)
        reports = agreement.reports
        order = sorted(range(len(reports)), key=lambda n: _standing(reports[n]))
        latest = [n for n in order if _standing(reports[n]) == _standing(reports[order[0]])]
        self.titles = [agreement.titles[n] for n in latest]
        usable = [list(islice(filter(is_usable, agreement.statements[n]), 2)) for n in order]
        self.leads = [lead for own in usable[: len(latest)] for lead in own[:1]]
        # An older report may lend its wording, but no word that the latest ones lack.
        own_words = (each.stems for n in latest for each in agreement.statements[n])
        self.words = agreement.headline.stems.union(*own_words, *(t.stems for t in self.titles))
        openings = [each for place in (0, 1) for own in usable for each in own[place : place + 1]]
        every_title = (agreement.headline, *(agreement.titles[n] for n in order))
        shown = dict.fromkeys(t.text for t in every_title if t.text)
        titles = [
            Statement.of(self.spelling.recased(text), -number, -1)
            for number, text in enumerate(islice(shown, TITLES), start=1)
        ]
        prose = sorted({*openings[:LEADS], *summary}, key=lambda s: (s.article, s.position))
        statements = [*prose, *titles]
        self.parsed = dict(zip(docs(statements), statements, strict=True))
        self.quotable = {*titles, *openings[:LEADS], *summary[:1]}
        # Beside the headline's toll, another figure would be read as its rival.
        told = () if any(tolls_of(agreement.headline)) else summary or self.leads[:1]
        self.told = agreement.headline.stems.union(*(each.stems for each in told))
        first = summary[:1] or self.leads[:1]
        self.opening = agreement.headline.stems.union(*(each.stems for each in first))
        mentions = (mentions_of(doc, s.article, s.position) for doc, s in self.parsed.items())
        self.chains = chains_of([each for own in mentions for each in own], embed, gamma)


def _standing(report: Report) -> tuple[bool, bool, bool]:
    return not report.current, not report.is_news, not report.new
