"""Stores what an owner would have after one night: `python -m tests.stored.make FOLDER`.

Run it once for each new format. Its news is the demo's fiction.
"""

import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, time
from functools import partial
from pathlib import Path

from pipeline import demo
from pipeline.analysis.labels import document_of
from pipeline.night.recovery import SPARES
from pipeline.night.runner import open_night
from pipeline.runtime.config import Config, CrawlTable
from pipeline.site.publishing import MANIFEST
from pipeline.storage.lessons import Example, LabelChoice, Suggestion, open_lessons
from pipeline.teaching.training import add_topic, fold_in_accepted, run_training
from tests.support.lessons import BEES

OUTLETS = 3


def make(folder):
    night, config = demo.NIGHTS[0], Config(crawl=CrawlTable(delay=0))
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        with (
            open_night(config, data, Path(scratch, "output"), 1) as runner,
            demo.serve(night) as web,
        ):
            now = datetime.combine(night, time.max, UTC)
            edition = runner.crawl_night(web[:OUTLETS], night, now).edition
            listings = [story.articles[0] for story in edition.stories if story.section != "sports"]
            suggestions = [
                _to_sports(listing, runner.archive.articles.at(listing.url))
                for listing in listings[:2]
            ]
        examples = [Example(one.title, one.text) for one in BEES[:9]]
        print(*run_training(config, data, partial(add_topic, "bees", examples)), sep="\n")
        with open_lessons(data) as store:
            for suggestion in suggestions:
                store.suggest(suggestion)
            store.accept(min(store.waiting()))
        print(*run_training(config, data, fold_in_accepted), sep="\n")
        for path in data.glob("*.sqlite"):
            with closing(sqlite3.connect(path)) as db:
                db.execute("VACUUM")
            shutil.copy(path, folder)
        shutil.copy(Path(scratch, "output", MANIFEST), folder / "manifest.json")
        shutil.copy(Path(scratch, "output", SPARES, f"{night}.json.gz"), folder)


def _to_sports(listing, article):
    shown = LabelChoice.of(listing, ())
    wanted = LabelChoice("sports", shown.event, {})
    return Suggestion(listing.id, listing.source, document_of(article), True, shown, wanted)


if __name__ == "__main__":
    make(Path(sys.argv[1]))
