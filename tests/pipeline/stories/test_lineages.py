"""Which id a story inherits, from editions that are made to order."""

from datetime import timedelta

import pytest

from pipeline.records import History
from pipeline.stories import Lineage, trace
from tests.support.news import stored
from tests.support.sites import MONDAY, edition, listing, story
from tests.support.stories import coverage

TUESDAY, WEDNESDAY = MONDAY + timedelta(1), MONDAY + timedelta(2)


def published(name, ids):
    """Each letter of `ids` is an article."""
    return story(name, articles=tuple(map(listing, ids)))


def night(day, moved=None, **stories):
    paths = {
        published(old, "a").path: published(new, "a").path for old, new in (moved or {}).items()
    }
    return edition([published(name, ids) for name, ids in stories.items()], day, moved=paths)


def traced(ids, history, day=WEDNESDAY, kinds=None, **fields):
    (lineage,) = trace(
        [coverage([stored(key, **fields) for key in ids], kinds=kinds)], history, day
    )
    return lineage


@pytest.mark.parametrize("names", [("large", "small"), ("small", "large")])
def test_a_night_of_a_merged_story_is_the_one_under_its_id(names):
    told = tuple((MONDAY, published(name, "a")) for name in names)
    assert [seen.id for seen in Lineage("large", ("small",), told).nights] == ["large"]


def test_a_story_of_an_earlier_run_today_stays_in_the_edition():
    assert Lineage("dam", today=True).keeps(coverage([stored("a")]))
    assert not Lineage("dam").keeps(coverage([stored("a")]))


@pytest.mark.parametrize(
    ("left", "old", "stays"), [("ab", "ab", True), ("a", "a", False), ("e", "", True)]
)
def test_a_story_that_lost_most_of_its_articles_stays_only_with_news(left, old, stays):
    lineage = Lineage("dam", told=((MONDAY, published("dam", "abcd")),))
    assert lineage.keeps(coverage(list(map(stored, left)), old=set(old))) == stays


def test_a_later_edition_names_only_a_story_that_has_no_name_yet():
    earlier, later = (night(MONDAY, first="a"),), (night(WEDNESDAY, second="ab"),)
    assert traced("ab", History(later=later), TUESDAY).id == "second"
    assert traced("ab", History(earlier, later=later), TUESDAY).id == "first"


def test_an_absorbed_address_is_forwarded_until_it_is_a_story_again():
    merged, parted = (
        night(MONDAY, {"small": "large"}, large="ab"),
        night(TUESDAY, large="a", small="b"),
    )
    assert traced("a", History((merged,))).absorbed == ("small",)
    assert traced("a", History((merged, parted))).absorbed == ()


def test_an_absorbed_story_does_not_take_over_the_one_that_absorbed_it():
    history = History((night(MONDAY, small="ab"), night(TUESDAY, {"small": "large"}, large="ac")))
    assert traced("ab", history).id == "large"


def test_a_roundup_does_not_carry_an_address_away():
    history = History((night(MONDAY, dam="ab"),))
    assert traced("b", history).id == "dam"
    assert traced("b", history, title="Morning briefing: a strike begins").id != "dam"


@pytest.mark.parametrize(
    "history",
    [History((night(MONDAY, dam="b"),)), History(same_day=night(WEDNESDAY, dam="ab"))],
    ids=["it was the whole story", "on the same day"],
)
def test_a_live_blog_keeps_an_address(history):
    assert traced("b", history, kinds={"b": "live"}).id == "dam"


def test_a_story_that_gave_only_stragglers_is_forwarded_only_on_its_first_day():
    stories = {"large": "ab", "small": "cde"}
    assert traced("abc", History((night(TUESDAY, **stories),))).absorbed == ()
    assert traced("abc", History(same_day=night(WEDNESDAY, **stories))).absorbed == ("small",)


def test_a_new_story_never_gets_an_id_that_is_taken():
    first = traced("a", History()).id
    assert traced("a", History(same_day=night(WEDNESDAY, **{first: "b"}))).id != first
