"""The pages that each edition has, and keeps while it is in the archive."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date

from pipeline.records import Edition, Story
from pipeline.site.chart import chart_of
from pipeline.site.desks import topics_with_pages
from pipeline.site.layout import LEADS, front_of, reports_of
from pipeline.site.templates import Templates

# With the stylesheet, the typeface and the script, this keeps the front page under 150 KB.
FRONT_PAGE_BYTES = 86_000

File = tuple[str, bytes]


@dataclass(frozen=True)
class Neighbours:
    previous: date | None
    next: date | None


class Pages:
    """`current` is true of the newest edition, the only one with section pages and the like."""

    def __init__(self, templates: Templates, edition: Edition, *, current: bool) -> None:
        self.edition = edition
        self._templates = templates
        self._current = current
        filled = {s.section for s in edition.stories} | {a.section for a in edition.others}
        self._sections = [s.id for s in edition.sections if s.id in filled or not current]

    def render(self, template: str, path: str, edition: Edition, **context: object) -> File:
        return self._templates.render(
            template,
            path,
            edition=edition,
            current=self._current,
            section_names=edition.section_names(),
            nav_sections=self._sections,
            **context,
        )

    def front(self, path: str, neighbours: Neighbours) -> File:
        room = sum(story.front for story in self.edition.stories)
        while True:
            front = front_of(self.edition, room)
            file = self.render("front.html", path, self.edition, front=front, neighbours=neighbours)
            # An earlier edition has no section pages, so its page is the whole of it.
            if len(file[1]) <= FRONT_PAGE_BYTES or room <= LEADS or not self._current:
                return file
            room = max(LEADS, room * FRONT_PAGE_BYTES // len(file[1]))

    def story(self, story: Story, kept_pages: Set[str]) -> File:
        edition = self.edition
        place = edition.stories.index(story)
        return self.render(
            "story.html",
            story.path,
            edition,
            story=story,
            topics=topics_with_pages(story.topics),
            reports=reports_of(story),
            chart=chart_of(story, edition, self._templates.config.timezone),
            related=[s for s in edition.stories if s.group == story.group and s is not story],
            previous_story=edition.stories[place - 1] if place else None,
            next_story=next(iter(edition.stories[place + 1 :]), None),
            kept_pages=kept_pages,
        )

    def forward(self, path: str, target: str) -> File:
        return self.render("moved.html", path, self.edition, target=target)
