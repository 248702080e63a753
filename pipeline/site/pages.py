"""Renders the templates. Every link is relative, so the site works from any folder."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import site_templates
from pipeline.config import Config
from pipeline.edition.records import Edition, EditionPhoto, Story
from pipeline.hashing import id_of
from pipeline.terminal import counted

TEMPLATES = Path(site_templates.__file__).parent
SECTION_NAMES = {
    "us": "U.S.",
    "world": "World",
    "finance": "Finance",
    "scitech": "Science & Technology",
    "entertainment": "Entertainment",
    "sports": "Sports",
}
LEADS = 3


@dataclass(frozen=True)
class Neighbours:
    previous: str | None
    next: str | None


class Pages:
    def __init__(self, config: Config) -> None:
        sources = sorted([*TEMPLATES.glob("*.*"), *Path(__file__).parent.glob("*.py")])
        contents = [path.read_bytes() for path in sources]
        self.version = id_of(version("nightdesk"), contents, config.site, config.timezone.key)
        self._zone = config.timezone
        self._jinja = Environment(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.globals.update(site=config.site, section_names=SECTION_NAMES)
        self._jinja.filters.update(counted=counted, long_date=_long_date, clock=self._clock)
        linked = config.site.pictures == "link"
        self._jinja.filters["picture_src"] = lambda photo, root: (
            photo.url if linked and photo.url else root + photo.path
        )

    def assets(self) -> Iterator[tuple[str, bytes]]:
        for path in sorted([*TEMPLATES.glob("*.css"), *TEMPLATES.glob("*.js")]):
            yield path.name, path.read_bytes()

    def front(self, edition: Edition, path: str, neighbours: Neighbours) -> tuple[str, bytes]:
        leads, rest = edition.stories[:LEADS], edition.stories[LEADS:]
        sections = {name: [s for s in rest if s.section == name] for name in SECTION_NAMES}
        sections = {name: stories for name, stories in sections.items() if stories}
        return self._render(
            "front.html", path, edition, leads=leads, sections=sections, neighbours=neighbours
        )

    def story(self, edition: Edition, story: Story) -> tuple[str, bytes]:
        return self._render("story.html", story.path, edition, story=story)

    def picture(
        self, edition: Edition, photo: EditionPhoto, story: Story | None
    ) -> tuple[str, bytes]:
        return self._render("picture.html", photo.page, edition, photo=photo, story=story)

    def _render(
        self, template: str, path: str, edition: Edition, **context: object
    ) -> tuple[str, bytes]:
        root = "../" * path.count("/")
        page = self._jinja.get_template(template).render(context, edition=edition, root=root)
        return path, page.encode()

    def _clock(self, time: datetime) -> str:
        local = time.astimezone(self._zone)
        return f"{local.day} {local:%b, %H:%M %Z}"


def _long_date(day: date) -> str:
    return f"{day:%A}, {day.day} {day:%B %Y}"
