"""Gives each story the id that it had in other editions, through growth, merges and splits."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from pipeline.edition.history import History
from pipeline.edition.records import Appearance, Story
from pipeline.hashing import id_of
from pipeline.stories.coverage import Coverage


@dataclass(frozen=True)
class Lineage:
    id: str
    absorbed: tuple[str, ...] = ()  # The ids of the stories that were merged into it.
    # Its appearances on earlier dates, oldest first, and those of the stories that it absorbed.
    told: tuple[tuple[date, Story], ...] = ()
    today: bool = False  # An earlier run of this day published it.

    @property
    def nights(self) -> tuple[Appearance, ...]:
        """One for each date: under its own id, where it had one."""
        seen = [n for day, story in self.told for n in (*story.nights, appearance(day, story))]
        by_date = {night.date: night for night in sorted(seen, key=lambda n: n.id == self.id)}
        return tuple(by_date[day] for day in sorted(by_date))

    @property
    def said(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(s.text for _, story in self.told for s in story.summary))

    def keeps(self, coverage: Coverage) -> bool:
        """Whether a published story stays in the edition, however few its reports.

        One that has nothing new and has lost most of its articles does not: tonight's page would
        be poorer than the one that it has.
        """
        if self.today or not self.told:
            return self.today
        return coverage.fresh > 0 or 2 * len(coverage.articles) >= self.nights[-1].articles


def story_path(story_id: str) -> str:
    return f"stories/{story_id}/index.html"


def appearance(day: date, story: Story) -> Appearance:
    return Appearance(
        id=story.id,
        path=story.path,
        date=day,
        headline=story.headline,
        articles=len(story.articles),
    )


def trace(stories: Sequence[Coverage], history: History, day: date) -> list[Lineage]:
    """A published story's heir is the one with most of its articles. The largest share names it."""
    same_day = [history.same_day] if history.same_day else []
    # Each id as it was last published. Later dates only name what has no name yet.
    editions = [*reversed(history.later), *history.earlier, *same_day]
    last = {story.id: (edition.date, story) for edition in editions for story in edition.stories}
    row_of = {article.id: row for row, story in enumerate(stories) for article in story.articles}
    claims = defaultdict(list)
    for old_id, (published, old) in last.items():
        # A tie goes to the story with the leading article, which is counted first.
        shares = Counter(row_of[article.id] for article in old.articles if article.id in row_of)
        for row, share in shares.most_common(1):
            claims[row].append((published <= day, share, published, old_id))

    told = defaultdict(list)
    for edition in history.earlier:
        for old in edition.stories:
            told[old.id].append((edition.date, old))
    taken = {*map(story_path, last), *(path for edition in editions for path in edition.moved)}
    lineages = []
    for row, story in enumerate(stories):
        if row not in claims:
            lineages.append(Lineage(_fresh_id(story, day, taken)))
            continue
        (*_, own), *rivals = sorted(claims[row], reverse=True)
        # A story that gave only its stragglers keeps its page. One of today has no other page.
        absorbed = sorted(
            old_id
            for past, share, published, old_id in rivals
            if published == day or (past and 2 * share >= len(last[old_id][1].articles))
        )
        ids = [*absorbed, own]
        tellings = sorted((t for i in ids for t in told[i]), key=lambda telling: telling[0])
        today = any(last[i][0] == day for i in ids)
        lineages.append(Lineage(own, tuple(absorbed), tuple(tellings), today))
    return lineages


def moves(lineages: Sequence[Lineage], history: History) -> dict[str, str]:
    """Each old path that now leads to one of these stories, in one step, and that story's path."""
    live = {story_path(line.id) for line in lineages}
    tonight = {story_path(old): story_path(line.id) for line in lineages for old in line.absorbed}
    moved: dict[str, str] = {}
    for edition in [*history.earlier, *([history.same_day] if history.same_day else [])]:
        moved |= edition.moved
        for story in edition.stories:  # A merge that came apart again.
            moved.pop(story.path, None)
    moved = {old: tonight.get(new, new) for old, new in moved.items()} | tonight
    return {old: new for old, new in sorted(moved.items()) if new in live and old not in live}


def _fresh_id(story: Coverage, day: date, taken: set[str]) -> str:
    articles = sorted(article.id for article in story.articles)
    ids = (id_of(day, articles, attempt) for attempt in count())
    return next(story_id for story_id in ids if story_path(story_id) not in taken)
