"""An edition whose every crawled word is markup, and whose addresses are scripts."""

from dataclasses import replace

import feedparser
import pytest
from lxml import html
from playwright.sync_api import expect

from pipeline.records import Disagreement, Entity, Figure, Passage, SourceHealth
from pipeline.runtime.config import Config
from tests.support.browser import scrolls_sideways, served
from tests.support.sites import (
    SUNDAY,
    appearance,
    broken_links,
    edition,
    links,
    listing,
    photo,
    published,
    sentence,
    story,
)

MARKUP = (
    """"'></title></script><blink onclick=alert(1)>needle</blink> &amp; &lt;b&gt; ]]> {{ 7*7 }}"""
)
TEXT = f"{MARKUP} {'W' * 90}"
URLS = ("javascript:alert(1)", "data:text/html,x", 'https://post.example/"><blink>')


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    articles = tuple(
        listing(f"a{n}", title=TEXT + "\x08\ufffe", source=TEXT, url=url, topics=(TEXT,))
        for n, url in enumerate(URLS)
    )
    first = story(
        "a",
        headline=TEXT + "\x08\u202e",
        gist=f"{TEXT}: {TEXT}",
        topics=(TEXT,),
        articles=(*articles, replace(articles[0], id="copy", copy_of=0)),
        summary=tuple(sentence(f"Said {TEXT}", n) for n in range(3)),
        entities=(Entity(name=TEXT, kind="place", names=()),),
        reaction=(Passage(text=TEXT, article=0, speaker=TEXT),),
        disagreements=(
            Disagreement(subject=TEXT, figures=(Figure(text=TEXT, sentence=TEXT, article=0),)),
        ),
        pictures=(photo(0, caption=TEXT, credit=TEXT, url=URLS[0]),),
    )
    first = replace(first, follows=appearance(first, SUNDAY))
    rest = [replace(first, id=n, path=f"stories/{n}/index.html", pictures=()) for n in "bcde"]
    source = SourceHealth(
        id="post", name=TEXT, url=URLS[0], answered=False, status=TEXT, kept=0, refused={TEXT: 1}
    )
    night = edition([first, *rest], others=articles, keywords={"a": (TEXT,)}, sources=(source,))
    config = Config(site={"title": TEXT, "pictures": "link"})
    return published(tmp_path_factory.mktemp("markup"), [night], config)


def test_no_page_gains_an_element_or_a_link_that_is_not_http(site):
    for path in site.rglob("*.html"):
        page = html.fromstring(path.read_text(encoding="utf-8"))
        assert page.xpath("//blink | //@onclick | //script[not(@src)] | //@style") == [], path
        (policy,) = page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
        assert policy.startswith("default-src 'none'; ")
        assert "form-action 'self'; script-src 'self'" in policy
        assert "unsafe" not in policy
    assert [link for _, link in links(site) if link.startswith(("javascript:", "data:"))] == []
    assert broken_links(site) == []


def test_feeds_keep_it_as_text(site):
    feed = feedparser.parse((site / "feed.xml").read_bytes(), sanitize_html=False)
    assert not feed.bozo
    assert feed.feed.title == feed.entries[0].title == TEXT
    content = html.fromstring(feed.entries[0].content[0].value)
    assert f"Said {TEXT}" in content.text_content()
    assert {element.tag for element in content.iterdescendants()} == {"p", "a", "span"}
    assert all(link.startswith("https://") for link in content.xpath("//@href"))


def test_a_browser_shows_it_as_text_within_360_pixels(site, tab):
    tab.set_viewport_size({"width": 360, "height": 800})
    folders = ("", "stories/a/", "sections/world/", "topics/", "others/", "editions/", "sources/")
    with served(site) as home:
        for path in (*folders, photo(0).page, "pictures/", "search/?q=needle"):
            tab.goto(home + path)
            expect(tab.locator("main")).to_contain_text(MARKUP)
            assert (path, scrolls_sideways(tab)) == (path, False)
        expect(tab.locator("#results a").first).to_have_text(TEXT)
        expect(tab.locator("#results .excerpt").first).to_have_text(f"Said {TEXT}")
        assert tab.locator("blink").count() == 0
