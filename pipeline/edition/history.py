"""What the other editions have already told the reader."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from pipeline.archive.editions import Editions
from pipeline.edition.records import Appearance, Edition, SourceHealth
from pipeline.window import Window

# How long after its last report a story can still be followed by another.
MEMORY = timedelta(days=14)


@dataclass(frozen=True)
class History:
    earlier: tuple[Edition, ...] = ()  # Of earlier dates, oldest first.
    same_day: Edition | None = None
    later: tuple[Edition, ...] = ()  # Those whose windows reach this one, after an earlier --date.
    kept_since: date = date.min  # Editions before it leave the site tonight.

    def article_ids(self) -> set[str]:
        return {article.id for edition in self.earlier for article in edition.listings()}

    def days_sources(self, latest: Iterable[SourceHealth]) -> tuple[SourceHealth, ...]:
        """Each source's latest state, with the articles of all the day's runs."""
        before = self.same_day.sources if self.same_day else ()
        kept = {source.id: source.kept for source in before}
        return tuple(replace(s, kept=s.kept + kept.get(s.id, 0)) for s in latest) or before

    def still_kept(self, appearances: Iterable[Appearance]) -> tuple[Appearance, ...]:
        return tuple(night for night in appearances if night.date >= self.kept_since)


def history_of(editions: Editions, window: Window, keep_days: int) -> History:
    days = list(editions.digests())
    # A day's margin, since dates are the owner's and the window's ends are in UTC.
    reach = window.until - window.since + timedelta(days=1)
    return History(
        tuple(editions.of(d) for d in days if window.since.date() - MEMORY <= d < window.date),
        editions.of(window.date) if window.date in days else None,
        tuple(editions.of(d) for d in days if window.date < d <= window.date + reach),
        window.date - timedelta(days=keep_days),
    )
