from types import SimpleNamespace

import numpy as np
import pytest

from pipeline.stories import absent_from, tellers_of
from summarize.state import State, Teller
from tests.support.news import stored
from tests.support.stories import coverage, reports

NEW = SimpleNamespace(told=())


def report(outlet, name):
    url, text = f"https://{outlet}.example/{name}", f"The {name} of {outlet} opened."
    return stored(f"{outlet}-{name}", url=url, source=outlet, title=text, text=text)


def story(name, second, *, fresh=True):
    """The Post's report is the best, and the Sun's is as `second` says."""
    told = coverage([report("post", name), report("sun", name)])
    vars(told)["state"] = State((Teller(0, 0, 0), second), (0, 1), fresh)
    return told


@pytest.mark.parametrize(
    ("second", "tellers"),
    [
        (Teller(1, 1, 0, merit=-0.1), [0, 1, 0]),
        (Teller(1, 1, 0, merit=-2), [0, 0, 0]),
        (Teller(1, 0, 0, merit=-0.1), [0, 0, 0]),
        (Teller(1, 1, None, merit=-0.1), [0, 0, 0]),
    ],
    ids=["as good", "worse", "a poor title", "no passage"],
)
def test_outlets_take_turns_only_among_reports_that_are_as_good(second, tellers):
    stories = [story(name, second) for name in ("dam", "port", "school")]
    assert [teller.article for teller in tellers_of(stories, [NEW] * 3)] == tellers


@pytest.mark.parametrize(("last", "teller"), [("The dam of sun opened.", 1), ("Now gone", 0)])
def test_a_story_with_no_news_keeps_its_headline_while_it_has_that_article(last, teller):
    lineage = SimpleNamespace(told=[...], nights=[SimpleNamespace(headline=last)])
    told = story("dam", Teller(1, 1, 0, merit=-2), fresh=False)
    assert tellers_of([told], [lineage])[0].article == teller


def test_an_outlet_is_absent_only_if_it_covers_the_section_and_has_nothing_like_the_story():
    dam = coverage([report("post", "dam")])
    window = [
        coverage([report(outlet, f"item{n}")], section)
        for outlet, section in [("sun", "world"), ("star", "world"), ("goal", "sports")]
        for n in range(3)
    ]
    missed = coverage([report("star", "dam")], vectors=np.array([dam.centre]))
    assert list(absent_from([dam], [dam, missed, *window])) == [("sun",)]


def test_a_story_with_news_does_not_keep_its_headline():
    lineage = SimpleNamespace(
        told=[...], nights=[SimpleNamespace(headline="The dam of sun opened.")]
    )
    assert tellers_of([story("dam", Teller(1, 1, 0, merit=-2))], [lineage])[0].article == 0


def suns_items(kind="news"):
    articles = [report("sun", f"item{n}") for n in range(3)]
    return [coverage([article], kinds={article.id: kind}) for article in articles]


def test_an_outlet_that_only_comments_on_a_section_is_not_absent():
    dam = coverage([report("post", "dam")])
    assert list(absent_from([dam], [dam, *suns_items("opinion")])) == [()]


@pytest.mark.parametrize("host", ["sun.example", "sun.co.uk"])
def test_an_outlet_with_an_article_in_the_story_is_not_absent_however_far_its_meaning(host):
    articles = [*reports("dam", 3), stored("z", url=f"https://{host}/dam")]
    dam = coverage(articles, vectors=np.eye(384)[[0, 0, 0, 1]])
    assert list(absent_from([dam], [dam, *suns_items()])) == [()]
