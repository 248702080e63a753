"""One source's counts, and the status that follows from them."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from crawler.extraction import verdict
from crawler.records import CrawlSettings, Source, SourceReport
from crawler.spider.failures import FetchError

TOO_OLD = "older than the window"
OVER_BUDGET = "over the source's budget"
FEW = 3  # Any feed has a few videos, galleries or dead links.
LONG_SILENCE_DAYS = 7
CHECK_IN_BROWSER = "Open the address in a browser. A feed of the site may work better"


@dataclass
class SourceStats:
    answered: bool = False
    found_by: str = ""
    moved_to: str | None = None
    newest: datetime | None = None  # Of all that its feeds and sitemaps list.
    old_pages: list[datetime] = field(default_factory=list)  # When those that proved old appeared.
    has_new: bool = False  # It led to an article that no earlier crawl had.
    last_news: datetime | None = None  # When it last did, or was first crawled.
    unchanged: bool = False  # A listing with entries in the window answered "not modified".
    complete: bool = True  # Nothing is left that a later crawl should try again.
    fetched: int = 0
    kept: int = 0
    known: int = 0
    pictures: int = 0
    refused: Counter[str] = field(default_factory=Counter)
    # Why pages that should have been articles were not, whether or not a feed's text stood in.
    troubles: Counter[str] = field(default_factory=Counter)
    other_languages: Counter[str] = field(default_factory=Counter)
    stand_ins: int = 0
    advice: dict[str, str] = field(default_factory=dict)
    listed: list[str] = field(default_factory=list)

    def refuse(self, reason: str, advice: str = "") -> None:
        self.refused[reason] += 1
        self.advice[reason] = advice or CHECK_IN_BROWSER

    def trouble(self, reason: str, advice: str = "") -> None:
        self.troubles[reason] += 1
        self.refuse(reason, advice)

    def set_aside(self, language: str, wanted: tuple[str, ...]) -> None:
        self.other_languages[language] += 1
        advice = f"Look for a feed in {' or '.join(wanted)}, or add {language} to `language`"
        self.trouble(f"in another language: {language}", advice)

    def stand_in(self, reason: str, advice: str) -> None:
        self.troubles[reason] += 1
        self.advice[reason] = advice
        self.stand_ins += 1

    @property
    def is_troubled(self) -> bool:
        """Did all of its pages fail, or clearly most?"""
        good = self.kept + self.known + self.unchanged - self.stand_ins
        return self.troubles.total() > (good and good + self.refused[OVER_BUDGET] + FEW)

    def report(
        self, source: Source, settings: CrawlSettings, failure: FetchError | None
    ) -> SourceReport:
        status, advice = (failure.reason, failure.advice) if failure else self._status(settings)
        if self.moved_to:
            status = f"{status}; moved to {self.moved_to}"
            advice = advice or "Put in the new address, which `nightdesk sources check` shows"
        counts = self.fetched, self.kept, self.known, self.pictures
        details = dict(self.refused), advice, self.found_by, dict(self.other_languages)
        return SourceReport(source, self.answered, status, *counts, *details, tuple(self.listed))

    def _status(self, settings: CrawlSettings) -> tuple[str, str | None]:
        has_news = self.kept or self.known or self.unchanged
        if self.is_troubled:
            [(reason, _)] = self.troubles.most_common(1)
            if self.stand_ins and self.stand_ins == self.kept + self.known:
                return f"only the feed's own text (pages: {reason})", self.advice[reason]
            return f"{'few' if has_news else 'no'} articles found ({reason})", self.advice[reason]
        if not has_news and self.newest and self.newest < settings.since:
            return self._silence((settings.now - self.newest).days)
        # Where a listing has no dates, or stamps old pages anew, only pages and past crawls tell.
        latest = self.last_news if has_news else max(self.old_pages, default=None)
        days = (settings.now - latest).days if latest else 0
        if days >= LONG_SILENCE_DAYS and not (has_news and self.newest):
            return self._silence(days)
        if has_news:
            return "ok" if self.kept else "nothing new", None
        if self.refused[TOO_OLD]:
            return "no recent articles", None
        if not self.refused:
            return "no articles found", CHECK_IN_BROWSER
        [(reason, _)] = self.refused.most_common(1)
        if reason in (verdict.INDEX, verdict.STANDING, verdict.TOO_SHORT):
            return "no articles found (no link led to one)", CHECK_IN_BROWSER
        return f"no articles found ({reason})", self.advice.get(reason, CHECK_IN_BROWSER)

    def _silence(self, days: int) -> tuple[str, str | None]:
        kind = self.found_by if self.found_by in ("feed", "sitemap") else "site"
        advice = "The site may have a new feed. Give its home page instead, or remove it"
        advice = CHECK_IN_BROWSER if kind == "site" else advice
        status = f"{kind} silent for {days} day{'' if days == 1 else 's'}"
        return status, advice if days >= LONG_SILENCE_DAYS else None
