"""What one outlet's site holds at each path, on a given night."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from email.utils import format_datetime
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from pipeline.demo import scenes
from pipeline.demo.newsroom import articles
from pipeline.demo.outlets import Outlet

SECTIONS = {
    "us": "U.S.",
    "world": "World",
    "finance": "Business",
    "entertainment": "Culture",
    "scitech": "Science",
    "sports": "Sports",
}
THUMBNAIL_WIDTH = 320

_templates = Environment(
    loader=PackageLoader("pipeline.demo"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)
_templates.filters["rfc822"] = format_datetime


@dataclass(frozen=True)
class Resource:
    content_type: str
    render: Callable[[], bytes]


def beat_path(beat: str) -> str:
    return f"/beats/{beat.lower()}.xml"


def resources(outlet: Outlet, origin: str, night: date) -> dict[str, Resource]:
    """The outlet's site by path. Nothing is rendered or drawn until it is asked for."""
    latest = [
        article
        for article in reversed(articles(outlet.language))
        if article.outlet == outlet.name and article.night <= night
    ]
    shared = {"outlet": outlet, "origin": origin, "latest": latest, "sections": SECTIONS}

    def text(template: str, media_type: str, **context: object) -> Resource:
        return Resource(
            f"{media_type}; charset=utf-8",
            lambda: _templates.get_template(template).render(shared | context).encode(),
        )

    def page(kind: str, title: str, **context: object) -> Resource:
        template = f"outlets/{outlet.key}.html"
        return text(template, "text/html", kind=kind, title=title, **context)

    site = {
        "/": page("front", "Latest news", listed=latest),
        "/about": page("about", "About us"),
        "/subscribers/evening-briefing-for-members": page("members", "Evening briefing"),
        "/robots.txt": text("robots.txt", "text/plain"),
    }
    if outlet.listing:
        path, template = outlet.listing
        site[path] = text(template, "application/xml")
    for beat in {article.beat for article in latest if article.beat}:
        of_beat = [article for article in latest if article.beat == beat]
        site[beat_path(beat)] = text("rss.xml", "application/xml", latest=of_beat)
    for section, label in SECTIONS.items():
        listed = [article for article in latest if article.section == section]
        site[f"/section/{section}/"] = page("front", label, listed=listed)
    for name in scenes.FURNITURE:
        site[f"/static/{name}.jpg"] = Resource(
            "image/jpeg", partial(scenes.furniture, name, outlet.colour)
        )
    for article in latest:
        site[article.path] = page("article", article.title, article=article)
        if article.picture:
            for width in (THUMBNAIL_WIDTH, outlet.picture_width):
                site[f"/media/{article.picture.scene}-{width}.jpg"] = Resource(
                    "image/jpeg", partial(scenes.illustration, article.picture.scene, width)
                )
    return site
