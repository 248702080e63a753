"""Choose the text that is worth parsing."""

from collections.abc import Sequence

from summarize.prose import paragraphs
from summarize.records import Report
from summarize.sentences import sentence_spans

STORY_WORDS = 1200
LEAD_WORDS = 240
MOST_LEADS = 8
MOST_REPORTS = 100
LONGEST_SENTENCE = 90
TITLE_CHARACTERS = 300


def excerpts(reports: Sequence[Report]) -> list[str]:
    """For each report, the text to parse, or "" for none.

    These are the leads of the first few news reports. Opinion and live pages stand in where there
    is no news report, and titles where there is no prose.
    """
    first = list(enumerate(reports[:MOST_REPORTS]))
    readable = [(index, report) for index, report in first if _lead(report, 1)]
    news = [(index, report) for index, report in readable if not (report.opinion or report.live)]
    chosen = (news or readable)[:MOST_LEADS]
    if chosen:
        words = min(LEAD_WORDS, STORY_WORDS // len(chosen))
        texts = {index: _lead(report, words) for index, report in chosen}
    else:
        titled = [(index, report) for index, report in first if report.title.strip()]
        texts = {index: title_of(report) for index, report in titled[:MOST_LEADS]}
    return [texts.get(index, "") for index in range(len(reports))]


def title_of(report: Report) -> str:
    return " ".join(report.title[:TITLE_CHARACTERS].split())


def _lead(report: Report, words: int) -> str:
    """The opening sentences, up to the one that brings them near `words` words."""
    lines: list[str] = []
    for paragraph in paragraphs(report):
        kept = 0
        for start, end in sentence_spans(paragraph):
            length = len(paragraph[start:end].split())
            if length > LONGEST_SENTENCE or (words < length / 2 and (lines or kept)):
                words = words if length > LONGEST_SENTENCE else 0
                break
            kept, words = end, words - length
        if kept:
            lines.append(paragraph[:kept])
        if words <= 0:
            break
    return "\n".join(lines)
