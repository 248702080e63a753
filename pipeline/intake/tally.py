"""Stores what a night brings in, and counts it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from crawler import Article
from crawler.records import (
    PictureFile,
    SourceReport,
    Visit,
)
from pipeline.records import credible
from pipeline.runtime import NightdeskError, hosts_only
from pipeline.storage import Archive


@dataclass
class Intake:
    articles: Counter[str] = field(default_factory=Counter)  # New, edited and unchanged.
    pictures: int = 0
    refused: Counter[str] = field(default_factory=Counter)
    other_languages: Counter[str] = field(default_factory=Counter)  # Of the refused, by code.
    sources: list[SourceReport] = field(default_factory=list)
    newest: datetime | None = None
    undated: list[str] = field(default_factory=list)

    def store(
        self,
        archive: Archive,
        item: Article | PictureFile,
        now: datetime,
        visits: Sequence[Visit] = (),
    ) -> None:
        if isinstance(item, PictureFile):
            archive.pictures.add(item)
            self.pictures += 1
            return
        self.articles[archive.articles.add(item, now, visits)] += 1
        if published := credible(item.published, now):
            self.newest = min(now, max(published, self.newest or published))
        else:
            self.undated.append(item.url)

    def require_an_answer(self) -> None:
        if not any(report.answered for report in self.sources):
            causes = (
                f"  {r.source.name} ({r.source.url}): {r.status}. {r.advice}." for r in self.sources
            )
            opening = "No source answered, so the site keeps its last edition."
            raise NightdeskError(hosts_only("\n".join([opening, *causes])))
