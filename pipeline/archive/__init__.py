"""Everything that nightdesk remembers, in one SQLite file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pipeline.archive.articles import Articles
from pipeline.archive.cache import Cache
from pipeline.archive.database import connect, explained
from pipeline.archive.editions import Editions
from pipeline.archive.pictures import Pictures
from pipeline.archive.retention import Retention
from pipeline.archive.visits import Visits

FILE_NAME = "archive.sqlite"
DEMO_FOLDER = "demo"  # Within the data folder.


@dataclass(frozen=True)
class Archive:
    path: Path
    articles: Articles
    pictures: Pictures
    visits: Visits
    cache: Cache
    editions: Editions
    retention: Retention


@contextmanager
def open_archive(folder: Path) -> Iterator[Archive]:
    """Open the archive of a data folder, creating or upgrading it."""
    path = folder / FILE_NAME
    folder.mkdir(parents=True, exist_ok=True)
    with explained(path), closing(connect(path)) as db:
        yield Archive(
            path, Articles(db), Pictures(db), Visits(db), Cache(db), Editions(db), Retention(db)
        )
