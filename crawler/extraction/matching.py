"""Finds a page's lines in another version of its text."""

from collections.abc import Iterable

from crawler.extraction.layout import Line
from crawler.text import words

PIECE = 30  # In letters. A longer line is sought by its start, middle and end.


def found_in(text: str, lines: Iterable[Line]) -> set[Line]:
    """The lines that a text has, whatever its spacing and punctuation."""
    parts = [_letters(part) for part in text.splitlines()]
    whole, short = "".join(parts), set(parts)

    def is_there(line: str) -> bool:
        if len(line) < PIECE:
            return line in short or (len(line) > PIECE / 2 and line in whole)
        starts = (0, (len(line) - PIECE) // 2, len(line) - PIECE)
        return sum(line[start : start + PIECE] in whole for start in starts) > 1

    return {line for line in lines if is_there(_letters(line.text))}


def _letters(text: str) -> str:
    return "".join(words(text))
