"""The form under each article of a served page, and the suggestion that comes back from it."""

import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from categorize import EVENTS, TOPICS
from categorize.records import PARENTS
from pipeline.analysis import document_of
from pipeline.records import Listing
from pipeline.runtime import SECTION_TITLES, UsageError
from pipeline.site import read_manifest, topic_name, topics_with_pages
from pipeline.storage import (
    ARCHIVE_FILE,
    DEMO_FOLDER,
    LabelChoice,
    Suggestion,
    open_archive,
    open_lessons,
)

STYLE_PATH = "/.suggestions.css"

# Crawled text is escaped in pages, so it cannot look like either of these.
_ARTICLE = re.compile(r'<li\b[^<>]*\bdata-article="(\w+)".*?(?=</li>|<ul|<details)', re.DOTALL)
# Under `no-referrer` a browser sends a form with "Origin: null", which proves nothing.
_HEAD = f'<meta name="referrer" content="same-origin"><link rel="stylesheet" href="{STYLE_PATH}">'


class Forms:
    def __init__(self, output: Path, data: Path) -> None:
        self._output, self._data = output, data
        self._known: tuple[dict[date, str], dict[str, Listing]] = {}, {}
        self._titles: dict[str, str] = {}
        jinja = Environment(
            loader=PackageLoader("site_templates", "suggestions"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
        )
        jinja.globals.update(events=EVENTS, topic_name=topic_name)
        self._form = jinja.get_template("form.html")
        self.style = jinja.get_template("form.css").render()
        self._listings()  # A missing archive is named now, and not at the first request.

    def added_to(self, page: str) -> str:
        listings, offered = self._listings(), self._offered()
        with open_lessons(self._data) as store:
            unlearned = sorted((store.waiting() | store.accepted()).items())
        made = {suggestion.article: suggestion.wanted for _, suggestion in unlearned}

        def with_form(item: re.Match[str]) -> str:
            if not (listing := listings.get(item[1])):
                return item[0]
            shown = LabelChoice.of(listing, offered)
            sections = self._sections(listing)
            form = self._form.render(
                id=listing.id, sections=sections, shown=shown, made=made.get(listing.id)
            )
            return item[0] + form

        return _ARTICLE.sub(with_form, page).replace("</head>", f"{_HEAD}</head>", 1)

    def receive(self, fields: Mapping[str, list[str]]) -> str:
        """Store the form's suggestion, and return its article's id. ValueError if it is wrong."""
        article_id, section, event = (
            fields.get(name, [""])[-1] for name in ("article", "section", "event")
        )
        offered, ticked = self._offered(), set(fields.get("topic", ()))
        listing = self._listings().get(article_id)
        checks = (
            ("section", {section}, self._sections(listing)),
            ("event", {event}, EVENTS),
            ("topic", ticked, offered),
        )
        for name, values, allowed in checks:
            if not values <= set(allowed):
                raise ValueError(f"The {name} must be one of: {', '.join(allowed)}.")
        with open_archive(self._archive_folder()) as archive:
            article = archive.articles.with_id(listing.id) if listing else None
        if not listing or not article:
            raise ValueError("The archive does not hold that article.")
        ticked |= {PARENTS[topic] for topic in ticked & PARENTS.keys()}
        suggestion = Suggestion(
            article=article_id,
            source=listing.source,
            document=document_of(article),
            fiction=read_manifest(self._output).fiction,
            shown=LabelChoice.of(listing, offered),
            wanted=LabelChoice(section, event, {topic: topic in ticked for topic in offered}),
        )
        with open_lessons(self._data, create=True) as store:
            store.suggest(suggestion)
        return article_id

    def _sections(self, listing: Listing | None) -> dict[str, str]:
        """Those that can be learned, and the article's own, which its source may have named."""
        titles = dict(SECTION_TITLES)
        if "home" in self._titles:
            del titles["us"]
            titles = {"home": self._titles["home"]} | titles
        return titles | {listing.section: self._titles[listing.section]} if listing else titles

    def _offered(self) -> list[str]:
        with open_lessons(self._data) as store:
            return [*topics_with_pages(TOPICS), *store.topics()]

    def _archive_folder(self) -> Path:
        folder = self._data / DEMO_FOLDER if read_manifest(self._output).fiction else self._data
        if not (folder / ARCHIVE_FILE).exists():
            raise UsageError(f"{folder} holds no archive. Name the site's own with --data.")
        return folder

    def _listings(self) -> dict[str, Listing]:
        """Each article as its newest edition has it. A night may publish while we serve."""
        with open_archive(self._archive_folder()) as archive:
            digests = archive.editions.digests()
            if digests != self._known[0]:
                editions = list(map(archive.editions.of, digests))
                self._titles = {s.id: s.title for e in editions for s in e.sections}
                self._known = digests, {a.id: a for e in editions for a in e.listings()}
        return self._known[1]
