"""What the sources page says of each source, on nights with an edition and nights without."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime

from pydantic import TypeAdapter

from pipeline.records import Edition, SourceHealth, Window
from pipeline.runtime import NightdeskError
from pipeline.site.kept import Overview
from pipeline.site.pages import Pages
from pipeline.site.templates import File
from pipeline.storage import Archive

NIGHTS = 14
NOTE = "failed crawls"


@dataclass(frozen=True)
class FailedCrawl:
    """A crawl that led to no edition."""

    date: date
    time: datetime
    sources: tuple[SourceHealth, ...]


@dataclass(frozen=True)
class SourceRecord:
    tonight: SourceHealth
    place: int | None  # Among the configured sources, if another has its name.
    nights: list[tuple[date, SourceHealth | None]]
    most: int
    last_answer: date | None


_JSON = TypeAdapter(list[FailedCrawl])


def failed_crawls(archive: Archive) -> list[FailedCrawl]:
    return _JSON.validate_json(archive.notes.get(NOTE) or "[]")


def note_failed_crawls(archive: Archive, crawls: list[FailedCrawl]) -> None:
    archive.notes.put(NOTE, _JSON.dump_json(crawls).decode())


@contextmanager
def noting_failure(
    archive: Archive, window: Window, sources: Sequence[SourceHealth]
) -> Iterator[None]:
    """Keep the state of the sources, if the edition that would have held it is not made."""
    earlier = [crawl for crawl in failed_crawls(archive) if crawl.date < window.date][-NIGHTS:]
    note_failed_crawls(archive, earlier)
    try:
        yield
    except NightdeskError:
        tonight = FailedCrawl(window.date, window.until, tuple(sources))
        note_failed_crawls(archive, [*earlier, tonight])
        raise


def sources_page(pages: Pages, overviews: Sequence[Overview], crawls: list[FailedCrawl]) -> File:
    edition = pages.edition
    failed = crawls[-1] if crawls and crawls[-1].date >= edition.date else None
    nights = {crawl.date: crawl.sources for crawl in crawls}
    nights |= {overview.date: overview.sources for overview in overviews}
    outlets = Counter(article.source for article in edition.listings())
    return pages.at(
        "sources/",
        "sources.html",
        failed=failed,
        shares=_shares(edition),
        records=_records((failed or edition).sources, nights),
        outlets=sorted(outlets.items(), key=lambda item: (-item[1], item[0])),
    )


def _shares(edition: Edition) -> list[tuple[str, int]]:
    """In percent, the largest first."""
    words: Counter[str] = Counter()
    for story in (story for story in edition.stories if story.front):
        for sentence in story.summary:
            words[story.articles[sentence.article].source] += len(sentence.text.split())
    return [(name, round(100 * count / words.total())) for name, count in words.most_common()]


def _records(
    sources: Sequence[SourceHealth], history: dict[date, tuple[SourceHealth, ...]]
) -> list[SourceRecord]:
    """Those in trouble first."""
    reports = [(day, {source.id: source for source in history[day]}) for day in sorted(history)]
    names = Counter(source.name for source in sources)
    records = []
    for place, source in enumerate(sources, 1):
        nights = [(day, by_id.get(source.id)) for day, by_id in reports]
        records.append(
            SourceRecord(
                tonight=source,
                place=place if names[source.name] > 1 else None,
                nights=nights[-NIGHTS:],
                most=max((night.kept for _, night in nights[-NIGHTS:] if night), default=0),
                last_answer=max((d for d, n in nights if n and n.answered), default=None),
            )
        )
    return sorted(records, key=lambda record: _urgency(record.tonight))


def _urgency(source: SourceHealth) -> tuple[bool, bool, bool, str]:
    return source.answered, source.is_working, source.status == "ok", source.name.casefold()
