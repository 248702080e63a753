"""What the other editions have already told the reader."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from datetime import date

from pipeline.records.edition import Appearance, Edition, SourceHealth


@dataclass(frozen=True)
class History:
    """Its editions have their stories, but no lone articles, pictures or followed names."""

    earlier: tuple[Edition, ...] = ()  # Of earlier dates, oldest first.
    same_day: Edition | None = None
    later: tuple[Edition, ...] = ()  # Those whose windows reach this one, after an earlier --date.
    kept_since: date = date.min  # Editions before it leave the site tonight.
    article_ids: Set[str] = frozenset()  # Of all that the earlier editions listed.

    def days_sources(self, latest: Iterable[SourceHealth]) -> tuple[SourceHealth, ...]:
        """Each source's latest state, with the articles of all the day's runs."""
        before = self.same_day.sources if self.same_day else ()
        kept = {source.id: source.kept for source in before}
        return tuple(replace(s, kept=s.kept + kept.get(s.id, 0)) for s in latest) or before

    def still_kept(self, appearances: Iterable[Appearance]) -> tuple[Appearance, ...]:
        return tuple(night for night in appearances if night.date >= self.kept_since)
