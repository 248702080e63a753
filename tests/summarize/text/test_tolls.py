import pytest

from summarize.text import Statement, quantities_in, tolls_of


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("more than 50 people", "70 people", True),
        ("more than 50 people", "45 people", False),
        ("at least 200 people", "260 people", True),
        ("at least 12 people", "13 people", False),
        ("about 50 people", "46 people", True),
        ("1,200 people", "1,234 people", True),
        ("10 people", "12 people", False),
    ],
)
def test_a_round_or_hedged_figure_agrees_with_an_exact_one(one, other, agree):
    (first,), (second,) = quantities_in(one), quantities_in(other)
    assert first.agrees_with(second) == second.agrees_with(first) == agree


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("A flood left one person dead.", ["dead"]),
        ("A flood left 12 dead residents say.", ["dead"]),
        ("A flood left 12 hurt residents say.", ["injured"]),
        ("At least 12 died doctors say.", ["dead"]),
        ("A flood killed 0 people.", []),
        ("He was killed 12 years after the war.", []),
        ("The frost killed 12% in a night.", []),
        ("Floods kill 2.5 people a day.", []),
        ("A flood killed two of the crew.", []),
    ],
)
def test_only_a_count_of_victims_is_a_toll(text, subjects):
    assert [claim.subject for claim in tolls_of(Statement.of(text))] == subjects
