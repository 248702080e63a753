"""Whether two articles are versions of one, where their addresses mislead."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from crawler import Article
from crawler.text import words

# Shorter texts, such as a standing teaser, are shared by different articles.
DISTINCTIVE_WORDS = 50
NEXT_ISSUE = timedelta(hours=3)
MOVED_WITHIN = timedelta(days=3)
SMALL_EDIT = 0.1  # The share of a text's words.
END = 60  # In characters.
MAX_ALIKE = 5


def is_distinctive(text: str) -> bool:
    return len(text.split(maxsplit=DISTINCTIVE_WORDS)) > DISTINCTIVE_WORDS


def is_another_issue(stored: Article, found: Article) -> bool:
    """Has their address been reused, as for a daily briefing? Title, date and text all differ."""
    if not (stored.published and found.published) or words(stored.title) == words(found.title):
        return False
    if abs(found.published - stored.published) < NEXT_ISSUE:
        return False
    ours, theirs = (
        set(zip(w := words(a.text), w[1:], w[2:], strict=False)) for a in (stored, found)
    )
    return 2 * len(ours & theirs) < min(len(ours), len(theirs))


def is_small_edit(stored: Article, found: Article) -> bool:
    """Reports from one template swap names and figures, so a swap needs the same title and time."""
    same = [stored.title == found.title, stored.published == found.published]
    # Most that come here share only an outlet's standing line, and their first words tell.
    if not any(same) or (not all(same) and _has_more(stored, found) and _has_more(found, stored)):
        return False
    ours, theirs = Counter(words(stored.text)), Counter(words(found.text))
    lost, gained = (ours - theirs).total(), (theirs - ours).total()
    is_alike = all(same) or not (lost and gained)
    return is_alike and lost + gained <= SMALL_EDIT * ours.total()


def _has_more(article: Article, other: Article) -> bool:
    """Whether it has a word that is nowhere in the other's text."""
    theirs = other.text.casefold()
    return any(word[0] not in theirs for word in re.finditer(r"\w+", article.text.casefold()))


class TextEnds:
    """Recent articles by the two ends of their text. A small edit seldom changes both."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._ids: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._days: set[int] = set()

    def add(self, article_id: str, source: str, *ends: str) -> None:
        for end in ends:
            self._ids[source, end].append(article_id)

    def like(self, article: Article, now: datetime) -> Iterator[str]:
        today = int((article.published or now).timestamp()) // 86400
        for day in set(range(today - MOVED_WITHIN.days, today + 2)) - self._days:
            self._days.add(day)
            for row in self._db.execute(_ENDS_OF_A_DAY, (END, day * 86400)):
                self.add(*row)
        for end in ends_of(article):
            yield from self._ids.get((article.source, end), [])[-MAX_ALIKE:]


def ends_of(article: Article) -> tuple[str, str]:
    return article.text[:END], article.text[-END:]


_ENDS_OF_A_DAY = """
    SELECT id, json_extract(article, '$.source'), substr(json_extract(article, '$.text'), 1, ?1),
           substr(json_extract(article, '$.text'), -?1)
    FROM articles WHERE time >= ?2 AND time < ?2 + 86400 AND json_valid(article)
"""
