import io
import socket
from collections import Counter
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.robotparser import RobotFileParser

import feedparser
import lxml.etree
import lxml.html
import pytest
from PIL import Image

from pipeline.demo import NIGHTS, serve, server
from pipeline.demo.newsroom import articles
from pipeline.demo.outlets import OUTLETS
from pipeline.demo.website import SECTIONS, resources
from pipeline.runtime.errors import NightdeskError

every_outlet = pytest.mark.parametrize("outlet", OUTLETS, ids=lambda outlet: outlet.key)


def get(source, path, headers=None):
    connection = HTTPConnection(urlsplit(source.url).netloc, timeout=30)
    try:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def written_by(outlet, night):
    return {a.path: a for a in articles() if a.outlet == outlet.name and a.night <= night}


def test_articles_have_their_own_paths_and_a_news_length():
    assert len({article.path for article in articles()}) == len(articles())
    assert [a.title for a in articles() if not 120 <= len(a.text.split()) <= 200] == []
    assert [a.title for a in articles() if "fiction" in a.text.replace("science fiction", "")] == []


def test_every_section_has_a_story_of_several_reports_on_the_first_night():
    sizes = Counter((a.section, a.story) for a in articles() if a.night == NIGHTS[0])
    assert {section for (section, _), size in sizes.items() if size >= 3} == set(SECTIONS)


def test_the_second_night_continues_stories_and_brings_new_ones():
    first, second = ({a.story for a in articles() if a.night == night} for night in NIGHTS)
    assert second & first == {"mozambique-flood", "lead-pipes-bill", "moon-landing"}
    assert {a.section for a in articles() if a.story in second - first} == set(SECTIONS)


def test_the_wire_story_is_printed_by_two_outlets():
    (copy,) = (article for article in articles() if article.copy_of)
    (original,) = (article for article in articles() if article.path == copy.copy_of)
    assert copy.text == original.text
    assert copy.outlet != original.outlet
    assert copy.published > original.published


@every_outlet
@pytest.mark.parametrize("night", NIGHTS)
def test_an_outlet_lists_what_it_had_published_by_that_night(outlet, night):
    site = resources(outlet, "http://127.0.0.1:1", night)
    if outlet.listing is None:
        links = lxml.html.fromstring(site["/"].render()).xpath("//div[@class='teaser']//a/@href")
    elif outlet.listing[1] == "sitemap.xml":
        sitemap = lxml.etree.fromstring(site[outlet.listing[0]].render())
        links = [element.text for element in sitemap.iter("{*}loc")]
    else:
        feed = feedparser.parse(site[outlet.listing[0]].render())
        assert not feed.bozo
        links = [entry.link for entry in feed.entries]
    assert {urlsplit(link).path for link in links} == set(written_by(outlet, night))


@every_outlet
def test_every_page_is_marked_as_fiction_and_its_links_resolve(outlet):
    site = resources(outlet, "", NIGHTS[1])
    for resource in site.values():
        if resource.content_type.startswith("text/html"):
            page = lxml.html.fromstring(resource.render())
            assert "Fiction" in page.find(".//header").text_content()
            links = page.xpath("//@href | //@src | //@data-src")
            assert {urlsplit(link).path for link in links if link.startswith("/")} <= set(site)


@every_outlet
def test_an_article_page_holds_its_text_and_captioned_picture(outlet):
    site = resources(outlet, "", NIGHTS[1])
    for path, article in written_by(outlet, NIGHTS[1]).items():
        page = lxml.html.fromstring(site[path].render())
        assert page.findtext(".//h1") == article.title
        assert set(article.paragraphs) <= {paragraph.text for paragraph in page.iter("p")}
        if article.picture:
            assert article.picture.caption in page.text_content()
            assert article.picture.credit in page.text_content()
            jpeg = site[f"/media/{article.picture.scene}-{outlet.picture_width}.jpg"].render()
            assert Image.open(io.BytesIO(jpeg)).width == outlet.picture_width


def test_the_web_answers_quietly_and_honours_etags(capfd):
    with serve(NIGHTS[0]) as sources:
        assert [source.name for source in sources] == [outlet.name for outlet in OUTLETS]
        for source in sources:
            entrance = urlsplit(source.url).path
            status, headers, _ = get(source, entrance)
            assert status == 200
            assert get(source, entrance, {"If-None-Match": headers["ETag"]})[0] == 304
            assert get(source, entrance, {"If-None-Match": '"older"'})[0] == 200
        robots = RobotFileParser()
        robots.parse(get(sources[0], "/robots.txt")[2].decode().splitlines())
        assert not robots.can_fetch("nightdesk", "/subscribers/evening-briefing-for-members")
        assert get(sources[0], "/static/logo.jpg")[1]["Content-Type"] == "image/jpeg"
        tomorrow = written_by(OUTLETS[0], NIGHTS[1]).keys() - written_by(OUTLETS[0], NIGHTS[0])
        assert {get(sources[0], path)[0] for path in tomorrow} == {404}
    assert capfd.readouterr() == ("", "")


def test_addresses_last_from_night_to_night_and_a_taken_block_is_passed_over(monkeypatch):
    monkeypatch.setattr(server, "FIRST_PORT", 29431)  # Clear of any demo that is running.
    with serve(NIGHTS[0]) as first, serve(NIGHTS[0]) as beside:
        assert urlsplit(beside[0].url).port == urlsplit(first[0].url).port + len(OUTLETS)
        get(first[0], "/")
    with serve(NIGHTS[1]) as second:
        assert second == first


def test_no_free_ports_is_a_clear_error(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "FIRST_PORT", taken.getsockname()[1])
        monkeypatch.setattr(server, "PORT_BLOCKS", 1)
        with pytest.raises(NightdeskError, match="6 free ports in a row"), serve(NIGHTS[0]):
            pass
