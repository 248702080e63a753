"""An article as the classifiers see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

Embed = Callable[[Sequence[str]], np.ndarray]

# A title and a lead, about 90 tokens. Embedding is the largest cost of a night, and grows with it.
OPENING_CHARACTERS = 420
# News says what it is about early, and the foot of a page is often about something else.
READ_CHARACTERS = 2500


@dataclass(frozen=True)
class Document:
    """`categories` are the names that the article's feed filed it under. `opinion` and `live`
    are what its page's metadata says."""

    title: str
    text: str
    url: str = ""
    categories: tuple[str, ...] = ()
    opinion: bool = False
    live: bool = False

    @property
    def folders(self) -> list[str]:
        """Of its address: no scheme or host, and not the last segment, which is its own name."""
        return self.url.partition("?")[0].rstrip("/").split("/")[3:-1]


def opening(title: str, text: str) -> str:
    """The one text of an article that is embedded: its title, a newline, the start of its text."""
    return _start(title, text, OPENING_CHARACTERS)


def counted_text(document: Document) -> str:
    """The part of an article whose words are counted."""
    return _start(document.title, document.text, READ_CHARACTERS)


def _start(title: str, text: str, characters: int) -> str:
    title = title.strip()
    body = text.strip().removeprefix(f"{title}\n")
    return f"{title}\n{body[:characters]}".strip()[:characters]
