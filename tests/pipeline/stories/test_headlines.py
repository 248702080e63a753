import pytest

from pipeline.stories.headlines import headline
from pipeline.stories.titles import LONGEST_TITLE, display_title, is_live, is_opinion, is_roundup
from tests.support.news import article, stored
from tests.support.stories import coverage

PLAIN = "Velmora dam opens after ten years of work"


def titled(*titles, old=()):
    return coverage([stored(f"a{n}", title=title) for n, title in enumerate(titles)], old=old)


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Dam opens after ten years - The Post", "Dam opens after ten years"),
        ("Dam opens after ten years | World news | Post", "Dam opens after ten years"),
        ("Dam opens after ten years * Post * by Ann Lee", "Dam opens after ten years"),
        ("Post - Dam opens after ten years", "Dam opens after ten years"),
        ("Dam opens - and floods a town", "Dam opens - and floods a town"),
        ("", "The dam opened."),
    ],
)
def test_a_title_loses_its_outlet_and_keeps_its_own_dash(title, shown):
    assert display_title(article(title=title)) == shown


def test_an_overlong_title_is_cut_even_if_it_has_no_space():
    assert display_title(article(title="ダム" * 500)) == "ダム" * (LONGEST_TITLE // 2) + " …"


@pytest.mark.parametrize(
    "rival",
    [
        "Will Velmora dam open after ten years of work?",
        "Why Velmora dam opens after ten years of work",
        "LIVE: Velmora dam opens after ten years of work today",
        "Opinion: Velmora dam opens after ten years of work",
        "Velmora dam opens after ten years. Here's what changes",
        "Velmora dam opens after ten years of...",
        "VELMORA DAM OPENS AFTER TEN YEARS OF WORK",
        "Builder breaks silence as Velmora dam opens after ten years",
        "Morning briefing: Velmora dam opens after ten years of work",
    ],
)
def test_the_headline_is_a_plain_report(rival):
    assert headline(titled(rival, rival, PLAIN)) == PLAIN


def test_the_headline_says_what_most_titles_say():
    side = "Anglers fear for the trout of the upper river"
    assert headline(titled(side, PLAIN, "Ten years late, a dam opens: Velmora cheers")) == PLAIN


@pytest.mark.parametrize("title", ["BREAKING: {}", "LIVE: {}", "{} – live updates"])
def test_a_lone_title_loses_its_flag(title):
    assert headline(titled(title.format(PLAIN))) == PLAIN


def test_a_continuing_story_is_headed_by_its_news():
    news = "Cracks close Velmora dam on its second day"
    assert headline(titled(PLAIN, PLAIN, news, old={"a0", "a1"})) == news


def test_an_opinion_heads_only_a_story_that_is_marked_as_one():
    view, teaser = f"Opinion: {PLAIN}", "What is this? You won't believe it!"
    assert (headline(titled(view, teaser)), titled(view, teaser).opinion) == (teaser, False)
    assert (headline(titled(view)), titled(view).opinion) == (view, True)


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"title": "Editorial: Open the dam"}, is_opinion),
        ({"title": "Open the dam | Opinion"}, is_opinion),
        ({"url": "https://post.example/opinion/2026/dam"}, is_opinion),
        ({"categories": ("Comment",)}, is_opinion),
        ({"opinion": True}, is_opinion),
        ({"title": "The Latest: Dam opens"}, is_live),
        ({"title": "Dam opening, as it happened"}, is_live),
        ({"title": "A dam opens and a strike ends: Morning Rundown"}, is_roundup),
        ({"text": "Good morning. A dam opened."}, is_roundup),
        ({"title": "Opinion poll puts the dam first"}, None),
        ({"url": "https://post.example/news/opinion"}, None),
        ({"title": "Thousands live below the dam"}, None),
        ({"title": "Jury finds that Roundup caused cancer"}, None),
    ],
)
def test_the_kind_of_a_piece(fields, kind):
    found = [test for test in (is_opinion, is_live, is_roundup) if test(article(**fields))]
    assert found == ([kind] if kind else [])
