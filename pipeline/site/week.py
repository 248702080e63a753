"""The last seven days in ten minutes: each main story once, as it was last told."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import log2

from pipeline.records import WORDS_A_MINUTE, Story
from pipeline.site.kept import KeptEditions
from pipeline.site.layout import Panel, panel_of

DAYS = 7
MINUTES = 10
MISSED_HEADLINES = 5
# A development stands for the one before it, unless that was more than twice its weight.
SUCCESSOR_SHARE = 0.5


@dataclass(eq=False)
class Thread:
    """A story over the week's nights. `story` and `day` are of its last night with news."""

    story: Story
    day: date
    weight: float = 0.0
    was_front: bool = False
    earlier: list[Story] = field(default_factory=list)  # Developments that it stands for.


@dataclass(frozen=True)
class Week:
    nights: list[date]  # Oldest first.
    threads: list[Thread]  # The weightiest first.

    def days(self) -> Iterator[tuple[date, list[Panel], list[Story]]]:
        """Newest first, each with its stories and the developments that led to them."""
        for day in reversed(self.nights):
            if threads := [thread for thread in self.threads if thread.day == day]:
                panels = [
                    panel_of(thread.story, "plain" if row else "feature")
                    for row, thread in enumerate(threads)
                ]
                yield day, panels, [story for thread in threads for story in thread.earlier]

    def words(self) -> int:
        return sum(
            sum(panel.words() for panel in panels) + sum(len(s.headline.split()) for s in earlier)
            for _, panels, earlier in self.days()
        )

    def minutes(self) -> int:
        return max(1, round(self.words() / WORDS_A_MINUTE))

    def missed_after(self, visit: date | None) -> list[Story]:
        """The main stories of the nights between a visit and the newest."""
        missed = (t for t in self.threads if (visit or date.min) < t.day < self.nights[-1])
        return [thread.story for thread in missed][:MISSED_HEADLINES]


def week_of(kept: KeptEditions) -> Week:
    newest = kept.overviews[-1].date
    nights = [o.date for o in kept.overviews if newest - o.date < timedelta(days=DAYS)]
    threads = _threads((day, kept.stories(day)) for day in nights)
    main = sorted((t for t in threads if t.was_front), key=lambda thread: -thread.weight)
    week = Week(nights, [])
    for thread in main:
        if Week(nights, [*week.threads, thread]).words() > MINUTES * WORDS_A_MINUTE:
            break
        week.threads.append(thread)
    return week


def _threads(nights: Iterable[tuple[date, Sequence[Story]]]) -> list[Thread]:
    threads: dict[str, Thread] = {}
    for day, stories in nights:
        taken = _taken_by(stories, threads.values())
        news = [s for s in stories if s.status != "unchanged" and not s.opinion]
        for rank, story in enumerate(news, 1):
            outlets = len({article.source for article in story.articles if article.new})
            thread = Thread(story, day, log2(1 + outlets) / rank**0.5, story.front)
            for told in taken[story.id]:
                if threads.get(told.story.id) is not told:
                    continue  # A story of higher rank has taken it.
                thread.weight += told.weight
                thread.was_front |= told.was_front
                thread.earlier += told.earlier
                del threads[told.story.id]
            threads[story.id] = thread
    for thread in sorted(threads.values(), key=lambda thread: thread.day):
        before = threads.get(thread.story.follows.id) if thread.story.follows else None
        if before and before.day < thread.day and thread.weight >= SUCCESSOR_SHARE * before.weight:
            thread.weight += before.weight
            thread.was_front |= before.was_front
            thread.earlier = [before.story, *before.earlier]
            del threads[before.story.id]
    return list(threads.values())


def _taken_by(stories: Sequence[Story], earlier: Iterable[Thread]) -> dict[str, list[Thread]]:
    """For each story, the earlier threads that have its id or that it has taken most of."""
    holders = {article.id: story.id for story in stories for article in story.articles}
    taken = defaultdict(list)
    for thread in earlier:
        old = thread.story
        shares = Counter(holders[article.id] for article in old.articles if article.id in holders)
        for heir in {old.id, *(key for key, n in shares.items() if 2 * n > len(old.articles))}:
            taken[heir].append(thread)
    return taken
