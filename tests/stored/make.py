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
from pipeline.config import Config, CrawlTable
from pipeline.night import open_desk
from pipeline.site import manifest
from pipeline.teaching.store import Choice, Example, Suggestion, open_store
from pipeline.teaching.training import add_topic, fold_in_accepted, train
from tests.support.lessons import BEES

OUTLETS = 3


def make(folder):
    night, config = demo.NIGHTS[0], Config(crawl=CrawlTable(delay=0))
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        with open_desk(config, data, Path(scratch, "output"), 1) as desk, demo.serve(night) as web:
            now = datetime.combine(night, time.max, UTC)
            edition = desk.crawl_night(web[:OUTLETS], night, now).edition
            listings = [story.articles[0] for story in edition.stories if story.section != "sports"]
            suggestions = [
                _to_sports(listing, desk.archive.articles.at(listing.url))
                for listing in listings[:2]
            ]
        examples = [Example(one.title, one.text) for one in BEES[:9]]
        print(*train(config, data, partial(add_topic, "bees", examples)), sep="\n")
        with open_store(data) as store:
            for suggestion in suggestions:
                store.suggest(suggestion)
            store.accept(min(store.waiting()))
        print(*train(config, data, fold_in_accepted), sep="\n")
        for path in data.glob("*.sqlite"):
            with closing(sqlite3.connect(path)) as db:
                db.execute("VACUUM")
            shutil.copy(path, folder)
        shutil.copy(Path(scratch, "output", manifest.FILE_NAME), folder / "manifest.json")


def _to_sports(listing, article):
    shown = Choice.of(listing, ())
    wanted = Choice("sports", shown.event, {})
    return Suggestion(listing.id, listing.source, document_of(article), True, shown, wanted)


if __name__ == "__main__":
    make(Path(sys.argv[1]))
