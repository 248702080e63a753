"""Keeps the archive's editions and the site in step: what joins them, and what must leave."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path

from pipeline.edition import without_articles
from pipeline.night.clock import has_news_after, idle_days, oldest_kept
from pipeline.night.kept import editions_named, existing_archive, kept_date
from pipeline.night.mailing import count_as_mailed
from pipeline.night.pictures import thin_pictures
from pipeline.night.privacy import clean_editions
from pipeline.night.recovery import parts_left_in_place, restore_editions
from pipeline.night.rendering import site_of
from pipeline.records import CLOCK_ERROR, Edition, Window
from pipeline.runtime import Config, NightdeskError, counted
from pipeline.site import check_output, lacks_manifest, publish
from pipeline.storage import Archive


class Upkeep:
    """`remarks` gathers what the owner should be told. Making one restores lost editions."""

    def __init__(self, config: Config, archive: Archive, output: Path, *, fiction: bool) -> None:
        self.config, self.archive, self.output, self.fiction = config, archive, output, fiction
        self.remarks: list[str] = []
        restored, self._unreadable = ([], []) if fiction else restore_editions(archive, output)
        clean_editions(archive, config, again=bool(restored))
        if restored:
            count_as_mailed(archive, config, restored)
            mailed = " They count as mailed; `nightdesk send` mails one again."
            self.remarks.append(
                f"The archive {archive.path} lacked {editions_named(restored)} as the site has "
                "them. They were read back from the site, without their articles' texts. If you "
                f"moved the data folder, name it with --data.{mailed if config.email else ''}"
            )
        if self._unreadable:
            named = editions_named(self._unreadable)
            self.remarks.append(
                f"The archive {archive.path} lacks {named} that cannot be "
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
            editions.add(edition)
        self.archive.withdrawals.clear()
        self.remarks.append(f"Removed {counted(len(gone), 'article')} that publishers withdrew.")

    def check_clock(self, now: datetime) -> None:
        """Before the night: undo what a fast clock did, or refuse a slow one."""
        editions = self.archive.editions
        later = {day: has_news_after(editions.of(day), now) for day in self._ahead_of(now)}
        if real := [day for day in later if later[day]]:
            raise NightdeskError(
                f"This machine's clock says {now:%Y-%m-%d %H:%M} UTC, but the edition of "
                f"{real[-1]} has articles that were published later. Set the clock, and run again."
            )
        # A true night has some news from its own window, however quiet its feeds.
        hours = timedelta(hours=self.config.edition.window_hours)
        dated = (editions.of(day) for day in later if later[day] is False)
        self._remove_leaps(
            [e.date for e in dated if not has_news_after(e, e.until - hours, 0)], now
        )

    def heed_clock(self, window: Window, now: datetime) -> None:
        """After the crawl: an edition from the future with no dated news yields to dated news."""
        if self.archive.articles.mostly_dated(window):
            editions = map(self.archive.editions.of, self._ahead_of(now))
            self._remove_leaps([e.date for e in editions if has_news_after(e, now) is None], now)
        if ahead := self._ahead_of(now):
            self.remarks.append(
                f"The front page is the edition of {ahead[-1]}, and this machine's date is "
                f"{self._date(now)}. The articles' dates do not tell which is right. "
                f"Check the clock. If it is right, run: nightdesk remove-edition {ahead[-1]}"
            )

    def _ahead_of(self, now: datetime) -> list[date]:
        """A later date alone may come of a change of time zone."""
        editions = self.archive.editions
        later = (day for day in editions.digests() if day > self._date(now))
        return [day for day in later if editions.of(day).until > now + CLOCK_ERROR]

    def _remove_leaps(self, days: list[date], now: datetime) -> None:
        for day in days:
            self.archive.editions.remove(day)
            self.archive.mailings.forget(day)
        if days:
            self.archive.retention.rewind(now)
            self.remarks.append(f"Removed {editions_named(days)}, made while the clock was ahead.")
            self.publish()  # Or a night that fails would leave them to be read back.

    def add(self, edition: Edition, now: datetime) -> None:
        """Publish the edition, and drop what is past `keep_days`."""
        archive, keep_days = self.archive, self.config.keep_days
        days = [*archive.editions.digests(), *self._unreadable]
        oldest = oldest_kept(days, edition.date, self._date(now), keep_days) - idle_days(edition)
        last = max((day for day in days if oldest <= day <= edition.date), default=edition.date)
        if (edition.date - last).days > keep_days:
            self.remarks.append(
                f"The edition before this one is of {last}. If that was recent, set this "
                "machine's clock. The pause counts as one day of keep_days."
            )
        archive.editions.add(edition)
        archive.editions.remove_before(oldest)
        thin_pictures(archive, self.config.site.picture_megabytes)
        self._unreadable = [day for day in self._unreadable if oldest <= day != edition.date]
        self.publish()
        archive.cache.sweep(edition.date)
        archive.retention.forget(edition.since, edition.date - oldest)

    def remove(self, day: date) -> None:
        days = sorted([*self.archive.editions.digests(), *self._unreadable])
        self.archive.editions.remove(kept_date(day, days))
        self.archive.mailings.forget(day)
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
