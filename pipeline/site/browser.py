"""The picture browser, and each picture's own page."""

from collections.abc import Callable, Iterator

from pipeline.edition.records import Edition, EditionPhoto, Story
from pipeline.site.pages import File

# `Pages.render`: a template's name, the page's path, the edition, and what else the template reads.
Render = Callable[..., File]


def picture_page(
    render: Render, edition: Edition, photo: EditionPhoto, story: Story | None
) -> File:
    return render("picture.html", photo.page, edition, photo=photo, story=story)


def browser_files(render: Render, edition: Edition) -> Iterator[File]:
    """Only the newest edition has a browser, and only if it has pictures."""
    yield render("browser.html", "pictures/index.html", edition)
