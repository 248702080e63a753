from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarize import Report
from summarize.figures.disagreements import Disputes
from summarize.text import Agreement


def report(number, text, **fields):
    published = datetime(2026, 1, 1, number, tzinfo=UTC)
    return Report(f"Outlet {number}", "Flood in Peru", text, published, **fields)


def disputes(*texts):
    found = Disputes(Agreement([report(n, text) for n, text in enumerate(texts)])).found
    return {each.subject: {figure.text for figure in each.figures} for each in found}


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("killed 12 people", "left 15 dead", {"dead": {"12 people", "15"}}),
        ("injured forty people", "injured 55 people", {"injured": {"forty people", "55 people"}}),
        ("killed twelve people", "killed 12 people", {}),
        ("killed more than 50 people", "killed 51 people", {}),
        ("killed 12 people", "injured 15 people", {}),
        ("killed 12 people", "killed 10 tourists", {}),
        ("killed 12 people", "killed 15 people in 2019", {}),
        ("killed 12 people", "killed 900 people", {}),
    ],
)
def test_only_rival_figures_for_one_thing_differ(one, other, expected):
    assert disputes(f"A flood in Peru {one}.", f"A flood in Peru {other}.") == expected


def test_sums_differ_among_the_same_words():
    text = "The Peru flood caused damage costing ${} million overall, the insurers estimated."
    assert disputes(text.format(340), text.format(410)) == {"sum": {"$340 million", "$410 million"}}


def test_an_outlet_that_updates_its_toll_does_not_dispute_itself():
    reports = [report(n, f"A flood killed {12 + n} people.", publisher="post") for n in (1, 2)]
    assert Disputes(Agreement(reports)).found == []


def test_yesterdays_toll_is_out_of_date_and_no_rival():
    reports = [report(n, "A flood in Peru killed 64 people.", new=False) for n in range(5)]
    agreement = Agreement([*reports, report(9, "A flood in Peru killed 112 people.")])
    result = Disputes(agreement)
    assert result.found == []
    assert [result.is_outdated(own[0]) for own in agreement.statements] == [True] * 5 + [False]


@given(st.lists(st.integers(10, 39), min_size=1, max_size=4))
def test_every_toll_is_shown_once_if_any_differ(tolls):
    expected = {"dead": {f"{toll} people" for toll in tolls}} if len(set(tolls)) > 1 else {}
    assert disputes(*(f"A flood in Peru killed {toll} people." for toll in tolls)) == expected
