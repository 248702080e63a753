"""Gives each story the id that it had in other editions, through growth, merges and splits."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from pipeline.records import Appearance, Edition, History, Story, id_in, story_path
from pipeline.runtime import id_of
from pipeline.stories.coverage import Coverage
from pipeline.stories.titles import is_roundup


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

    @property
    def read(self) -> bool:
        return any(story.front for _, story in self.told)

    def keeps(self, coverage: Coverage) -> bool:
        """Whether a published story stays in the edition, however few its reports.

        One that has nothing new does not if it has lost most of its articles, or all the news that
        it was told from: tonight's page would be poorer than the one that it has.
        """
        if self.today or not self.told:
            return self.today
        had_news = any(article.kind == "news" for article in self.told[-1][1].articles)
        if had_news and coverage.kind != "news":
            return False
        return coverage.fresh or 2 * len(coverage.articles) >= self.nights[-1].articles


def appearance(day: date, story: Story) -> Appearance:
    return Appearance(
        id=story.id,
        path=story.path,
        date=day,
        headline=story.headline,
        articles=len(story.articles),
        language=story.language,
    )


def trace(stories: Sequence[Coverage], history: History, day: date) -> list[Lineage]:
    """A published story's heir is the one with most of its articles. The largest share names it."""
    past = [*history.earlier, *([history.same_day] if history.same_day else [])]
    # Each id as it was last published. Later dates only name what has no name yet.
    editions = [*reversed(history.later), *past]
    last = {story.id: (edition.date, story) for edition in editions for story in edition.stories}
    forwards = _forwards(past)
    heirs = _heirs(stories, last, forwards, day)
    row_of = {old_id: row for row, ids in heirs.items() for old_id in ids}
    for old_id, target in forwards.items():
        if old_id not in row_of and target in row_of:
            heirs[row_of[target]].append(old_id)

    told = defaultdict(list)
    for edition in history.earlier:
        for old in edition.stories:
            told[old.id].append((edition.date, old))
    taken = {*map(story_path, last), *(path for edition in editions for path in edition.moved)}
    lineages = []
    for row, story in enumerate(stories):
        story_id, *absorbed = heirs.get(row) or [_new_id(story, day, taken)]
        ids = [*sorted(absorbed), story_id]
        tellings = sorted((t for i in ids for t in told[i]), key=lambda telling: telling[0])
        today = any(i in last and last[i][0] == day for i in ids)
        lineages.append(Lineage(story_id, tuple(ids[:-1]), tuple(tellings), today))
    return lineages


def moves(lineages: Sequence[Lineage]) -> dict[str, str]:
    """Each old path that now leads to one of these stories, in one step, and that story's path."""
    pairs = ((story_path(old), story_path(line.id)) for line in lineages for old in line.absorbed)
    return dict(sorted(pairs))


def _forwards(editions: Sequence[Edition]) -> dict[str, str]:
    """Each absorbed id, and the story that held it when that story was last published."""
    forwards: dict[str, str] = {}
    for edition in editions:
        moved = {id_in(old): id_in(new) for old, new in edition.moved.items()}
        settled = {*moved, *(story.id for story in edition.stories)}
        forwards = {old: new for old, new in forwards.items() if not {old, new} & settled} | moved
    return forwards


def _heirs(
    stories: Sequence[Coverage],
    last: Mapping[str, tuple[date, Story]],
    forwards: Mapping[str, str],
    day: date,
) -> dict[int, list[str]]:
    """By row, the id that a story inherits, and then those that it absorbs."""
    row_of = {article.id: row for row, story in enumerate(stories) for article in story.articles}
    # These may touch many events, so they are no evidence for any one story.
    omnibus = {
        article.id
        for story in stories
        for article, witness in zip(story.articles, story.witnesses, strict=True)
        if witness.report.kind == "live" or is_roundup(article)
    }
    shares = {}
    for old_id, (published, old) in last.items():
        left = [article.id for article in old.articles if article.id in row_of]
        # A live blog that has moved on to another event must not take the address along.
        whole = published == day or len(left) == len(old.articles)
        left = [key for key in left if key not in omnibus] or (left if whole else [])
        shares[old_id] = Counter(map(row_of.__getitem__, left))

    claims = defaultdict(list)
    for old_id, (published, _) in last.items():
        # An absorbed story can come back only if the one that absorbed it falls apart.
        if old_id not in forwards or len(shares[forwards[old_id]]) > 1:
            # A tie goes to the story with the leading article, which is counted first.
            for row, share in shares[old_id].most_common(1):
                claims[row].append((published <= day, share, published, old_id))

    heirs = {}
    for row, claimants in claims.items():
        (*_, inherited), *rivals = sorted(claimants, reverse=True)
        # A story that gave only its stragglers keeps its page. One of today has no other page.
        heirs[row] = [inherited] + [
            old_id
            for past, share, published, old_id in rivals
            if published == day or (past and 2 * share >= len(last[old_id][1].articles))
        ]
    return heirs


def _new_id(story: Coverage, day: date, taken: set[str]) -> str:
    articles = sorted(article.id for article in story.articles)
    ids = (id_of(day, articles, attempt) for attempt in count())
    return next(story_id for story_id in ids if story_path(story_id) not in taken)
