"""Keeps the archive's editions and the site in step: what joins them, and what must leave."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path

from pipeline.edition import without_articles
from pipeline.night.clock import ahead_of, made_by_a_leap, oldest_kept
from pipeline.night.recovery import parts_left_in_place, restore_editions
from pipeline.night.rendering import site_of
from pipeline.records import Edition, Window
from pipeline.runtime import Config, UsageError, counted, locked
from pipeline.site import check_output, lacks_manifest, publish
from pipeline.storage import ARCHIVE_FILE, Archive, open_archive


class Upkeep:
    """`remarks` gathers what the owner should be told. Making one restores lost editions."""

    def __init__(self, config: Config, archive: Archive, output: Path, *, fiction: bool) -> None:
        self.config, self.archive, self.output, self.fiction = config, archive, output, fiction
        self.remarks: list[str] = []
        restored, self._unreadable = ([], []) if fiction else restore_editions(archive, output)
        if restored:
            self.remarks.append(
                f"The archive {archive.path} lacked {_editions(restored)} that the site has. "
                "They were read back from the site, without their articles' texts. "
                "If you moved the data folder, name it with --data."
            )
        if self._unreadable:
            self.remarks.append(
                f"The archive {archive.path} lacks {_editions(self._unreadable)} that cannot be "
                "read back from the site. Their pages stay until keep_days ends, but are not "
                "listed. If you moved the data folder, name it with --data."
            )
        if lacks_manifest(output):
            self.remarks.append(
                f"{output} held a site without its .nightdesk-manifest.json, so a new manifest was "
                "begun. Old files that no edition needs are left for you to delete."
            )

    def heed_withdrawals(self) -> None:
        """Take withdrawn articles out of every edition."""
        if not (gone := self.archive.withdrawals.pending()):
            return
        editions = self.archive.editions
        for edition in without_articles(map(editions.of, editions.digests()), gone):
            editions.replace(edition)
        self.archive.withdrawals.clear()
        self.remarks.append(f"Removed {counted(len(gone), 'article')} that publishers withdrew.")

    def heed_clock(self, window: Window, now: datetime) -> None:
        """Undo the work of a clock that was ahead, if the news confirms tonight's."""
        editions, today = self.archive.editions, self._date(now)
        strays = made_by_a_leap(editions.digests(), today)
        if strays and self.archive.articles.mostly_dated(window):
            for day in strays:
                editions.remove(day)
            self.archive.retention.rewind(now)
            self.remarks.append(f"Removed {_editions(strays)}, made while the clock was ahead.")
        elif ahead := ahead_of(editions.digests(), today):
            self.remarks.append(
                f"The front page is the edition of {ahead[-1]}, and this machine's date is "
                f"{today}. Set the clock, or run: nightdesk remove-edition {ahead[-1]}"
            )

    def add(self, edition: Edition, now: datetime) -> None:
        """Publish the edition, and drop what is past `keep_days`."""
        archive, keep_days = self.archive, self.config.keep_days
        days = [*archive.editions.digests(), *self._unreadable]
        oldest = oldest_kept(days, edition.date, self._date(now), keep_days)
        last = max((day for day in days if oldest <= day <= edition.date), default=edition.date)
        if (edition.date - last).days > keep_days:
            self.remarks.append(
                f"The edition before this one is of {last}. If that was recent, set this "
                "machine's clock. The pause counts as one day of keep_days."
            )
        archive.editions.add(edition)
        archive.editions.remove_before(oldest)
        self._unreadable = [day for day in self._unreadable if oldest <= day != edition.date]
        self.publish()
        archive.cache.sweep(edition.date)
        archive.retention.forget(edition.since, edition.date - oldest)

    def remove(self, day: date) -> None:
        days = sorted([*self.archive.editions.digests(), *self._unreadable])
        self.archive.editions.remove(kept_date(day, days))
        self._unreadable = [other for other in self._unreadable if other != day]
        self.publish()

    def publish(self) -> None:
        parts = site_of(self.archive, self.config) if self.archive.editions.digests() else []
        left = parts_left_in_place(self.output, self._unreadable)
        publish(self.output, left + parts, fiction=self.fiction)

    def _date(self, moment: datetime) -> date:
        return moment.astimezone(self.config.timezone).date()


@contextmanager
def open_upkeep(config: Config, data: Path, output: Path) -> Iterator[Upkeep]:
    """For work on the editions that needs no model."""
    check_output(output, fiction=False)
    with existing_archive(data) as archive:
        yield Upkeep(config, archive, output, fiction=False)


@contextmanager
def existing_archive(data: Path) -> Iterator[Archive]:
    if not (data / ARCHIVE_FILE).exists():
        raise UsageError(f"{data} holds no archive. Run a night first, or name one with --data.")
    with locked(data), open_archive(data) as archive:
        yield archive


def kept_date(day: date | None, days: Sequence[date]) -> date:
    """The day that was asked for, or else the last."""
    if not days:
        raise UsageError("The archive holds no edition. Run a night first.")
    if day and day not in days:
        raise UsageError(f"There is no edition of {day}. The archive holds {_editions(days)}.")
    return day or days[-1]


def _editions(days: Sequence[date]) -> str:
    span = f"{days[0]} to {days[-1]}" if days[1:] else days[0]
    return f"{counted(len(days), 'edition')} ({span})"
