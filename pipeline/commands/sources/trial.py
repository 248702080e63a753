"""A short crawl that stores nothing, to see what a night would make of some sources."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from crawler import Article
from crawler.records import CrawlSettings, Fetched, Source, SourceReport
from crawler.spider import CrawlError, crawl
from pipeline.runtime import Config, NightdeskError, masked

ARTICLES = 2
SECONDS = 90


class NoMemory:
    def visit(self, key: str) -> None:
        return None

    def pictures_of(self, url: str, since: datetime) -> tuple[()]:
        return ()

    def has_picture(self, url: str) -> bool:
        return False


@dataclass(frozen=True)
class Trial:
    report: SourceReport
    samples: list[Article]

    @property
    def name(self) -> str | None:
        """What its pages call the outlet. An aggregator's pages disagree."""
        names = {article.source for article in self.samples}
        return names.pop() if len(names) == 1 else None


def try_sources(sources: Sequence[Source], config: Config) -> Iterator[Trial]:
    """In the order in which they end. A source without a name gets the one that its pages give."""
    now = datetime.now(UTC)
    settings = CrawlSettings(
        since=now - timedelta(hours=config.edition.window_hours),
        until=now,
        now=now,
        allowed_hosts=config.allowed_hosts,
        languages=config.languages,
        pictures=False,
        **config.crawl.model_dump(),
    )
    seconds = min(SECONDS, settings.seconds_per_source)
    settings = replace(settings, articles_per_source=ARTICLES, seconds_per_source=seconds)
    samples: dict[Source, list[Article]] = defaultdict(list)
    try:
        for item in crawl(sources, settings, NoMemory()):
            if isinstance(item, Fetched):
                samples[item.source].append(item.article)
            elif isinstance(item, SourceReport):
                yield Trial(item, samples[item.source])
    except CrawlError as error:
        raise NightdeskError(f"The check stopped: {error}.") from error


def describe(trial: Trial) -> Iterator[str]:
    report = trial.report
    status = re.sub(r"https?://\S+", lambda address: masked(address[0]), report.status)
    yield f"{report.source.name} ({masked(report.source.url)}): {status}"
    if trial.samples:
        yield f'    Found by its {report.found_by}: "{trial.samples[0].title}"'
    if report.advice:
        yield f"    {report.advice}."
