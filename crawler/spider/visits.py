"""Writes visits, and reads those of earlier crawls. Keys and notes are a stored format."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from time import monotonic

from scrapy.http import Response

from crawler.addresses import url_key
from crawler.dates import parse_date
from crawler.listings import recency
from crawler.records import CrawlSettings, Entry, Finding, Memory, Visit
from crawler.spider.failures import FetchError
from crawler.spider.headers import header

VERSION = "1"
# Some servers say "not modified" for ever, so a run of them ends in a plain request.
MAX_UNCHANGED = 4
# A crawl whose window ends this much later is the next night's.
NEXT_NIGHT = timedelta(hours=20)

Notes = Mapping[str, str]


def page_key(url: str) -> str:
    return f"page {url_key(url)}"


@dataclass(frozen=True)
class VisitLog:
    settings: CrawlSettings
    memory: Memory
    emit: Callable[[Finding], None]
    started: float = field(default_factory=monotonic)

    def recall(self, key: str) -> Visit | None:
        visit = self.memory.visit(key)
        return visit if visit and visit.notes.get("version") == VERSION else None

    def notes(self, key: str) -> Notes:
        return visit.notes if (visit := self.recall(key)) else {}

    def visit(self, key: str, notes: Notes) -> Visit:
        return Visit(key, self.settings.now, {**notes, "version": VERSION})

    def note(self, key: str, notes: Notes) -> None:
        self.emit(self.visit(key, notes))

    def renew(self, visit: Visit) -> None:
        """Keep the archive from forgetting a page that is still listed."""
        if visit.at < self.settings.since:
            self.emit(replace(visit, at=self.settings.now))

    def note_rest(self, site: str, seconds: float, cause: FetchError) -> None:
        until = self.settings.now + timedelta(seconds=monotonic() - self.started + seconds)
        night = self.settings.until.isoformat()
        self.note(f"host {site}", {"until": until.isoformat(), "night": night, "why": str(cause)})

    def rest_of(self, site: str) -> FetchError | None:
        """A host's Retry-After holds until it runs out, or until the next night."""
        notes, settings = self.notes(f"host {site}"), self.settings
        if not notes or datetime.fromisoformat(notes["until"]) <= settings.now:
            return None
        if settings.until - datetime.fromisoformat(notes["night"]) >= NEXT_NIGHT:
            return None
        return FetchError(notes["why"], "It asked for a rest, which ends by the next night")

    def validators(self, response: Response) -> dict[str, str]:
        """The notes that a conditional request needs."""
        modified = header(response, "Last-Modified")
        date = parse_date(modified)
        return {
            "etag": header(response, "ETag"),
            "modified": modified if date and date <= self.settings.now else "",
            "since": self.settings.since.isoformat(),
            "terms": self._terms,
        }

    def conditions(self, notes: Notes) -> dict[str, str]:
        """The headers of a conditional request, unless the last result may no longer hold."""
        if (
            notes.get("terms") != self._terms
            or self.settings.since < datetime.fromisoformat(notes["since"])
            or int(notes.get("unchanged", 0)) >= MAX_UNCHANGED
        ):
            return {}
        headers = {"If-None-Match": notes["etag"], "If-Modified-Since": notes["modified"]}
        return {name: v for name, v in headers.items() if v and v.isascii() and v.isprintable()}

    @property
    def _terms(self) -> str:
        """The settings under which the same file would yield something else."""
        settings = self.settings
        return " ".join([*settings.languages, str(settings.pictures), *settings.allowed_hosts])


def unchanged(notes: Notes) -> dict[str, str]:
    return {**notes, "unchanged": str(int(notes.get("unchanged", 0)) + 1)}


def as_listed(entry: Entry, listing: str) -> dict[str, str]:
    """What a listing said of a page, so that a change can be seen."""
    stamp = entry.updated or entry.published
    return {
        "listing": listing,
        "title": entry.title or "",
        "stamp": stamp.isoformat() if stamp else "",
    }


def is_retitled(entry: Entry, notes: Notes, listing: str) -> bool:
    # Two listings may give one article different titles.
    titles = {entry.title or "", notes.get("title", "")}
    return notes.get("listing") == listing and len(titles) == 2 and all(titles)


def is_due(entry: Entry, visit: Visit, listing: str, settings: CrawlSettings) -> bool:
    """Does the listing say that a visited page changed, or would new settings accept it?"""
    notes = visit.notes
    if "retry" in notes or notes.get("language") in settings.languages:
        return True
    if is_retitled(entry, notes, listing):
        return True
    if "old" in notes:  # Touching an old page, as some sitemaps do daily, does not make it news.
        return not recency.is_old(datetime.fromisoformat(notes["old"]), settings)
    if not (stamp := entry.updated or entry.published):
        return False
    if notes.get("listing") == listing and notes.get("stamp"):
        return stamp > datetime.fromisoformat(notes["stamp"])
    return visit.at < stamp <= settings.now
