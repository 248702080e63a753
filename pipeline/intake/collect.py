"""Brings articles into the archive, from a crawl or from saved files, and counts what came."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from crawler import Article, Page
from crawler.extraction import language_of
from crawler.records import (
    CrawlSettings,
    Fetched,
    PictureFile,
    Source,
    SourceReport,
    Visit,
    Withdrawal,
)
from crawler.spider import CrawlError, crawl
from pipeline.intake.jsonl import Refusals
from pipeline.intake.saved import read_saved
from pipeline.intake.spread import spread_crawl
from pipeline.records import credible
from pipeline.runtime import Config, NightdeskError, Stages, Workers, code_version, digest_of, id_of
from pipeline.storage import Archive, ArchiveMemory, Cache

GLANCE_CHARACTERS = 400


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
            raise NightdeskError(
                "\n".join(["No source answered, so the site keeps its last edition.", *causes])
            )


def crawl_into(
    archive: Archive,
    sources: Sequence[Source],
    settings: CrawlSettings,
    stages: Stages,
    workers: Workers | None = None,
) -> Intake:
    intake, copied = Intake(), set()
    # How far each source has come. Until it ends, it may yet fill its budget.
    done_of = dict.fromkeys(sources, 0.0)
    findings = (
        spread_crawl(sources, settings, archive.path, workers, workers.cluster)
        if workers and workers.cluster
        else crawl(sources, settings, ArchiveMemory(archive.path))
    )
    try:
        with closing(findings):
            for item in findings:
                match item:
                    case Fetched(article, visits, source):
                        article = replace(article, listed_by=(id_of(source.url),))
                        intake.store(archive, article, settings.now, visits)
                        done_of[source] += 1 / (settings.articles_per_source + 1)
                        stages.advance(sum(done_of.values()), len(sources))
                    case PictureFile():
                        intake.store(archive, item, settings.now)
                        copied.add(item.url)
                    case Visit():
                        archive.visits.add(item)
                    case Withdrawal(url):
                        archive.withdrawals.add(url)
                    case SourceReport():
                        intake.sources.append(item)
                        intake.refused.update(item.refused)
                        intake.other_languages.update(item.other_languages)
                        done_of[item.source], place = 1, f"{len(intake.sources)}/{len(sources)}"
                        note = f"{place} {item.source.name}: {item.status}"
                        stages.advance(sum(done_of.values()), len(sources), note)
    except CrawlError as error:
        # The sources that were done, and what the others had yielded, still make an edition.
        done, advice = {report.source for report in intake.sources}, "Run again to fetch the rest"
        cut_short = (source for source in sources if source not in done)
        intake.sources += [SourceReport(s, False, str(error), advice=advice) for s in cut_short]
    for report in intake.sources:
        archive.articles.note_listed(report.listed, id_of(report.source.url))
    standing = archive.articles.standing_pictures(settings.since, settings.until)
    if refused := len(copied & {url for _, url, _ in standing}):
        intake.refused["picture on many of an outlet's articles"] += refused
        intake.pictures -= refused
    intake.sources.sort(key=lambda report: sources.index(report.source))
    return intake


def read_into(
    archive: Archive,
    files: Sequence[Path],
    config: Config,
    now: datetime,
    workers: Workers,
    stages: Stages,
) -> Intake:
    intake, wanted = Intake(), config.languages
    for path in stages.track(files, len(files)):
        for item in read_saved(path, config.timezone, workers, Refusals(intake.refused)):
            if other := _other_language(item, wanted, archive.cache):
                intake.refused[f"in another language: {other}"] += 1
                intake.other_languages[other] += 1
            else:
                intake.store(archive, item.article if isinstance(item, Page) else item, now)
    if intake.other_languages and not intake.articles:
        raise NightdeskError(
            f"The articles of --from are in {', '.join(sorted(intake.other_languages))}, and the "
            f"configured language is {', '.join(wanted)}, so the site stays as it was."
        )
    if not intake.articles:
        raise NightdeskError("The input of --from holds no article, so the site stays as it was.")
    return intake


def _other_language(
    item: Article | Page | PictureFile, wanted: Sequence[str], cache: Cache
) -> str | None:
    language = item.language if isinstance(item, Page) else None
    if isinstance(item, Article):
        key = digest_of("language", code_version("crawler.extraction"), wanted, item.text)
        language = cache.remembered(key, lambda: _language_of_text(item.text, wanted))
    return None if language in wanted else language


def _language_of_text(text: str, wanted: Sequence[str]) -> str | None:
    """A glance at its opening clears nearly every bare text, at a third of the cost."""
    glanced = language_of(text[:GLANCE_CHARACTERS])
    return glanced if glanced in wanted else language_of(text)
