"""Opens an SQLite file, brings it to the current version, and explains its failures."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pipeline.archive.schema import MIGRATIONS
from pipeline.errors import NightdeskError

BUSY_SECONDS = 5

_DAMAGED = (
    "is damaged, or is not nightdesk's. It was left as it is: restore it from a backup, "
    "or move it away to start a new one"
)
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program and run again",
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full. Free some space and run again",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check that the disk is sound and not full",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: "is read-only. Allow writing to it, or use another --data",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions, or use another --data",
}


def connect(path: Path | str, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS)
    try:
        _migrate(db, path, migrations)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        db.close()
        raise
    return db


def _migrate(db: sqlite3.Connection, path: Path | str, migrations: Sequence[str]) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise NightdeskError(
            f"The database {path} has format {version}, from a newer nightdesk; this one reads up "
            f"to {len(migrations)}. It was left as it is. Upgrade nightdesk."
        )
    for number, script in enumerate(migrations[version:], version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Put SQLite's failures in the owner's words. Any other error is a fault of ours."""
    try:
        yield
    except sqlite3.Error as error:
        # The low byte is the primary code.
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise NightdeskError(f"The database {path} {cause}.") from error
        raise
