"""What the package is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

Embed = Callable[[Sequence[str]], np.ndarray]


@dataclass(frozen=True)
class Report:
    """One independent article of a story. Its text has one paragraph to a line."""

    source: str
    title: str
    text: str
    published: datetime | None = None
    opinion: bool = False
    live: bool = False


@dataclass(frozen=True)
class Sentence:
    """A sentence of report number `article`; `support` other outlets say the same."""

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
class Digest:
    gist: str
    summary: tuple[Sentence, ...]
    entities: tuple[Entity, ...]
