"""Which lines trafilatura would take. It only votes: the words are always the page's own."""

import logging
import warnings
from copy import deepcopy

from crawler.extraction.survey import Survey

MAX_BOXES = 8000  # Its time grows faster than the page.


def second_opinion(page: Survey) -> str | None:
    """Its text of the page, if it has one."""
    if len(page.layout.boxes) > MAX_BOXES:
        return None
    logging.getLogger("trafilatura").propagate = False
    with warnings.catch_warnings(action="ignore"):
        import trafilatura

        try:
            return trafilatura.extract(deepcopy(page.tree), include_comments=False)
        except Exception:  # Whatever stops it, our own reading stands.
            return None
