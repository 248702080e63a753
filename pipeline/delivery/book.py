"""An edition as an EPUB 3, and the OPDS catalogue of all of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date
from io import BytesIO
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pipeline.delivery.artwork import cover_of, small_copy
from pipeline.delivery.renderer import Renderer
from pipeline.records import Edition, Story, StoryPhoto

CATALOGUE = "opds.xml"
# With its text and cover, a book then stays under 10 MB, also once mail has grown it by a third.
PICTURE_BYTES = 4_000_000
MOST_STORIES = 400

Jpegs = Callable[[str], bytes]


@dataclass(frozen=True)
class Book:
    """What the catalogue says of an edition's EPUB."""

    site: str
    identifier: str
    title: str
    date: date
    modified: str
    language: str
    path: str
    headlines: tuple[tuple[str, str | None], ...]  # Each with its language, if that is foreign.


@dataclass(frozen=True)
class Chapter:
    file: str
    title: str
    story: Story
    photo: StoryPhoto | None


def book_path(day: date) -> str:
    return f"editions/{day}/edition.epub"


def book_of(edition: Edition, templates: Renderer) -> Book:
    return Book(
        site=edition.site_id,
        identifier=_urn(edition.site_id, edition.date),
        title=templates.phrase("title", edition=edition),
        date=edition.date,
        modified=f"{edition.until.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}",
        language=edition.language,
        path=book_path(edition.date),
        headlines=tuple((story.headline, story.language) for story in edition.leads()),
    )


def catalogue(books: Sequence[Book], templates: Renderer) -> tuple[str, bytes]:
    newest_first = sorted(books, key=lambda book: book.date, reverse=True)
    identifier = _urn(newest_first[0].site, CATALOGUE)
    return templates.render(
        "delivery/catalogue.xml", CATALOGUE, books=newest_first, identifier=identifier
    )


def epub_of(edition: Edition, templates: Renderer, jpeg_of: Jpegs) -> bytes:
    """The same edition gives the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as epub:
        # Readers know the format by this first entry, which must not be compressed.
        epub.writestr(ZipInfo("mimetype"), "application/epub+zip")
        for name, content in _files(edition, templates, jpeg_of):
            method = ZIP_STORED if name.endswith(".jpg") else ZIP_DEFLATED
            epub.writestr(ZipInfo(name), content, method)
    return packed.getvalue()


def _files(edition: Edition, templates: Renderer, jpeg_of: Jpegs) -> Iterator[tuple[str, bytes]]:
    book, stories = book_of(edition, templates), edition.stories[:MOST_STORIES]
    # An owner who only links to pictures has chosen not to pass copies on.
    pictures = _pictures(stories, jpeg_of) if templates.config.site.pictures == "copy" else {}
    leads = edition.leads()
    first = [_chapter(story, pictures) for story in leads]
    rest = [_chapter(story, pictures) for story in stories if story not in leads]
    groups = [(templates.phrase("leads", edition=edition), first)] + [
        (title, [chapter for chapter in rest if chapter.story.section == section])
        for section, title in edition.section_names().items()
    ]
    sections = [{"title": title, "chapters": chapters} for title, chapters in groups if chapters]
    chapters = [chapter for _, group in groups for chapter in group]

    def page(template: str, path: str, **context: object) -> tuple[str, bytes]:
        return templates.render(
            f"delivery/{template}", path, edition=edition, title=book.title, **context
        )

    yield page("book_container.xml", "META-INF/container.xml")
    yield page(
        "book_package.xml",
        "EPUB/package.opf",
        identifier=book.identifier,
        modified=book.modified,
        chapters=chapters,
        pictures=pictures,
    )
    yield page("book.css", "EPUB/book.css")
    yield page("book_cover.xml", "EPUB/cover.xhtml")
    yield page("book_contents.xml", "EPUB/contents.xhtml", sections=sections)
    yield page("book_ncx.xml", "EPUB/toc.ncx", identifier=book.identifier, chapters=chapters)
    for chapter in chapters:
        yield page("book_story.xml", f"EPUB/{chapter.file}", chapter=chapter)
    day = templates.phrase("date", edition=edition)
    headlines = [headline for headline, _ in book.headlines]
    yield "EPUB/cover.jpg", cover_of(templates.config.site.title, day, headlines)
    yield from ((f"EPUB/{name}.jpg", jpeg) for name, jpeg in pictures.items())


def _chapter(story: Story, pictures: dict[str, bytes]) -> Chapter:
    photo = next((photo for photo in story.pictures if photo.id in pictures), None)
    title = story.headline.strip() or story.articles[0].url
    return Chapter(f"story-{story.id}.xhtml", title, story, photo)


def _pictures(stories: Sequence[Story], jpeg_of: Jpegs) -> dict[str, bytes]:
    """The best picture of each story, the most important first, while there is room."""
    pictures, room = {}, PICTURE_BYTES
    for story in stories:
        if story.pictures and (jpeg := jpeg_of(story.pictures[0].id)):
            if (room := room - len(small := small_copy(jpeg))) < 0:
                break
            pictures[story.pictures[0].id] = small
    return pictures


def _urn(site: str, name: object) -> str:
    return uuid5(NAMESPACE_URL, f"nightdesk:book:{site}:{name}").urn
