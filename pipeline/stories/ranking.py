"""Which stories an edition has, in what order, and which of them make its front page."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import log2

from pipeline.records import WORDS_A_MINUTE, Window
from pipeline.stories.coverage import Coverage
from pipeline.stories.groups import is_side_angle
from pipeline.stories.titles import is_omnibus, is_opinion

# A section with fewer stories than this is thin, and an edition with fewer than that.
FULL_SECTION = 3
FULL_EDITION = 20
WHOLE_REPORT_CHARACTERS = 1500
FRONT_STORIES_A_GROUP = 3


def importance(coverage: Coverage, window: Window) -> float:
    """Breadth of coverage first; then freshness, substance, and the fit to its section."""
    newest = max(article.time or window.until for article in coverage.reports)
    freshness = (newest - window.since) / (window.until - window.since)
    labels = coverage.labels
    substance = max(
        min(1, len(article.text) / WHOLE_REPORT_CHARACTERS)
        - 2 * (is_opinion(article) or is_omnibus(article))
        for article in coverage.reports
    )
    # What the reader saw yesterday counts for a third, and a reprint for less than a report.
    voices = coverage.fresh + (coverage.size - coverage.fresh) / 3
    breadth = log2(voices + 0.5 * (coverage.outlets - coverage.size) ** 0.5)
    fit = labels.probabilities["section"][labels.section]
    return breadth + 0.25 * freshness + 0.3 * substance + 0.5 * fit


def select(
    candidates: Sequence[Coverage],
    window: Window,
    min_reports: int,
    running: Collection[Coverage] = (),
) -> list[Coverage]:
    """The running stories and all with enough reports; where news is thin, the best of the rest."""
    ranked = sorted(
        candidates, key=lambda c: (not c.fresh, -importance(c, window), c.articles[0].id)
    )
    chosen = {*running, *(coverage for coverage in ranked if coverage.size >= min_reports)}
    filled = Counter(coverage.labels.section for coverage in chosen if coverage.fresh)
    spare = sorted((c for c in ranked if c.fresh), key=lambda c: (c.opinion, -c.size))

    def offer(coverage: Coverage) -> None:
        if coverage not in chosen and not any(is_side_angle(coverage, other) for other in chosen):
            chosen.add(coverage)
            filled[coverage.labels.section] += 1

    for coverage in spare:
        if filled[coverage.labels.section] < FULL_SECTION:
            offer(coverage)
    for coverage in spare:
        if filled.total() < FULL_EDITION:
            offer(coverage)
    return [coverage for coverage in ranked if coverage in chosen]


def front_page(
    stories: Sequence[Coverage], groups: Sequence[str], words: Mapping[int, int], minutes: int
) -> set[int]:
    """The rows of each section's best news, and then of the best that there is time to read.

    `words` has the length of each story that has news, by its row.
    """
    news: list[int] = []
    for row in sorted(words):
        if not any(is_side_angle(stories[row], stories[other]) for other in news):
            news.append(row)
    front = set({stories[row].labels.section: row for row in reversed(news)}.values())
    left = minutes * WORDS_A_MINUTE - sum(words[row] for row in front)
    shown = Counter(groups[row] for row in front)
    for row in news:
        if row not in front and shown[groups[row]] < FRONT_STORIES_A_GROUP:
            if left < words[row] / 2:
                break
            front.add(row)
            left -= words[row]
            shown[groups[row]] += 1
    return front
