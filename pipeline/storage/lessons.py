"""Suggestions, examples and the owner's weights. They have a file apart from the archive, since
nothing can crawl them again."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from categorize import TOPICS, Document, Labels
from categorize.owner import Lesson
from categorize.records import PARENTS
from pipeline.records import Listing
from pipeline.storage.database import connect, explained

LESSONS_FILE = "teaching.sqlite"

# A released migration never changes: a change is a new one at the end.
MIGRATIONS = (
    """
    CREATE TABLE trainings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        topic TEXT,              -- NULL for corrections
        examples TEXT NOT NULL,  -- a topic's, as JSON; none if it was removed
        basis TEXT NOT NULL,     -- the method and models that the weights were made with
        weights BLOB
    );
    CREATE TABLE suggestions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        article TEXT NOT NULL,
        accepted INTEGER NOT NULL DEFAULT 0,
        training INTEGER REFERENCES trainings,  -- the one that folded it in
        suggestion TEXT NOT NULL                -- as JSON
    );
    CREATE UNIQUE INDEX one_waiting ON suggestions (article) WHERE NOT accepted;
    """,
)


@dataclass(frozen=True)
class LabelChoice:
    """An article's labels as a form has them. `topics` has each one that was offered."""

    section: str
    event: str
    topics: dict[str, bool]

    @classmethod
    def of(cls, labels: Labels | Listing, offered: Iterable[str]) -> Self:
        topics = {topic: topic in labels.topics for topic in offered}
        return cls(labels.section, labels.event, topics)

    def names(self) -> list[str]:
        return [self.section, self.event, *(name for name, holds in self.topics.items() if holds)]

    def changes_from(self, old: Self) -> list[str]:
        pairs = ("section", old.section, self.section), ("event", old.event, self.event)
        return [f"{kind} {was} -> {now}" for kind, was, now in pairs if was != now] + [
            f"topic {name} {'added' if holds else 'removed'}"
            for name, holds in self.topics.items()
            if holds != old.topics.get(name, False)
        ]

    def lessons(self) -> list[Lesson]:
        topics = (Lesson("topics", name, holds) for name, holds in self.topics.items())
        return [Lesson("section", self.section), Lesson("event", self.event), *topics]


@dataclass(frozen=True)
class Suggestion:
    article: str
    source: str
    document: Document
    fiction: bool
    shown: LabelChoice
    wanted: LabelChoice

    def lessons(self) -> list[Lesson]:
        """Sports is a topic too, and its page would keep what left only the section."""
        topics = {**self.wanted.topics, **dict.fromkeys(self.topics_left(), False)}
        return replace(self.wanted, topics=topics).lessons()

    def topics_left(self) -> list[str]:
        left = self.shown.section
        is_moved = left != self.wanted.section and left in TOPICS
        return [topic for topic in TOPICS if is_moved and left in (topic, PARENTS.get(topic))]


@dataclass(frozen=True)
class Example:
    title: str
    text: str
    belongs: bool = True


@dataclass(frozen=True)
class Training:
    id: int
    topic: str | None
    basis: str
    weights: bytes | None  # None where a topic was removed.


_SUGGESTION = TypeAdapter(Suggestion)
_EXAMPLES = TypeAdapter(list[Example])
_IN_FORCE = "weights NOT NULL AND id IN (SELECT max(id) FROM trainings GROUP BY key_of(topic))"


class LessonStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        # A topic is stored as it was typed, and known in lower case. SQLite's own is ASCII only.
        db.create_function("key_of", 1, lambda name: name and name.lower(), deterministic=True)

    def suggest(self, suggestion: Suggestion) -> None:
        """Keep it for review, in place of any that waits for the same article."""
        row = suggestion.article, _SUGGESTION.dump_json(suggestion).decode()
        with self._db:
            self._db.execute("REPLACE INTO suggestions (article, suggestion) VALUES (?, ?)", row)

    def waiting(self) -> dict[int, Suggestion]:
        return self._suggestions("NOT accepted")

    def accepted(self) -> dict[int, Suggestion]:
        """Those that no training has folded in yet."""
        return self._suggestions("accepted AND training IS NULL")

    def trained(self) -> dict[int, Suggestion]:
        return self._suggestions("training IS NOT NULL")

    def moves(self) -> dict[str, Suggestion]:
        """By article, the last correction of its section that was learned."""
        trained = self.trained().values()
        return {each.article: each for each in trained if each.wanted.section != each.shown.section}

    def accept(self, number: int) -> None:
        with self._db:
            self._db.execute("UPDATE suggestions SET accepted = 1 WHERE id = ?", (number,))

    def delete(self, number: int) -> None:
        with self._db:
            self._db.execute("DELETE FROM suggestions WHERE id = ? AND NOT accepted", (number,))

    def in_force(self) -> list[Training]:
        """The last training of each topic, then that of the corrections."""
        rows = self._db.execute(
            "SELECT id, key_of(topic) AS key, basis, weights FROM trainings "
            f"WHERE {_IN_FORCE} ORDER BY key IS NULL, key"
        )
        return [Training(*row) for row in rows]

    def spellings(self) -> dict[str, str]:
        """Each topic as the owner typed it."""
        query = f"SELECT key_of(topic), topic FROM trainings WHERE {_IN_FORCE} AND topic NOT NULL"
        return dict(sorted(self._db.execute(query)))

    def topics(self) -> list[str]:
        return [training.topic for training in self.in_force() if training.topic]

    def examples(self, training: Training) -> list[Example]:
        query = "SELECT examples FROM trainings WHERE id = ?"
        return _EXAMPLES.validate_json(self._db.execute(query, (training.id,)).fetchone()[0])

    def add_training(
        self,
        topic: str | None,
        basis: str,
        weights: bytes | None,
        *,
        examples: Sequence[Example] = (),
        suggestions: Sequence[int] = (),
    ) -> None:
        row = topic, _EXAMPLES.dump_json(list(examples)).decode(), basis, weights
        with self._db:
            added = self._db.execute("INSERT INTO trainings VALUES (NULL, ?, ?, ?, ?)", row)
            self._db.executemany(
                "UPDATE suggestions SET training = ? WHERE id = ?",
                ((added.lastrowid, number) for number in suggestions),
            )

    def renew(self, training: Training) -> None:
        with self._db:
            self._db.execute(
                "UPDATE trainings SET basis = ?, weights = ? WHERE id = ?",
                (training.basis, training.weights, training.id),
            )

    def undo(self) -> Training | None:
        """Take back the last training. Its suggestions wait for review again."""
        query = "SELECT id, key_of(topic), basis, weights FROM trainings ORDER BY id DESC"
        if not (row := self._db.execute(query).fetchone()):
            return None
        with self._db:
            # An article waits with one suggestion, its latest.
            self._db.execute(
                "DELETE FROM suggestions AS older WHERE training = ?1 AND EXISTS (SELECT 1 FROM "
                "suggestions WHERE article = older.article AND id > older.id)",
                (row[0],),
            )
            self._db.execute(
                "UPDATE OR REPLACE suggestions SET accepted = 0, training = NULL "
                "WHERE training = ?",
                (row[0],),
            )
            self._db.execute("DELETE FROM trainings WHERE id = ?", (row[0],))
        return Training(*row)

    def _suggestions(self, condition: str) -> dict[int, Suggestion]:
        query = f"SELECT id, suggestion FROM suggestions WHERE {condition} ORDER BY id"
        return {key: _SUGGESTION.validate_json(data) for key, data in self._db.execute(query)}


@contextmanager
def open_lessons(data: Path, *, create: bool = False) -> Iterator[LessonStore]:
    """Where nothing was ever taught, the store is an empty one that leaves no file."""
    path = data / LESSONS_FILE
    if create:
        data.mkdir(parents=True, exist_ok=True)
    place = path if create or path.exists() else ":memory:"
    with explained(path), closing(connect(place, MIGRATIONS)) as db:
        yield LessonStore(db)
