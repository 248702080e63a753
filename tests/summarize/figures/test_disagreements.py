from dataclasses import replace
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


def course(reports, headline=""):
    """How the toll went, its figures, and which reports open with an outdated one."""
    agreement = Agreement(reports, headline)
    result = Disputes(agreement)
    (found,) = result.found
    outdated = [n for n, own in enumerate(agreement.statements) if result.is_outdated(own[0])]
    return found.course, [figure.text.split()[0] for figure in found.figures], outdated


def tolls(*counts, **fields):
    return [
        report(n, f"A flood killed {count} people.", **fields) for n, count in enumerate(counts)
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("A storm killed 28 people in Peru.", "The mayor confirmed nine other deaths."),
        ("A storm killed 28 people in Peru.", "A storm killed a further 15 people."),
        ("A storm killed 28 people in Peru.", "A storm killed 50 people across the Andes."),
        ("A storm killed 28 people in Peru.", "A storm killed 50 people in Peru and Chile."),
        ("It killed 28 people in Peru.", "It killed 30 people in Chile. It hit Chile and Peru."),
        ("Peru reported 19 deaths.", "In Chile, 30 people died. It hit Peru, Chile and Bolivia."),
        ("A raid killed six people on Monday.", "A raid killed nine people on Tuesday."),
        ("A flood killed 12 people, with 10 found in a bus.", "A flood killed 10 people."),
    ],
)
def test_figures_of_different_things_are_not_compared(one, other):
    assert disputes(one, other) == {}


def test_a_town_and_its_country_are_one_place():
    assert disputes("A flood killed 28 people in Cusco.", "A flood killed 25 people in Peru.")


def test_a_rising_toll_is_an_update_though_most_reports_lag():
    assert course(tolls(12, 12, 20, 12)) == ("updated", ["12", "20"], [0, 1, 3])


def test_what_is_called_the_toll_may_rise_steeply():
    late = report(9, "The death toll from the flood rose to 800 on Tuesday, up from 20.")
    assert course([late, *tolls(20)]) == ("updated", ["20", "800"], [1])


def test_a_toll_that_falls_unexplained_is_in_dispute_and_the_headline_decides():
    assert course(tolls(10, 20, 19, 19)) == ("disputed", ["20", "19"], [0, 1])
    assert course(tolls(20, 19, 19), "Flood kills 20")[2] == [1, 2]


def test_undated_figures_are_in_dispute():
    assert course([replace(each, published=None) for each in tolls(12, 15)])[0] == "disputed"


@pytest.mark.parametrize(
    "text",
    [
        "Police revised the death toll from the flood down to nine from 12 on Tuesday.",
        "Police lowered the toll to nine.",
        "The flood killed nine people, police said, correcting an earlier count.",
        "The flood killed nine people. Three victims had been counted twice.",
        "The flood killed nine people, not 12 as first reported.",
    ],
)
def test_a_correction_wins_over_the_majority_the_headline_and_late_copies(text):
    reports = [*tolls(12, 12), report(5, text), report(7, "A flood killed 12 people.")]
    assert course(reports, "Flood kills 12") == ("corrected", ["12", "nine"], [0, 1, 3])


def test_a_title_can_be_outdated():
    old, new = tolls(12, 20)
    agreement = Agreement([replace(old, title="Twelve killed in flood"), new])
    assert list(map(Disputes(agreement).is_outdated, agreement.titles)) == [True, False]


def test_an_outlet_does_not_dispute_itself():
    assert course(tolls(14, 13, publisher="post")) == ("updated", ["14", "13"], [0])


def test_the_missing_may_fall():
    reports = [report(n, f"After a flood {30 - 5 * n} people are missing.") for n in (0, 1)]
    assert course(reports) == ("updated", ["30", "25"], [0])


def test_figures_of_earlier_nights_alone_are_not_shown():
    assert Disputes(Agreement([*tolls(12, 15, new=False), report(9, "Aid came.")])).found == []


@given(st.lists(st.integers(10, 39), min_size=2, max_size=4, unique=True), st.randoms())
def test_figures_stand_in_order_of_time_and_one_report_stands(counts, random):
    reports = tolls(*counts)
    random.shuffle(reports)
    kind, figures, outdated = course(reports)
    assert figures == [str(count) for count in counts if str(count) in figures]
    assert (kind == "updated") == (counts == sorted(counts))
    assert len(outdated) == len(counts) - 1


def test_a_title_that_lags_behind_its_own_text_is_outdated():
    lagging = replace(report(1, "A flood in Peru killed 15 people."), title="Peru flood kills 12")
    agreement = Agreement([lagging, report(2, "A flood in Peru killed 15 people.")])
    assert [Disputes(agreement).is_outdated(title) for title in agreement.titles] == [True, False]
