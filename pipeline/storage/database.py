"""Opens an SQLite file, brings it to the current version, and explains its failures."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import ValidationError

from pipeline.runtime import NightdeskError
from pipeline.storage.schema import MIGRATIONS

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


class DamageError(sqlite3.DatabaseError):
    """Damage that SQLite itself does not see."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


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
    db.execute("BEGIN")  # Both are read at one moment: another program may be making the tables.
    (version,), found = db.execute("PRAGMA user_version").fetchone(), _tables(db)
    db.rollback()
    if version > len(migrations):
        raise NightdeskError(
            f"The database {path} has format {version}, from a newer nightdesk; this one reads up "
            f"to {len(migrations)}. It was left as it is. Upgrade nightdesk."
        )
    with closing(sqlite3.connect(":memory:")) as sound:
        sound.executescript(";".join(migrations[:version]))
        wanted = _tables(sound)
    if not wanted <= found or (found and not wanted):
        raise DamageError
    for number, script in enumerate(migrations[version:], version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


def _tables(db: sqlite3.Connection) -> set[tuple[str]]:
    return set(db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"))


@contextmanager
def decoding() -> Iterator[None]:
    """SQLite has no checksums: damage inside a value shows only when it is decoded."""
    try:
        yield
    except (ValidationError, zlib.error) as error:
        raise DamageError from error


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Put SQLite's failures in the owner's words. Any other error is a fault of ours."""
    try:
        yield
    except sqlite3.Error as error:
        # The low byte is the primary code.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if cause := _DAMAGED if str(error) == "malformed JSON" else _CAUSES.get(code):
            raise NightdeskError(f"The database {path} {cause}.") from error
        raise
