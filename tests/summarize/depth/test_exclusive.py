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


@pytest.mark.parametrize(
    ("words", "others"),
    [
        ("14 cracked", "many cracked"),
        ("from Kessa Marine", "from harbour insurers"),
        (FIND, "On Tuesday Kessa Marine found 14 bolts at Varn port."),
        ("in a crane at Varn port", "in Varn ferries"),
        ("cracked bolts", "“cracked” bolts"),
        ("during an audit", "during an audit yesterday"),
        ("an audit", "the audit"),
        ("Inspectors from", "But inspectors from"),
        ("found", "find"),
    ],
)
def test_it_needs_figures_and_names_of_its_own_and_must_stand_as_news(tell, words, others):
    text = f"{LEAD}\n{FIND.replace(words, others)}"
    reports = [Report("Post", TITLE, text), Report("Sun", TITLE, LEAD), Report("Star", TITLE, LEAD)]
    assert not any(version.only for version in tell(reports, words=15).versions)


@pytest.mark.parametrize("fields", [{"kind": "opinion"}, {"current": False}])
def test_it_is_taken_only_from_news_of_the_latest_state(tell, fields):
    reports = [Report("Post", TITLE, f"{LEAD}\n{FIND}", **fields), Report("Sun", TITLE, LEAD)]
    assert not any(version.only for version in tell(reports, words=15).versions)


def test_it_does_not_repeat_the_summary(tell, sure):
    reports = [Report("Post", TITLE, f"{LEAD}\n{FIND}"), Report("Sun", TITLE, LEAD)]
    found = tell(reports, rankers=sure(flawed=-1, key=1))
    assert found.summary[-1].text == FIND
    assert not any(version.only for version in found.versions)


def test_sentences_that_lean_on_others_do_not_use_up_the_tries(tell):
    leaning = [f"But {FIND.replace('14', number)}" for number in ("15", "16")]
    reports = [Report("Post", TITLE, "\n".join([LEAD, *leaning, FIND])), Report("Sun", TITLE, LEAD)]
    assert FIND in {version.only for version in tell(reports, words=15).versions}
