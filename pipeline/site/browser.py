"""The picture browser (Sable 9.3), and each picture's own page."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pipeline.records import Edition, EditionPhoto, Story
from pipeline.site.pages import File

# `Pages.render`: a template's name, the page's path, the edition, and what else the template reads.
Render = Callable[..., File]

LABEL_NAMES = {
    "event": {
        "politics": "Politics",
        "struggle": "Conflict",
        "disaster": "Disaster",
        "crime": "Crime",
        "other": "Other events",
    },
    "scene": {
        "workers_responding": "Workers responding",
        "affected_people": "Affected people",
        "wreckage": "Wreckage",
        "meeting": "Meeting",
        "announcement": "Announcement",
        "politician_photographed": "Politician",
        "civilians": "Civilians",
        "military": "Military",
        "other": "Other scenes",
    },
    "setting": {"indoor": "Indoors", "outdoor": "Outdoors"},
    "people": {
        "none": "No people",
        "one": "One person",
        "two": "Two people",
        "three_or_more": "Three or more",
        "crowd": "Crowd",
    },
}
SECTIONS_WITH_EVENTS = ("us", "home", "world")
# Without scripts a browser loads every picture of a page, lazy or not.
PLAIN_PAGE = 48


@dataclass(frozen=True)
class FacetValue:
    """One value of a facet."""

    value: str
    name: str
    count: int


@dataclass(frozen=True)
class Tile:
    name: str
    facets: dict[str, str]
    photos: list[EditionPhoto]


def picture_page(
    render: Render, edition: Edition, photo: EditionPhoto, story: Story | None
) -> File:
    return render(
        "picture.html", photo.page, edition, photo=photo, story=story, **_helpers(edition)
    )


def browser_files(render: Render, edition: Edition) -> Iterator[File]:
    """Only the newest edition has a browser, and only if it has pictures."""
    photos = _in_order(edition)
    tiles = list(_tiles(photos, edition))
    yield render(
        "browser.html",
        "pictures/index.html",
        edition,
        photos=photos,
        tiles=tiles,
        facets=_facets(photos, edition),
        **_helpers(edition),
    )
    for tile in tiles:
        if "event" not in tile.facets:
            yield from _plain_pages(render, edition, tile)


def _plain_pages(render: Render, edition: Edition, tile: Tile) -> Iterator[File]:
    starts = range(0, len(tile.photos), PLAIN_PAGE)
    for page, start in enumerate(starts, 1):
        yield render(
            "browser_plain.html",
            _plain_path(tile, page),
            edition,
            tile=tile,
            photos=tile.photos[start : start + PLAIN_PAGE],
            page=page,
            pages=len(starts),
            **_helpers(edition),
        )


def _plain_path(tile: Tile, page: int) -> str:
    return f"pictures/{tile.facets['section']}/{page}.html"


def _facets_of(photo: EditionPhoto) -> dict[str, str]:
    known = {facet: photo.labels[facet] for facet in LABEL_NAMES if facet in photo.labels}
    return {"section": photo.article.section, **known, "outlet": photo.article.source}


def _name_of(edition: Edition, facet: str, value: str) -> str:
    names = edition.section_names() if facet == "section" else LABEL_NAMES.get(facet, {})
    return names.get(value, value)


def _helpers(edition: Edition) -> dict[str, object]:
    name_of = partial(_name_of, edition)
    return {"facets_of": _facets_of, "name_of": name_of, "plain_path": _plain_path}


def _in_order(edition: Edition) -> list[EditionPhoto]:
    """Each story's lead by importance, then each one's second, and so on; then the newest."""
    places = {
        photo.id: (turn, rank)
        for rank, story in enumerate(edition.stories)
        for turn, photo in enumerate(story.pictures)
    }
    placed = sorted((p for p in edition.pictures if p.id in places), key=lambda p: places[p.id])
    rest = [photo for photo in edition.pictures if photo.id not in places]
    return placed + sorted(rest, key=lambda p: p.article.published or edition.since, reverse=True)


def _tiles(photos: Sequence[EditionPhoto], edition: Edition) -> Iterator[Tile]:
    for section, name in edition.section_names().items():
        if own := [photo for photo in photos if photo.article.section == section]:
            yield Tile(name, {"section": section}, own)
        for event, event_name in LABEL_NAMES["event"].items():
            of_event = [photo for photo in own if photo.labels.get("event") == event]
            if of_event and section in SECTIONS_WITH_EVENTS:
                yield Tile(event_name, {"section": section, "event": event}, of_event)


def _facets(photos: Sequence[EditionPhoto], edition: Edition) -> dict[str, list[FacetValue]]:
    counts = Counter(pair for photo in photos for pair in _facets_of(photo).items())
    outlets = sorted({photo.article.source for photo in photos}, key=lambda o: (o.casefold(), o))
    facets = {
        facet: [
            FacetValue(v, _name_of(edition, facet, v), n) for v in values if (n := counts[facet, v])
        ]
        for facet, values in (
            ("section", edition.section_names()),
            *LABEL_NAMES.items(),
            ("outlet", outlets),
        )
    }
    return {facet: choices for facet, choices in facets.items() if choices}
