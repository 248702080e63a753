"""Brings the findings of a crawl into the archive."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from crawler.records import (
    CrawlSettings,
    Fetched,
    PictureFile,
    Source,
    SourceReport,
    Visit,
    Withdrawal,
)
from pipeline.intake.tally import Intake
from pipeline.runtime import Stages, Workers, hosts_only, id_of
from pipeline.storage import Archive, ArchiveMemory


def crawl_into(
    archive: Archive,
    sources: Sequence[Source],
    settings: CrawlSettings,
    stages: Stages,
    workers: Workers | None = None,
) -> Intake:
    from crawler.spider import CrawlError, crawl
    from pipeline.intake.spread import spread_crawl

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
                        stages.advance(sum(done_of.values()), len(sources), hosts_only(note))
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
