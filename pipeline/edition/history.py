"""What the editions before this one have already told the reader."""

from dataclasses import dataclass
from datetime import date

from pipeline.archive.editions import Editions
from pipeline.edition.records import Edition
from pipeline.window import Window


@dataclass(frozen=True)
class History:
    earlier: tuple[Edition, ...]  # Of earlier dates, whose windows reach this one; oldest first.
    same_day: Edition | None

    @property
    def editions(self) -> tuple[Edition, ...]:
        return (*self.earlier, self.same_day) if self.same_day else self.earlier

    def article_ids(self) -> set[str]:
        return {article.id for edition in self.earlier for article in edition.listings()}

    def sentences_by_story(self) -> dict[str, tuple[str, ...]]:
        said: dict[str, dict[str, None]] = {}
        for edition in self.earlier:
            for story in edition.stories:
                said.setdefault(story.id, {}).update(dict.fromkeys(s.text for s in story.summary))
        return {story_id: tuple(sentences) for story_id, sentences in said.items()}


def history_of(editions: Editions, window: Window) -> History:
    days: list[date] = list(editions.digests())
    # A day's margin, since dates are the owner's and the window's ends are in UTC.
    earlier = [d for d in days if d < window.date and (window.since.date() - d).days <= 1]
    return History(
        tuple(editions.of(day) for day in earlier),
        editions.of(window.date) if window.date in days else None,
    )
