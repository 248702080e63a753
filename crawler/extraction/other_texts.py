"""Other versions of a page's text, such as trafilatura's, and which of its lines they have."""

import logging
import warnings
from collections.abc import Iterable
from copy import deepcopy

from crawler.extraction.layout import Line
from crawler.extraction.survey import Survey
from crawler.text import words

MAX_BOXES = 8000  # trafilatura's time grows faster than the page.
PIECE = 30  # In letters. A longer line is sought by its start, middle and end.


def second_opinion(page: Survey) -> str | None:
    """trafilatura's text of the page, if any. It only votes: the words are always the page's."""
    if len(page.layout.boxes) > MAX_BOXES:
        return None
    logging.getLogger("trafilatura").propagate = False
    with warnings.catch_warnings(action="ignore"):
        import trafilatura

        try:
            return trafilatura.extract(deepcopy(page.tree), include_comments=False)
        except Exception:  # Whatever stops it, our own reading stands.
            return None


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
