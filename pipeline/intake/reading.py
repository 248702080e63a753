"""Brings saved files into the archive, without the articles in other languages."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from crawler import Article, Page
from crawler.extraction import language_of
from crawler.records import PictureFile
from pipeline.intake.jsonl import Refusals
from pipeline.intake.saved import read_saved
from pipeline.intake.tally import Intake
from pipeline.runtime import Config, NightdeskError, Stages, Workers, code_version, digest_of
from pipeline.storage import Archive, Cache

GLANCE_CHARACTERS = 400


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
