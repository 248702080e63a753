"""Makes fictional editions with no model, publishes them, and looks at a published site."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import html

from crawler.records import PictureFile
from pipeline.night.rendering import site_of
from pipeline.records import (
    Appearance,
    Counts,
    Disagreement,
    Edition,
    EditionPhoto,
    Entity,
    Figure,
    Group,
    Listing,
    Photo,
    Sentence,
    SourceHealth,
    Story,
    StoryPhoto,
)
from pipeline.runtime import SECTION_TITLES
from pipeline.runtime.config import Config
from pipeline.runtime.hashing import id_of
from pipeline.site.publishing import publish
from pipeline.storage.archive import open_archive
from tests.support.web import photograph

SUNDAY, MONDAY = date(2026, 3, 8), date(2026, 3, 9)
OUTLETS = ("The Post", "Ledger", "Courier", "Signal")
FILLER = "council harbour budget river talks union court museum rail vote plan after with over the"


def prose(seed, count):
    return " ".join(random.Random(seed).choices(FILLER.split(), k=count)).capitalize()


def listing(name, day=MONDAY, hour=9, **fields):
    usual = {
        "url": f"https://post.example/{name}",
        "source": OUTLETS[0],
        "title": prose(name, 9),
        "published": datetime.combine(day, time(hour), UTC),
        "section": "world",
        "new": True,
    }
    return Listing(id=name, **usual | fields)


def photo(seed, **fields):
    key = id_of(photograph(seed))
    usual = {"width": 640, "height": 400, "caption": prose(seed, 12), "credit": "Agency"}
    place = {"path": f"pictures/{key}.jpg", "page": f"pictures/{key}/index.html"}
    url = f"https://post.example/{seed}.jpg"
    return StoryPhoto(id=key, labels={}, **place, **{"url": url, "article": 0} | usual | fields)


def sentence(text, article=0, new=True, support=0):
    return Sentence(text=text, article=article, new=new, support=support)


def story(name, day=MONDAY, **fields):
    articles = fields.pop("articles", None) or tuple(
        listing(f"{name}-{n}", day, 3 * n, source=outlet) for n, outlet in enumerate(OUTLETS)
    )
    usual = {
        "group": name,
        "section": "world",
        "topics": ("politics",),
        "event": "other",
        "status": "new",
        "reports": sum(article.copy_of is None for article in articles),
        "outlets": len({article.source for article in articles}),
        "headline": f"{name.capitalize()} {prose(name, 7).lower()}",
        "gist": f"POLITICS: {name}, the council, {prose(name, 4).lower()}",
        "summary": tuple(
            sentence(prose(f"{name}{n}", 22) + ".", n % len(articles), support=3 - n)
            for n in range(4)
        ),
        "entities": (),
        "pictures": (),
    }
    return Story(id=name, path=f"stories/{name}/index.html", articles=articles, **usual | fields)


def edition(stories, day=MONDAY, others=(), keywords=None, **fields):
    until = datetime.combine(day, time.max, UTC)
    articles = [*(article for story in stories for article in story.articles), *others]
    groups = {
        s.group: Group(id=s.group, section=s.section, keywords=(keywords or {}).get(s.group, ()))
        for s in stories
    }
    pictures = tuple(
        EditionPhoto(
            **{name: getattr(shown, name) for name in Photo.__dataclass_fields__},
            article=story.articles[shown.article],
            story=story.id,
        )
        for story in stories
        for shown in story.pictures
    )
    outlets = len({article.source for article in articles})
    return Edition(
        date=day,
        since=until - timedelta(2),
        until=until,
        counts=Counts(articles=len(articles), stories=len(stories), outlets=outlets),
        stories=tuple(stories),
        groups=tuple(groups.values()),
        others=tuple(others),
        pictures=pictures,
        **{"fiction": False, "sources": ()} | fields,
    )


def appearance(told, day):
    return Appearance(id=told.id, path=told.path, date=day, headline=told.headline, articles=4)


def many_stories(count, **fields):
    sections = list(SECTION_TITLES)
    return [story(f"n{n}", section=sections[n % 6], **fields) for n in range(count)]


def two_nights(origin="https://post.example"):
    """Between them they have every field that a page shows. `origin` serves the flood's report."""
    working = {"answered": True, "status": "ok", "kept": 9}
    post = SourceHealth(id="post", name="The Post", url=f"{origin}/rss", **working)
    ledger = SourceHealth(id="ledger", name="Ledger", url="https://ledger.example/rss", **working)
    before = [story(name, SUNDAY) for name in ("flood", "levee", "arrest", "zeppelin")]
    reports = (
        listing("flood-0", SUNDAY, url=f"{origin}/flood.html", new=False),
        listing("flood-1", source="Ledger", paywalled=True),
        listing("flood-2", SUNDAY, 11, source="Courier", copy_of=0, new=False),
        listing("flood-3", hour=15, source="Signal", live=True),
        *(listing(f"flood-{n}", hour=n, source=f"Gazette {n}") for n in range(4, 14)),
    )
    figures = (
        Figure(text="at least 12 people", sentence="It killed at least 12 people.", article=0),
        Figure(text="19 people", sentence="Officials said that 19 people died.", article=1),
    )
    flood = story(
        "flood",
        status="continuing",
        headline="Velmora flood toll rises as the river crests",
        gist="FLOOD DISASTER: floods in Velmora, the Arn, 19 people",
        topics=("disasters", "flood", "events", "single"),
        articles=reports,
        summary=(
            sentence(
                "The Arn, a slow-moving river, burst its banks (again) at dawn & rose.",
                new=False,
                support=2,
            ),
            sentence("Rescuers reached the last of the cut-off villages on Monday.", 1),
        ),
        entities=(
            Entity(name="Velmora", kind="place", names=()),
            Entity(name="Ada Quill", kind="person", names=()),
        ),
        disagreements=(Disagreement(subject="dead", figures=figures),),
        pictures=(photo(0), photo(1, article=1, caption=None, credit=None)),
        nights=(appearance(before[0], SUNDAY),),
    )
    tonight = [
        flood,
        story("trial", section="us", follows=appearance(before[2], SUNDAY), pictures=(photo(2),)),
        story("column", section="us", opinion=True),
        story("merger", section="finance", topics=("business", "café & città")),
        story("summit", group="peace", pictures=(photo(3),)),
        story("envoy", group="peace"),
        story("scoop", articles=(listing("scoop-0", source="Signal", published=None),)),
        story("regatta", section="sports", front=False, status="unchanged"),
    ]
    failed = replace(ledger, answered=False, status="403: the site refuses robots", kept=0)
    return [
        edition(
            before, SUNDAY, [listing("aside", SUNDAY, opening="It rained.")], sources=(post, ledger)
        ),
        edition(
            tonight,
            others=[
                listing("stray", topics=("space",), opening="A stray probe came home."),
                listing("undated", published=None, kind="service"),
            ],
            topics={"us-china": "US-China"},
            keywords={"peace": ("Velmora", "Ostrel")},
            sources=(replace(post, kept=4, refused={"paywall": 2}), failed),
            moved={before[1].path: flood.path},
        ),
    ]


def published(folder, editions, config=None, keep_from=date.min):
    """Add the editions to the archive in `folder`, and bring its site up to date."""
    with open_archive(folder / "data") as archive:
        for seed in range(4):
            archive.pictures.add(PictureFile(str(seed), photograph(seed), 640, 400, "0"))
        for night in editions:
            archive.editions.add(night)
        archive.editions.remove_before(keep_from)
        publish(folder / "site", site_of(archive, config or Config()), fiction=False)
    return folder / "site"


def page_of(site, path):
    return html.fromstring((site / path).read_text(encoding="utf-8"))


def texts(page, xpath):
    return [" ".join(found.text_content().split()) for found in page.xpath(xpath)]


def snapshot(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def links(site):
    """Every address in every page, with the page that has it."""
    for page in sorted(site.rglob("*.html")):
        for _, _, link, _ in html.fromstring(page.read_bytes()).iterlinks():
            yield page, link


def broken_links(site):
    """The links that lead to no file of the site, or to no id in that file, with their pages."""
    files = {str(path) for path in site.rglob("*") if path.is_file()}
    ids_in = cache(lambda file: html.fromstring(Path(file).read_bytes()).xpath("//@id"))

    def resolves(page, link):
        parts = urlsplit(link)
        target = normpath(page.parent / unquote(parts.path) if parts.path else page)
        anchored = parts.fragment and "=" not in parts.fragment
        found = target in files and (not anchored or parts.fragment in ids_in(target))
        return parts.scheme or found

    return [(page, link) for page, link in links(site) if not resolves(page, link)]
