"""What a visit notes down, and what the next crawl makes of it. The notes are a stored format."""

from datetime import datetime, timedelta

from crawler.dates import parse_date
from crawler.records import CrawlSettings, Entry, Visit

VERSION = {"version": "1"}
# Some servers say "not modified" for ever, so a run of them ends in a plain request.
MAX_UNCHANGED = 4


def is_old(date: datetime | None, settings: CrawlSettings) -> bool:
    """Is it known to be before the window? A bare day may mean any hour of it."""
    if date is None:
        return False
    return date + timedelta(days=0 if has_time(date) else 1) < settings.since


def has_time(date: datetime) -> bool:
    return bool(date.hour or date.minute or date.second)


def listing_visit(url: str, etag: str, modified: str, settings: CrawlSettings) -> Visit:
    date = parse_date(modified)
    notes = {
        "etag": etag,
        "modified": modified if date and date <= settings.now else "",
        "since": settings.since.isoformat(),
    }
    return Visit(url, settings.now, VERSION | notes)


def unchanged_visit(visit: Visit, settings: CrawlSettings) -> Visit:
    count = int(visit.notes.get("unchanged", 0)) + 1
    return Visit(visit.url, settings.now, {**visit.notes, "unchanged": str(count)})


def validators(visit: Visit | None, settings: CrawlSettings) -> dict[str, str]:
    """The headers of a conditional request, if "not modified" would mean that nothing is owed."""
    notes = visit.notes if visit else {}
    since = parse_date(notes.get("since"))
    if not since or settings.since < since or int(notes.get("unchanged", 0)) >= MAX_UNCHANGED:
        return {}
    headers = {"If-None-Match": notes["etag"], "If-Modified-Since": notes["modified"]}
    return {name: value for name, value in headers.items() if value and value.isprintable()}


def page_visit(entry: Entry, source_url: str, settings: CrawlSettings, **outcome: str) -> Visit:
    """`outcome` is the `article`'s address, the date of one too `old`, or why it was `refused`."""
    notes = {
        "source": source_url,
        "title": entry.title or "",
        "updated": entry.updated.isoformat() if entry.updated else "",
    }
    return Visit(entry.url, settings.now, VERSION | notes | outcome)


def is_due(entry: Entry, visit: Visit, source_url: str, settings: CrawlSettings) -> bool:
    """Has a visited page changed by its listing's word, or has the window grown to hold it?"""
    notes = visit.notes
    if "old" in notes and not is_old(parse_date(notes["old"]), settings):
        return True
    # Two sources may give one article different titles and times.
    if notes.get("source") != source_url:
        return bool(entry.updated and visit.at < entry.updated <= settings.now)
    retitled = entry.title and notes.get("title") and entry.title != notes["title"]
    known = parse_date(notes.get("updated")) or visit.at
    return bool(retitled or (entry.updated and entry.updated > known))
