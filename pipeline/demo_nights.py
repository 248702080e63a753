"""`--demo`: crawls the fictional web on loopback, into an archive of its own."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from pathlib import Path

from pipeline import demo
from pipeline.config import Config, CrawlTable
from pipeline.errors import UsageError
from pipeline.night import open_desk
from pipeline.report import Outcome


def demo_nights(
    owners: Config, day: date | None, data: Path, output: Path, workers: int | str
) -> Iterator[Outcome]:
    if day and day not in demo.NIGHTS:
        raise UsageError(
            f"--date {day}: the demo's nights are {' and '.join(map(str, demo.NIGHTS))}."
        )
    nights = [day] if day else demo.NIGHTS
    config = Config(
        allowed_hosts=("127.0.0.1",),
        crawl=CrawlTable(delay=0),
        site=owners.site,
        models=owners.models,
    )
    with open_desk(config, data, output, workers, fiction=True) as desk:
        # The front page is the newest edition, and it should be the night that was asked for.
        desk.archive.editions.remove_after(nights[-1])
        for night in nights:
            with demo.serve(night) as sources:
                yield desk.crawl_night(sources, night, datetime.combine(night, time.max, UTC))
