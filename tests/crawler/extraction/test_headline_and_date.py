import json
from datetime import datetime

import pytest

from crawler import extract
from crawler.dates import find_date
from tests.crawler.samples import PARAGRAPHS, page

URL = "https://post.example/news/dam"
BODY = "".join(f"<p>{text}</p>" for text in PARAGRAPHS)


def meta(name, content):
    return f'<meta property="{name}" content="{content}">'


def described(**fields):
    data = json.dumps({"@type": "NewsArticle", **fields})
    return f'<script type="application/ld+json">{data}</script>'


SITE = meta("og:site_name", "Example Post")
LONG = "Velmora dam opens after nine years"


@pytest.mark.parametrize(
    ("markup", "title"),
    [
        (meta("og:title", "Dam opens - Example Post") + "<h1>Dam opens</h1>", "Dam opens"),
        (SITE + "<title>Dam opens - Example Post</title><h1>Example Post</h1>", "Dam opens"),
        (SITE + "<title>Example Post | Dam opens</title>", "Dam opens"),
        ("<title>Dam opens at last | Valley</title>", "Dam opens at last"),
        ("<title>Velmora: dam opens - late</title><h1>Velmora: dam opens - late</h1>", None),
        (f"<title>{LONG} - Post</title><h1>News</h1><div>{LONG}</div>", LONG),
        (
            "<title>Subscribe to read</title>"
            + meta("og:title", "Subscribe to read")
            + f"<h1>{LONG}</h1>",
            LONG,
        ),
        (meta("og:title", f"{LONG} of…") + f"<h1>{LONG} of toil</h1>", f"{LONG} of toil"),
        (f"<h1><span>Valley</span><span>{LONG}</span></h1>", LONG),
        (meta("og:title", "You won’t believe this dam") + f"<h1>{LONG}</h1>", LONG),
        (
            meta("og:title", "Velmora: At last")
            + described(headline="Velmora: At last")
            + "<h1>At last</h1>",
            "Velmora: At last",
        ),
    ],
    ids=range(11),
)
def test_the_headline_is_the_articles_own(markup, title):
    article = extract(markup + BODY, URL).article
    assert article.title == (title or "Velmora: dam opens - late")
    assert article.text.splitlines() == PARAGRAPHS


INSTANT = "2019-03-04T23:30:00-07:00"
TIME = f'<time datetime="{INSTANT}">Monday</time>'
MODIFIED = meta("article:modified_time", "2026-06-02T09:00:00Z")


@pytest.mark.parametrize(
    "markup",
    [
        meta("article:published_time", INSTANT),
        described(datePublished=INSTANT).replace("{", "//<![CDATA[\n{").replace("}", "};//]]>"),
        described(datePublished=INSTANT, dateModified="2026-06-02"),
        described(datePublished="2019-03-04") + meta("article:published_time", INSTANT),
        described(datePublished="2019-03-04") + TIME,
        f'<script type="application/ld+json">{{"datePublished": "{INSTANT}",,}}</script>',
        f'<time class="updated" datetime="2026-06-02">Today</time>{TIME}',
        "<div>Updated June 2, 2026</div><div>By Ada Marsh | March 4, 2019 at 11:30 p.m. MST</div>",
        f'<div class="related"><time datetime="2026-06-01">Today</time></div>{TIME}',
    ],
    ids=range(9),
)
def test_the_time_is_that_of_publication_with_its_zone(markup):
    found = extract(f"{MODIFIED}<h1>Dam opens</h1>{markup}{BODY}", URL)
    assert found.article.published.isoformat() == INSTANT


def test_the_address_gives_the_day_when_nothing_else_does():
    found = extract(page(published=""), "https://post.example/2019/03/04/dam")
    assert found.article.published == datetime.fromisoformat("2019-03-04T00:00Z")


def test_a_date_in_the_text_is_not_the_articles():
    html = page(published="", inside="<p>Work began on 4 March 2017.</p>")
    assert extract(html, URL).article.published is None


@pytest.mark.parametrize(
    ("text", "instant"),
    [
        ("Published 4th March 2019, 14:05 GMT+2", "2019-03-04T14:05+02:00"),
        ("9:05 AM EST, Mon March 4, 2019", "2019-03-04T09:05-05:00"),
        ("Stand: 04.03.2019 14:05 Uhr", "2019-03-04T14:05Z"),
        ("le 4 juillet 2019 à 14h05", "2019-07-04T14:05Z"),
        ("4 de enero de 2019", "2019-01-04T00:00Z"),
        ("2019年3月4日 14:05", "2019-03-04T14:05Z"),
        ("25/03/2019", "2019-03-25T00:00Z"),
        ("03/04/2019", None),
        ("31 February 2019", None),
        ("Top 10 2019", None),
        ("5 markets 2019", None),
    ],
)
def test_a_written_date_is_read_or_left_alone(text, instant):
    assert find_date(text) == (instant and datetime.fromisoformat(instant))
