"""The reports are fiction."""

import pytest

from summarize import Report

TITLE = "Government closes Varn port after crane collapse"
LEAD = "The government closed the port of Varn on Tuesday after a crane collapsed on its main quay."
FIND = (
    "Inspectors from Kessa Marine found 14 cracked bolts in a crane at Varn port during an audit."
)


@pytest.fixture
def only(tell):
    def only(*others):
        versions = tell([Report("Post", TITLE, f"{LEAD}\n{FIND}"), *others], words=15).versions
        return [(version.article, version.only) for version in versions if version.only]

    return only


def test_news_that_no_other_outlet_has_is_credited_to_its_own(only):
    assert only(Report("Sun", TITLE, LEAD)) == [(0, FIND)]


def test_it_is_not_claimed_if_another_has_it_however_far_down(only):
    filler = "\n".join(f"Crews swept pier {n} before noon." for n in range(100, 160))
    late = "Kessa Marine had warned of 14 bolts with cracks."
    assert only(Report("Sun", TITLE, f"{LEAD}\n{filler}\n{late}")) == []


def test_it_is_not_claimed_if_another_has_it_in_other_words(only):
    reworded = "A check of a crane at Varn port had revealed a dozen broken fastenings."
    assert only(Report("Sun", TITLE, f"{LEAD}\n{reworded}")) == []


@pytest.mark.parametrize(
    "others",
    [
        [],
        [Report("Post", TITLE, LEAD)],
        [Report("Sun", TITLE, LEAD), Report("Star", TITLE, LEAD, partial=True)],
        [Report("Sun", TITLE, LEAD), Report("Blatt", "Hafen zu", "Er ist zu.", language="de")],
    ],
    ids=["alone", "its own", "a teaser", "another language"],
)
def test_it_is_not_claimed_unless_all_other_outlets_could_be_read(only, others):
    assert only(*others) == []
