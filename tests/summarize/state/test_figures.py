from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarize import Report
from summarize.state.figures import is_outdated, tolls_in
from summarize.text import Agreement, Statement


def report(number, text, **fields):
    published = datetime(2026, 1, 1, number, tzinfo=UTC)
    return Report(f"Outlet {number}", "Flood in Peru", text, published, **fields)


def rivals(*texts):
    tolls = tolls_in(Agreement.of([report(n, text) for n, text in enumerate(texts)]))
    return {toll.subject: {*toll.current, *toll.passed} for toll in tolls}


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("killed 12 people", "left 15 dead", {"dead": {12, 15}}),
        ("injured forty people", "injured 55 people", {"injured": {40, 55}}),
        ("killed twelve people", "killed 12 people", {}),
        ("killed more than 50 people", "killed 51 people", {}),
        ("killed 12 people", "injured 15 people", {}),
        ("killed 12 people", "killed 10 tourists", {}),
        ("killed 12 people", "killed 15 people in 2019", {}),
        ("killed 12 people", "killed 900 people", {}),
    ],
)
def test_only_rival_figures_for_one_thing_differ(one, other, expected):
    assert rivals(f"A flood in Peru {one}.", f"A flood in Peru {other}.") == expected


def course(reports):
    """The box's course and figures, if it has one, and the reports that open with an old toll."""
    agreement = Agreement.of(reports)
    (toll,) = tolls_in(agreement)
    outdated = [
        n for n, statements in enumerate(agreement.statements) if is_outdated(statements[0], [toll])
    ]
    if toll.course is None:
        return outdated
    return toll.course.course, [each.text.split()[0] for each in toll.course.figures], outdated


def outdated_titles(*reports):
    agreement = Agreement.of(reports)
    return [is_outdated(title, tolls_in(agreement)) for title in agreement.titles]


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
        ("A flood killed 10 people.", "A flood killed 12 people, with 10 found in a bus."),
        ("A flood killed 12 people. A flood killed 15 people.", "A flood hit a town."),
        ("A storm killed 28 people.", "Rain fell all day. " * 4 + "A crash killed 20 people."),
        ("A raid killed six people on Monday.", "A raid killed nine people on Tuesday."),
        ("A flood killed 12 people, with 10 found in a bus.", "A flood killed 10 people."),
    ],
)
def test_figures_of_different_things_are_not_compared(one, other):
    assert rivals(one, other) == {}


def test_a_town_and_its_country_are_one_place():
    assert rivals("A flood killed 28 people in Cusco.", "A flood killed 25 people in Peru.")


def test_a_higher_toll_stands_though_most_reports_lag_but_has_no_box_unless_it_is_said_to_rise():
    assert course(tolls(12, 12, 20, 12)) == [0, 1, 3]


def test_what_is_called_the_toll_may_rise_steeply():
    late = report(9, "The death toll from the flood rose to 800 on Tuesday, up from 20.")
    assert course([late, *tolls(20)]) == ("updated", ["20", "800"], [1])


def test_a_toll_that_falls_unexplained_is_decided_by_the_outlets_and_has_no_box():
    assert course(tolls(10, 20, 19, 19)) == [0, 1]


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
def test_a_correction_wins_over_the_majority_and_late_copies(text):
    reports = [*tolls(12, 12), report(5, text), report(7, "A flood killed 12 people.")]
    assert course(reports) == ("corrected", ["12", "nine"], [0, 1, 3])


def test_a_title_can_be_outdated():
    old, new = tolls(12, 20)
    assert outdated_titles(replace(old, title="Twelve killed in flood"), new) == [True, False]


def test_an_outlets_later_figure_replaces_its_own():
    assert course(tolls(14, 13, publisher="post")) == [0]


def test_the_missing_may_fall():
    reports = [report(n, f"After a flood {30 - 5 * n} people are missing.") for n in (0, 1)]
    assert course(reports) == [0]


@given(st.lists(st.integers(10, 39), min_size=2, max_size=4, unique=True), st.randoms())
def test_one_report_stands_whatever_their_order(counts, random):
    reports = tolls(*counts)
    shuffled = random.sample(reports, len(reports))
    assert {shuffled[n] for n in course(shuffled)} == {reports[n] for n in course(reports)}
    assert len(course(reports)) == len(counts) - 1


def test_a_title_that_lags_behind_its_own_text_is_outdated():
    lagging = replace(report(1, "A flood in Peru killed 15 people."), title="Peru flood kills 12")
    assert outdated_titles(lagging, report(2, lagging.text)) == [True, False]


@pytest.mark.parametrize(("words", "boxes"), [(100, 1), (5, 0)])
def test_a_box_explains_only_a_figure_that_was_printed(tell, words, boxes):
    lead = "Rescuers searched the flooded valleys of Peru for survivors on Tuesday."
    toll = "The death toll from the flood in Peru rose to 30 on Tuesday, officials said."
    found = tell([*tolls(20), report(9, f"{lead} {toll}")], words=words)
    assert len(found.disagreements) == boxes


def test_a_toll_in_another_language_is_not_read():
    assert tolls_in(Agreement.of(tolls(12, 20, language="de"))) == ()


def test_an_old_figure_is_outdated_only_for_its_own_subject():
    found = tolls_in(Agreement.of(tolls(12, 20)))
    assert not is_outdated(Statement.of("A flood injured 12 people."), found)


@pytest.mark.parametrize("title", ["Flood kills 25", "Flood kills more than 18", "Crash kills 2"])
def test_a_title_lags_only_with_a_lower_figure_for_the_same_toll(title):
    first, second = tolls(20, 20)
    assert outdated_titles(replace(first, title=title), second) == [False, False]


def test_figures_that_agree_are_one_count_wherever_they_are_placed():
    texts = [f"A raid killed six people on {day}." for day in ("Monday", "Tuesday")]
    reports = [report(n, text) for n, text in enumerate([*texts, "A raid killed five people."])]
    assert course([replace(each, published=None) for each in reports]) == [2]


def test_a_higher_toll_of_the_same_hour_does_not_overtake_most_outlets():
    assert course([replace(each, published=None) for each in tolls(12, 12, 20)]) == [2]


def test_tonights_outlets_decide_a_toll_that_falls():
    assert course([*tolls(20, 20, new=False), report(5, "A flood killed 19 people.")]) == [0, 1]


def test_a_correction_of_another_toll_corrects_nothing():
    late = report(5, "A flood killed nine people. Police revised the count to 30 injured.")
    assert course([*tolls(12, 12), late]) == [2]


def test_a_printed_toll_has_no_box_unless_it_is_said_to_have_changed(tell):
    assert tell(tolls(12, 20)).disagreements == ()
