"""Which stories an edition has, and in what order."""

from collections import Counter
from collections.abc import Sequence
from math import log2

from pipeline.stories.coverage import Coverage
from pipeline.stories.headline import is_opinion
from pipeline.window import Window

# A section with fewer stories than this is thin, and an edition with fewer than that.
FULL_SECTION = 3
FULL_EDITION = 20
WHOLE_REPORT_CHARACTERS = 1500


def importance(coverage: Coverage, window: Window) -> float:
    """Breadth of coverage first; then freshness, and how well the story fits its section."""
    newest = max(article.time or window.until for article in coverage.reports)
    freshness = (newest - window.since) / (window.until - window.since)
    labels = coverage.labels
    substance = max(
        min(1, len(article.text) / WHOLE_REPORT_CHARACTERS) - (is_opinion(article) or article.live)
        for article in coverage.reports
    )
    breadth = log2(coverage.size + 0.25 * (len(coverage.articles) - coverage.size) ** 0.5)
    fit = labels.probabilities["section"][labels.section]
    return breadth + 0.25 * freshness + 0.3 * substance + 0.5 * fit


def select(candidates: Sequence[Coverage], window: Window, min_reports: int) -> list[Coverage]:
    """All with enough reports, and where those are too few, the best of the smaller ones."""
    ranked = sorted(candidates, key=lambda c: (-importance(c, window), c.articles[0].id))
    chosen = {coverage for coverage in ranked if coverage.size >= min_reports}
    filled = Counter(coverage.labels.section for coverage in chosen)
    by_size = sorted(ranked, key=lambda coverage: -coverage.size)
    for coverage in by_size:
        if coverage not in chosen and filled[coverage.labels.section] < FULL_SECTION:
            chosen.add(coverage)
            filled[coverage.labels.section] += 1
    for coverage in by_size:
        if len(chosen) < FULL_EDITION:
            chosen.add(coverage)
    return [coverage for coverage in ranked if coverage in chosen]
