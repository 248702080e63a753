"""The first sentence of each article, which stands for it where it has no summary."""

from collections.abc import Sequence

from pipeline.analysis import Analyzer
from pipeline.records import StoredArticle
from pipeline.runtime import code_version, digest_of
from summarize import Report
from summarize.text import statements_of

# A longer one is a list or several run together, and would quote too much.
MOST_WORDS = 80


def openings_of(analyzer: Analyzer, articles: Sequence[StoredArticle]) -> list[str]:
    """Without its dateline, and past any byline or caption. Empty where there is none."""

    def report(row: int) -> Report:
        own = articles[row]
        return Report(own.source, own.title, own.text, language=own.language or "en")

    version = code_version("summarize")
    keys = [digest_of("opening", version, report(row)) for row in range(len(articles))]
    found = analyzer.cached(_first_sentences, keys, report, batch=128)
    texts = [sentence.decode() for sentence in found]
    return [text if len(text.split()) <= MOST_WORDS else "" for text in texts]


def _first_sentences(reports: Sequence[Report]) -> list[bytes]:
    firsts = (statements_of(report, 0, most=1) for report in reports)
    return [first[0].text.encode() if first else b"" for first in firsts]
