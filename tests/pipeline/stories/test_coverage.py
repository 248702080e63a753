"""Copies, agencies, outlets and bylines."""

from datetime import timedelta

import pytest

from pipeline.stories.copies import agency_of
from tests.support.news import NOON, article, demo_records, stored
from tests.support.stories import coverage

WIRE, OTHER = demo_records()[0]["text"], demo_records()[-1]["text"]
HOUR = timedelta(hours=1)


def test_a_trimmed_wire_copy_is_no_report_of_its_own():
    texts = {"a": WIRE, "b": "Local line.\n" + WIRE[:-150], "c": OTHER}
    found = coverage([stored(name, text=text) for name, text in texts.items()])
    assert [a.id for a in found.articles] == ["a", "c", "b"]
    assert (found.copy_of, found.size, found.outlets) == ((None, None, 0), 2, 3)


def test_the_first_whole_printing_stands_for_a_text():
    teaser = stored("a", text=WIRE[:300], partial=True, published=NOON - 2 * HOUR)
    found = coverage(
        [teaser, stored("b", text=WIRE), stored("c", text=WIRE, published=NOON - HOUR)]
    )
    assert [a.id for a in found.reports] == ["c"]


def test_reports_that_share_a_quotation_are_no_copies():
    quotation = " ".join(f"word{number}" for number in range(40))
    found = coverage([stored("a", text=WIRE + quotation), stored("b", text=OTHER + quotation)])
    assert found.size == 2


@pytest.mark.parametrize(
    ("hosts", "outlets"),
    [
        ("www.post.co.uk sport.post.co.uk herald.co.uk", 2),
        ("www.post.com www.post.co.uk", 1),
        ("post.com.au edition.post.com post.de", 1),
        ("post.ie post.co.uk", 2),
        ("ann.blogspot.com bob.blogspot.com", 2),
    ],
)
def test_the_domains_of_one_publisher_are_one_outlet(hosts, outlets):
    story = coverage([stored(host, url=f"https://{host}/dam") for host in hosts.split()])
    assert (story.size, story.outlets, len(story.byline(()))) == (outlets,) * 3


@pytest.mark.parametrize(
    ("text", "agency"),
    [
        ("VELMORA (AP) — {}", "AP"),
        ("Dam opens\nPORT OSSERY, Velmora, Dec 31 (Reuters) - {}", "Reuters"),
        ("(Reuters) -{}", "Reuters"),
        ("New Velmora, Aug 21 (PTI) {}", "PTI"),
        ("Velmora (dpa/lby) - {}", "dpa"),
        ("Velmora, 17 dic (EFE).- {}", "EFE"),
        ("By ANN LEE and BO DIAZ, Associated Press\n{}", "AP"),
        ("Updated at noon\nAFP\n{}", "AFP"),
        ("{}\nCopyright 2026 The Associated Press. All rights reserved.", "AP"),
        ("{}\nIt is open. (Reuters)", "Reuters"),
        ("{}\nAustralian Associated Press", "AAP"),
        ("{}", None),
        ("The dam is safe, its builder told Reuters.\n{}", None),
        ("It is safe, she told Agence France-Presse (AFP) - twice.\n{}", None),
        ("The dam on Monday. (AP Photo/Ann Lee)\n{}", None),
        ("Crowds at the dam on Monday (Reuters)\n{}", None),
        ("{}\nThe Associated Press contributed to this report.", None),
        ("{}\nThe figures were first reported by Reuters", None),
    ],
)
def test_an_agency_is_named_only_where_the_text_credits_it_as_author(text, agency):
    assert agency_of([article(text=text.format(OTHER))]) == agency


def test_one_printings_credit_holds_for_all_and_the_agencys_own_stands_first():
    early = stored("post", text=OTHER, published=NOON - HOUR)
    wire = stored("wire", url="https://apnews.com/dam", text=f"VELMORA (AP) — {OTHER}")
    story = coverage([early, wire, stored("herald", text="The dam opened.")], old={"post"})
    credits = {a.id: agency for a, agency in zip(story.articles, story.agencies, strict=True)}
    assert credits == {"post": "AP", "wire": "AP", "herald": None}
    assert {witness.report.source: witness.report.new for witness in story.independent} == {
        "wire": False,
        "herald": True,
    }


@pytest.mark.parametrize("quote", [{"late": 1}, {"early": -1}])
def test_of_two_printings_the_owners_choice_is_quoted(quote):
    early = stored("early", text=WIRE, published=NOON - HOUR)
    story = coverage([early, stored("late", text=WIRE)], quote=quote)
    assert [report.id for report in story.reports] == ["late"]


@pytest.mark.parametrize(
    ("quote", "byline"),
    [({}, "d b c a"), ({"a": 1}, "a d b c"), ({"d": -1}, "b c a d")],
)
def test_a_byline_names_the_owners_choice_then_those_quoted_then_news(quote, byline):
    titles = {"a": "A dam too far", "b": "Velmora opens its dam after ten years", "c": "", "d": ""}
    articles = [stored(name, title=title) for name, title in titles.items()]
    story = coverage(articles, kinds={"a": "opinion"}, quote=quote)
    assert story.byline([story.articles.index(articles[3])]) == tuple(byline.split())
