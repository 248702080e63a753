"""The addresses within the site that an edition stores."""

from collections.abc import Iterable

from pipeline.runtime import id_of, slug_of


def story_path(story_id: str) -> str:
    return f"stories/{story_id}/index.html"


def picture_path(picture_id: str) -> str:
    return f"pictures/{picture_id}.jpg"


def picture_page_path(picture_id: str) -> str:
    return f"pictures/{picture_id}/index.html"


def reused_picture_path(picture_id: str, article_id: str) -> str:
    """The page of a picture whose plain address tells of another article's use of it."""
    return f"pictures/{picture_id}/{id_of(article_id)}/index.html"


def following_path(name: str) -> str:
    return f"following/{slug_of(name)}/index.html"


def id_in(page: str) -> str:
    """The id of the story or picture that has this page."""
    return page.split("/")[1]


def pictures_among(pages: Iterable[str]) -> list[str]:
    return [id_in(page) for page in pages if page.startswith("pictures/")]
