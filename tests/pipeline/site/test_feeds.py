from dataclasses import replace

import feedparser
import pytest

from pipeline.runtime.config import Config
from pipeline.site.addresses import topic_folder
from pipeline.site.desks import BUILT_IN_TOPICS, topics_with_pages
from tests.support.sites import published, two_nights

BASE = "https://paper.example/news/"


def read(site, folder=""):
    headers = {"content-location": f"{BASE}{folder}feed.xml", "content-type": "application/xml"}
    return feedparser.parse((site / folder / "feed.xml").read_bytes(), response_headers=headers)


def names(feed):
    return [entry.link.removeprefix(f"{BASE}stories/").split("/")[0] for entry in feed.entries]


def test_every_section_and_topic_has_a_sound_feed(site):
    pages = [*site.glob("sections/*/index.html"), *site.glob("topics/*/index.html")]
    assert len(pages) == 6 + len(topics_with_pages(BUILT_IN_TOPICS)) + 2  # The owner has two.
    for page in pages:
        folder = f"{page.parent.relative_to(site).as_posix()}/"
        feed = read(site, folder)
        assert (feed.version, feed.bozo) == ("atom10", False)
        assert feed.feed.link == f"{BASE}{folder}index.html"
        assert feed.feed.updated_parsed


def test_a_feed_has_its_own_stories_each_once(site):
    tonight = [story.id for story in two_nights()[1].stories]
    assert names(read(site)) == [*tonight, "arrest", "zeppelin"]
    assert names(read(site, "sections/us/")) == ["trial", "column"]
    assert names(read(site, "topics/flood/")) == ["flood"]
    assert names(read(site, topic_folder("café & città"))) == ["merger"]


def test_an_entry_keeps_its_id_while_its_story_goes_on(site, tmp_path):
    before, after = read(published(tmp_path, two_nights()[:1])), read(site)
    assert before.feed.id == after.feed.id
    assert before.entries[0].id == after.entries[0].id == read(site, "topics/flood/").entries[0].id
    assert before.entries[0].updated < after.entries[0].updated == "2026-03-09T15:00:00+00:00"
    assert len({entry.id for entry in after.entries}) == len(after.entries)
    assert "at dawn &amp; rose" in after.entries[0].content[0].value


@pytest.mark.parametrize("typed", [BASE, BASE[:-1], BASE + "index.html"])
def test_the_base_address_makes_links_absolute(tmp_path, typed):
    site = published(tmp_path, two_nights()[:1], Config(site={"base_url": typed}))
    feed = feedparser.parse((site / "sections/world/feed.xml").read_bytes())
    assert feed.entries[0].link == f"{BASE}stories/flood/index.html"
    assert feed.feed.links[0].href == f"{BASE}sections/world/feed.xml"


def test_a_lone_article_is_in_its_topics_feed(site):
    (entry,) = read(site, "topics/space/").entries
    assert (entry.link, entry.author) == ("https://post.example/stray", "The Post")
    assert entry.summary.startswith("A stray probe came home.")
    assert entry.id not in {other.id for other in read(site, "sections/world/").entries}


def test_the_feeds_id_is_the_sites_own_and_no_id_changes_with_the_address(site, tmp_path):
    night = replace(two_nights()[0], site_id="one")
    bare = read(published(tmp_path, [night]))
    moved = read(published(tmp_path, [], Config(site={"base_url": BASE})))
    assert bare.feed.id == moved.feed.id != read(site).feed.id
    # Subscribers have this one from the first release.
    assert (
        bare.entries[0].id == moved.entries[0].id == "urn:uuid:a7ee36be-7179-54b9-bc56-fc600dd63962"
    )
