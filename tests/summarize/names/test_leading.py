"""The reports are fiction."""

import pytest

from summarize import Report
from summarize.names import story_names


def names(*texts, language="en"):
    reports = [Report("Varn Post", "", text, language=language) for text in texts]
    return set(story_names(reports, lambda name, report: name == report.source))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A dam was opened by Ann Lee, and then Lee said a few words.", {"Ann Lee"}),
        ("A dam was opened by the mayor, as the Varn Post said.", set()),
        ("They read the Bill, and passed the bill when the bill was paid.", set()),
        ("Dam Opens Near Kessa, Farmers Say\nA dam opened in Varn.", {"Varn"}),
        ("Farmers said that a dam opened on Monday.", set()),
        ("A dam was shut by a Kessa court.", set()),
        ("They called it a DISASTER, and left.", set()),
        ("They sang the Long Wet Grey Varn Song, and went home in the rain.", set()),
        ("A dam opened in Japan, to the joy of the Japanese.", {"Japan"}),
        ("A dam opened in Japan, to the joy of the Chinese.", {"Japan", "Chinese"}),
        ("A dam opened in Varn, and another in Varnbosch.", {"Varn", "Varnbosch"}),
        ("It rained in Varn, in Varn, in Varn and also in Varn City.", {"Varn", "Varn City"}),
        ("It rained in Kessa, and in Varn City.", {"Kessa", "Varn City"}),
        ("It rained in Varn, and at the Royal Bank of Varn.", {"Varn", "Royal Bank of Varn"}),
    ],
)
def test_a_name_is_a_noun_with_a_capital_in_its_fullest_form(text, expected):
    assert names(text) == expected


def test_in_another_language_a_name_must_recur_and_be_no_date():
    texts = "Es regnet am Montag in Varn und in Kessa sehr", "Es schneit am Montag in Varn so sehr"
    assert names(*texts, language="de") == {"Varn"}


def test_a_common_noun_of_another_language_is_no_name():
    assert names(*["Hoy votan la reforma en Varn de nuevo"] * 2, language="es") == {"Varn"}


@pytest.mark.parametrize(("usual", "rare"), [("Japanese", "Japan"), ("Congress", "Youth Congress")])
def test_a_rare_name_does_not_take_in_a_usual_one(usual, rare):
    texts = [f"They met the {usual}, and the {usual}, and the {usual}, too."] * 5
    assert names(*texts, f"They met the {rare}, too.") == {usual, rare}
