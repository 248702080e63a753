"""Brings articles into the archive, from a crawl or from saved files, and counts what came."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

import crawler
from crawler import Article, CrawlSettings, PictureFile, Source, SourceReport, Visit
from pipeline.archive import Archive
from pipeline.archive.memory import ArchiveMemory
from pipeline.errors import NightdeskError
from pipeline.inputs.jsonl import Refusals
from pipeline.inputs.saved import read_saved
from pipeline.terminal import Stages
from pipeline.window import credible
from pipeline.workers import Workers


@dataclass
class Intake:
    articles: Counter[str] = field(default_factory=Counter)  # New, edited and unchanged.
    pictures: int = 0
    refused: Counter[str] = field(default_factory=Counter)
    sources: list[SourceReport] = field(default_factory=list)
    newest: datetime | None = None
    undated: list[str] = field(default_factory=list)

    def store(self, archive: Archive, item: Article | PictureFile, now: datetime) -> None:
        if isinstance(item, PictureFile):
            archive.pictures.add(item)
            self.pictures += 1
            return
        self.articles[archive.articles.add(item, now)] += 1
        if published := credible(item.published, now):
            self.newest = min(now, max(published, self.newest or published))
        else:
            self.undated.append(item.url)


def crawl_into(
    archive: Archive, sources: Sequence[Source], settings: CrawlSettings, stages: Stages
) -> Intake:
    intake = Intake()
    try:
        for item in crawler.crawl(sources, settings, ArchiveMemory(archive.path)):
            if isinstance(item, Visit):
                archive.visits.add(item)
            elif isinstance(item, SourceReport):
                intake.sources.append(item)
                intake.refused.update(item.refused)
                stages.advance(
                    len(intake.sources), len(sources), f"{item.source.name}: {item.status}"
                )
            else:
                intake.store(archive, item, settings.now)
    except crawler.CrawlError as error:
        raise NightdeskError(f"The crawl stopped: {error}. What it had fetched is kept.") from error
    intake.sources.sort(key=lambda report: sources.index(report.source))
    if not any(report.answered for report in intake.sources):
        causes = (f"  {r.source.name} ({r.source.url}): {r.status}" for r in intake.sources)
        raise NightdeskError(
            "\n".join(["No source answered, so the site stays as it was.", *causes])
        )
    return intake


def read_into(
    archive: Archive,
    files: Sequence[Path],
    zone: tzinfo,
    now: datetime,
    workers: Workers,
    stages: Stages,
) -> Intake:
    intake = Intake()
    for path in stages.track(files, len(files)):
        for item in read_saved(path, zone, workers, Refusals(intake.refused)):
            intake.store(archive, item, now)
    if not intake.articles:
        raise NightdeskError("The input of --from holds no article, so the site stays as it was.")
    return intake
