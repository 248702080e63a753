from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from crawler.records import Source
from pipeline.edition import without_articles
from pipeline.night import open_night
from pipeline.records import Version
from pipeline.runtime import Config
from pipeline.storage import open_archive
from tests.support.news import NOON, article, demo_records
from tests.support.sites import (
    SUNDAY,
    appearance,
    broken_links,
    edition,
    snapshot,
    story,
    two_nights,
)
from tests.support.web import news_site

MONDAYS = two_nights()[1]


def quotations(one):
    """Each sentence, figure and picture, with the article that it is credited to."""
    return {
        (repr(replace(item, article=0)), told.articles[item.article].id)
        for told in one.stories
        for item in (*told.summary, *told.pictures)
    }


@given(st.sets(st.sampled_from([listing.id for listing in MONDAYS.listings()]), min_size=1))
def test_only_what_the_withdrawn_articles_gave_is_removed(gone):
    [left] = without_articles([MONDAYS], gone)
    assert quotations(left) == {pair for pair in quotations(MONDAYS) if pair[1] not in gone}
    assert {a.id for a in left.listings()} == {a.id for a in MONDAYS.listings()} - gone
    assert left.counts.articles == len(left.listings())
    assert gone.isdisjoint(photo.article.id for photo in left.pictures)
    for told in left.stories:
        assert all(told.articles[a.copy_of].copy_of is None for a in told.articles if a.copy_of)


def test_a_withdrawn_title_is_no_headline_in_any_edition():
    first = story("dam", SUNDAY)
    first = replace(first, headline=first.articles[0].title)
    later = story("trial", follows=appearance(first, SUNDAY))
    editions = [edition([first], SUNDAY), edition([later])]
    sunday, monday = without_articles(editions, {"dam-0"})
    assert sunday.stories[0].headline == first.articles[1].title
    assert monday.stories[0].follows.headline == first.articles[1].title


def test_the_next_best_report_retells_a_story_whose_teller_was_withdrawn():
    versions = Version(article=0, passage=("Gone.",)), Version(article=2, passage=("A dam broke.",))
    told = story("dam", versions=versions, gist="NEWS: dam, secret memo")
    [left] = without_articles(
        [edition([replace(told, headline=told.articles[0].title)])], {"dam-0"}
    )
    [retold] = left.stories
    assert [(s.text, retold.articles[s.article].id) for s in retold.summary] == [
        ("A dam broke.", "dam-2")
    ]
    assert (retold.headline, retold.gist) == (told.articles[2].title, "NEWS: dam")


def test_an_article_that_answers_410_leaves_the_site_at_the_next_night(tmp_path):
    lines = [line | {"published": NOON.isoformat()} for line in demo_records()[::12][:2]]
    config, site = Config(crawl={"delay": 0}), tmp_path / "output"
    with news_site(lines) as web, open_night(config, tmp_path / "data", site, 1) as runner:
        sources = [Source("Post", web.feed)]
        before = runner.crawl_night(sources, None, NOON).edition
        [told] = [s for s in before.stories if s.articles[0].url.endswith("/0")]
        web.articles = [lines[0] | {"title": "Corrected", "status": 410}, lines[1]]
        outcome = runner.crawl_night(sources, None, NOON.replace(day=NOON.day + 1))
    assert "Removed 1 article that publishers withdrew." in outcome.remarks
    traces = [text.encode()[:30] for text in (told.id, told.headline, told.summary[0].text)]
    files = snapshot(site)
    assert [name for name, data in files.items() if any(trace in data for trace in traces)] == []
    assert told.pictures[0].path not in files
    assert broken_links(site) == []


def test_an_article_that_moved_outlasts_its_old_address(tmp_path):
    old, new = (article(f"https://post.example/{n}", text=demo_records()[0]["text"]) for n in "ab")
    with open_archive(tmp_path) as archive:
        for version in (old, new):
            archive.articles.add(version, NOON)
        archive.withdrawals.add(old.url)
        assert archive.articles.at(new.url) and not archive.withdrawals.pending()
        archive.withdrawals.add(new.url)
        assert not archive.articles.at(new.url) and archive.withdrawals.pending()
