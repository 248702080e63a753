"""The demo's articles, read from `stories/`: one TOML file to a story, named for its key.
Those in German are in `stories/de/`.

A file gives the story's `section` and `topics`, then its `[[articles]]`. Each has an `outlet`,
a `title`, a `published` time and a `text` with one paragraph to a line. It may add a `picture`
(the name of a scene) with its `caption`, `opinion = true`, or the `wire` agency that wrote it.
A reprint gives `copy_of`, the outlet that ran the agency's text first, in place of a text.
A story with a `beat` is also in its outlets' feeds of that name.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from pathlib import Path

from pipeline.demo.outlets import OUTLETS_IN

NIGHTS = (date(2026, 3, 10), date(2026, 3, 11))


@dataclass(frozen=True)
class Illustration:
    scene: str
    caption: str
    credit: str


@dataclass(frozen=True)
class WrittenArticle:
    path: str  # Unique across outlets.
    outlet: str  # Its name, as in the `Source`.
    story: str
    section: str
    topics: tuple[str, ...]
    night: date  # The first night on which it can be crawled.
    title: str
    published: datetime
    text: str
    byline: str
    picture: Illustration | None
    copy_of: str | None  # The path of the wire story's first printing.
    opinion: bool
    beat: str | None

    @property
    def paragraphs(self) -> list[str]:
        return self.text.splitlines()


@cache
def articles(language: str = "en") -> tuple[WrittenArticle, ...]:
    """Every article of both nights, oldest first."""
    folder = Path(__file__).parent / "stories" / ("" if language == "en" else language)
    files = sorted(folder.glob("*.toml"))
    written = (article for file in files for article in _read_story(file, language))
    return tuple(sorted(written, key=lambda article: article.published))


def _read_story(file: Path, language: str) -> Iterator[WrittenArticle]:
    story = tomllib.loads(file.read_text(encoding="utf-8"))
    outlets = {outlet.key: outlet for outlet in OUTLETS_IN[language]}
    wire_stories: dict[str, WrittenArticle] = {}
    for entry in story["articles"]:
        outlet, published = outlets[entry["outlet"]], entry["published"]
        original = wire_stories[entry["copy_of"]] if "copy_of" in entry else None
        slug = "-".join(re.findall(r"[a-z0-9]+", entry["title"].lower().replace("’", "")))
        reporter = outlet.reporters[len(slug) % len(outlet.reporters)]
        credit = f"Illustration: {outlet.name}"
        article = WrittenArticle(
            path=outlet.article_path.format(
                published=published, section=story["section"], slug=slug
            ),
            outlet=outlet.name,
            story=file.stem,
            section=story["section"],
            topics=tuple(story["topics"]),
            night=max(published.date(), NIGHTS[0]),
            title=entry["title"],
            published=published,
            text=original.text if original else entry["text"].strip(),
            byline=original.byline if original else entry.get("wire", reporter),
            picture=Illustration(entry["picture"], entry["caption"], credit)
            if "picture" in entry
            else None,
            copy_of=original.path if original else None,
            opinion=entry.get("opinion", False),
            beat=story.get("beat"),
        )
        if "wire" in entry:
            wire_stories[outlet.key] = article
        yield article
