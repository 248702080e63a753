"""No output has the key of a subscriber's feed."""

import gzip
from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from crawler.records import Source
from pipeline.night import closing_report, open_night, open_upkeep
from pipeline.records import SourceHealth
from pipeline.runtime import Config, NightdeskError, UsageError, id_of
from tests.support.news import NOON, demo_records
from tests.support.sites import edition, listing, published, snapshot, story
from tests.support.web import news_site

LINE = demo_records()[0] | {"published": NOON.isoformat()}
CONFIG = Config(crawl={"delay": 0})


def files_with(word, site):
    def unpacked(name, data):
        if name.endswith(".epub"):
            return b"".join(map((book := ZipFile(BytesIO(data))).read, book.namelist()))
        return gzip.decompress(data) if name.endswith(".gz") else data

    return [name for name, data in snapshot(site).items() if word.encode() in unpacked(name, data)]


def test_a_key_in_a_feeds_login_path_or_query_is_neither_published_nor_reported(tmp_path):
    site = tmp_path / "output"
    with news_site([LINE]) as web, open_night(CONFIG, tmp_path / "data", site, 1) as runner:
        private = web.origin.replace("//", "//me:hunter2@")
        urls = f"{private}/rss/hunter3?section=a&key=hunter4", f"{private}/fail/hunter5"
        sources = [Source("Post", url) for url in urls]
        outcome = runner.crawl_night(sources, NOON.date())
        assert files_with("hunter", site) == files_with(id_of(urls[0]), site) == []
        with pytest.raises(NightdeskError, match="No source answered") as error:
            runner.crawl_night(sources[1:], NOON.date())
    assert [each.url for each in outcome.edition.listings()] == [f"{web.origin}/news/0?section=a"]
    assert "/news/0?section=a&key=hunter4" in web.requests
    assert "hunter" not in closing_report(outcome) + str(error.value)
    assert files_with("hunter", site) == []


def test_a_login_is_sent_to_its_own_host_and_port_alone(tmp_path):
    with news_site([LINE]) as home, news_site([]) as other:
        private = home.origin.replace("//", "//me:p%2Fw%C3%B6@")
        urls = f"{private}/rss", f"{private}/move/{other.server_port}", other.feed
        with open_night(CONFIG, tmp_path / "data", tmp_path / "output", 1) as runner:
            runner.crawl_night([Source("Post", url) for url in urls], NOON.date())
    assert set(home.logins) == {f"Basic {b64encode('me:p/wö'.encode()).decode()}"}
    assert set(other.logins) == {None}


@pytest.mark.parametrize("is_known", [True, False])
def test_editions_that_were_stored_with_a_key_are_cleaned(tmp_path, is_known):
    url = "https://post.example/hunter2/rss?token=hunter345"
    health = SourceHealth(id=id_of(url), name="Post", url=url, answered=True, status="ok", kept=1)
    told = story("dam", articles=(listing("a", url="https://post.example/a?id=7&token=hunter345"),))
    moved = replace(health, status=f"ok; moved to {url}")
    site = published(tmp_path, [edition([told], sources=(health, moved))])
    assert files_with("hunter", site)
    config = Config(sources=[{"name": "Post", "url": url}] * is_known)
    with open_upkeep(config, tmp_path / "data", site) as upkeep:
        upkeep.publish()
    assert files_with("hunter", site) == files_with(id_of(url), site) == []
    assert files_with("https://post.example/a?id=7", site)


def test_the_data_folder_may_not_be_within_the_site(tmp_path):
    with (
        pytest.raises(UsageError, match="private"),
        open_night(CONFIG, tmp_path / "a", tmp_path, 1),
    ):
        pass
