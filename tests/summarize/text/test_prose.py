import pytest

from summarize import Report
from summarize.text.prose import paragraphs

LEAD = "The harbour wall at Port Ellin gave way on Monday."


def excerpt(text):
    return "\n".join(paragraphs(Report("Post", "Harbour wall gives way in storm.", text)))


@pytest.mark.parametrize(
    "dateline",
    [
        "PORT ELLIN, Varn (AP) — ",
        "PORT ELLIN -- ",
        "PORT ELLIN, Aug 4 (Reuters) - ",
        "Port Ellin: ",
        "Port Ellin [Varn] August 4 (VNA/TP): ",
        "(VNN)",
    ],
)
def test_datelines_are_cut(dateline):
    assert excerpt(dateline + LEAD) == LEAD


def test_an_aside_between_dashes_is_no_dateline():
    text = "Ana Ruiz — Port Ellin's mayor — resigned on Monday."
    assert excerpt(text) == text


@pytest.mark.parametrize(
    "furniture",
    [
        "Harbour wall gives way in storm.",
        "By Ana Ruiz and Tom Lind.",
        "Click here to get the app.",
        "Waves break over the wall. (Photo: Tom Lind)",
        "With your current subscription you can save articles.",
        "This page was updated 5 min ago.",
        "Most read in World news",
    ],
)
def test_furniture_is_left_out(furniture):
    assert excerpt(f"{furniture}\r\n{LEAD}") == LEAD
