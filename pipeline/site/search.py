"""Pagefind's indexes. Each week has its own, so a night indexes one week and not all."""

import logging
import subprocess
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from pagefind_bin import get_executable

from pipeline.site.kept import KeptEditions
from pipeline.site.pages import File
from pipeline.site.templates import Templates

LIMIT_SECONDS = 600
# The entry comes last because it names the others. Pagefind's own interface is left out.
PUBLISHED = ("*/*", "*.pf_meta", "wasm.en.pagefind", "pagefind.js", "pagefind-entry.json")

log = logging.getLogger(__name__)


def weeks(kept: KeptEditions) -> dict[str, list[date]]:
    """The folder of each index, and the editions whose story pages it holds."""
    found: dict[str, list[date]] = {}
    for overview in kept.overviews:
        if not kept.written_by[overview.date].isdisjoint(overview.backlinks):
            found.setdefault(f"search/{overview.date:%G-w%V}/", []).append(overview.date)
    return found


def index_files(
    kept: KeptEditions, templates: Templates, folder: str, days: Sequence[date]
) -> Iterator[File]:
    with TemporaryDirectory() as scratch:
        records, index = Path(scratch, "records"), Path(scratch, "index")
        for day in days:
            for story in kept.own_stories(day):
                path, record = templates.render("indexed.html", story.path, story=story, date=day)
                (records / path).parent.mkdir(parents=True)
                (records / path).write_bytes(record)
        try:
            _run_pagefind(records, index)
        except (OSError, subprocess.SubprocessError) as error:
            log.warning(
                "Pagefind failed, so search will not find the stories of %s: %s", folder, error
            )
            return
        for pattern in PUBLISHED:
            for file in sorted(index.glob(pattern)):
                yield folder + file.relative_to(index).as_posix(), file.read_bytes()


def _run_pagefind(records: Path, index: Path) -> None:
    command = [get_executable(), "--site", records, "--output-path", index]
    # Pagefind takes settings from a file in its working folder, so that must be our own.
    subprocess.run(
        [*command, "--keep-index-url", "--silent"],
        cwd=records,
        check=True,
        capture_output=True,
        timeout=LIMIT_SECONDS,
    )
