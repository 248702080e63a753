"""Everything that nightdesk remembers, in one SQLite file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pipeline.storage.articles import Articles
from pipeline.storage.cache import Cache
from pipeline.storage.database import connect, explained
from pipeline.storage.editions import Editions
from pipeline.storage.mailings import Mailings
from pipeline.storage.notes import Notes
from pipeline.storage.pictures import Pictures
from pipeline.storage.retention import Retention
from pipeline.storage.visits import Visits
from pipeline.storage.withdrawals import Withdrawals

ARCHIVE_FILE = "archive.sqlite"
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
    notes: Notes
    withdrawals: Withdrawals
    mailings: Mailings


@contextmanager
def open_archive(folder: Path) -> Iterator[Archive]:
    """Open the archive of a data folder, creating or upgrading it."""
    path = folder / ARCHIVE_FILE
    folder.mkdir(parents=True, exist_ok=True)
    with explained(path), closing(connect(path)) as db:
        yield Archive(
            path,
            Articles(db),
            Pictures(db),
            Visits(db),
            Cache(db),
            Editions(db),
            Retention(db),
            Notes(db),
            Withdrawals(db),
            Mailings(db),
        )
