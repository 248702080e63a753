"""The cost of publishing as the archive fills: `python -m benchmarks.site output/edition.json`.

The edition comes out again each night, with new ids and no pictures.
"""

import argparse
import tempfile
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import fmean

from benchmarks.nights import cpu_seconds, megabytes
from pipeline.night.rendering import site_of
from pipeline.records import Edition, story_path
from pipeline.runtime.config import Config
from pipeline.site.publishing import publish
from pipeline.storage.archive import Archive, open_archive

WEEKS = 6
CONFIG = Config(site={"pictures": "off"})


def repeated(edition: Edition, night: int) -> Edition:
    stories = (
        replace(s, id=f"{s.id}-{night}", path=story_path(f"{s.id}-{night}"), nights=())
        for s in edition.stories
    )
    others = (replace(a, id=f"{night}-{number}") for number, a in enumerate(edition.others))
    day = edition.date + timedelta(night)
    return replace(edition, date=day, stories=tuple(stories), others=tuple(others), moved={})


def seconds_to_publish(archive: Archive, site: Path) -> float:
    started = cpu_seconds()
    publish(site, site_of(archive, CONFIG), fiction=False)
    return cpu_seconds() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edition", type=Path)
    edition = Edition.from_json(parser.parse_args().edition.read_bytes())
    print("week  CPU s a night  with no change  site MB")
    with tempfile.TemporaryDirectory() as scratch, open_archive(Path(scratch)) as archive:
        site, seconds = Path(scratch, "site"), []
        for number in range(7 * WEEKS):
            tonight = repeated(edition, number)
            archive.editions.add(tonight)
            archive.editions.remove_before(tonight.date - timedelta(CONFIG.keep_days))
            seconds.append(seconds_to_publish(archive, site))
            if number % 7 == 6:
                again = seconds_to_publish(archive, site)
                print(
                    f"{number // 7 + 1:4}  {fmean(seconds[-7:]):13.2f}  {again:14.2f}  "
                    f"{megabytes(site):7.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
