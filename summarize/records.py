"""What the package is given, and what it gives back. `edition.json` stores the latter as it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from spacy.tokens import Doc

Embed = Callable[[Sequence[str]], np.ndarray]
Parse = Callable[[Sequence[str]], Sequence["Doc"]]


@dataclass(frozen=True)
class Report:
    """One independent article of a story. Its text has one paragraph to a line.

    Sources with one `publisher` count as one outlet. It is `new` if no earlier edition had it.
    """

    source: str
    title: str
    text: str
    published: datetime | None = None
    opinion: bool = False
    live: bool = False
    publisher: str = ""
    new: bool = True
    kind: str = "news"  # Or analysis, opinion, live, feature, service.
    partial: bool = False  # Its text is a teaser.
    current: bool = True  # It tells the story's latest state, not an earlier one.
    preference: int = 0  # 1 if the owner would rather have it quoted, -1 if not.
    language: str = "en"
    news_chance: float = 1  # The probability that its kind is news.

    @property
    def outlet(self) -> str:
        return self.publisher or self.source

    @property
    def is_news(self) -> bool:
        return self.kind == "news" and not (self.opinion or self.live)


@dataclass(frozen=True)
class Sentence:
    """A sentence of report number `article`; at least `support` other outlets say the same."""

    text: str
    article: int
    new: bool
    support: int


@dataclass(frozen=True)
class Entity:
    """A "person", "organization" or "place", with the names that the reports use for it."""

    name: str
    kind: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Figure:
    """`text` is the figure as it stands in `sentence`, of report number `article`."""

    text: str
    sentence: str
    article: int


@dataclass(frozen=True)
class Disagreement:
    """The figures that outlets gave for one `subject`, such as "dead", in order of time."""

    subject: str
    figures: tuple[Figure, ...]
    # After "updated" or "corrected" the last figure stands. Only stored editions have "disputed".
    course: str = "disputed"


@dataclass(frozen=True)
class Passage:
    """A sentence of report number `article`, to be read after the summary."""

    text: str
    article: int
    speaker: str = ""  # Whose reaction it is.


@dataclass(frozen=True)
class Version:
    """How one outlet tells the story, in its report number `article`."""

    article: int
    passage: tuple[str, ...]  # From where its news starts. Empty if it has only a title.
    current: bool = True  # It tells the latest state.
    only: str = ""  # A sentence of it whose news no other outlet has.


@dataclass(frozen=True)
class Digest:
    gist: str
    summary: tuple[Sentence, ...]
    entities: tuple[Entity, ...]
    disagreements: tuple[Disagreement, ...] = ()
    background: tuple[Passage, ...] = ()
    reaction: tuple[Passage, ...] = ()
    outlook: tuple[Passage, ...] = ()
    headline: str = ""
    versions: tuple[Version, ...] = ()  # One for each outlet, the best first.
