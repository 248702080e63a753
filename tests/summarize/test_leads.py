import pytest

from summarize import Report, excerpts

LEAD = "The harbour wall at Port Ellin gave way on Monday."


def excerpt(text):
    return excerpts([Report("Post", "Harbour wall gives way in storm.", text)])[0]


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


def test_opinion_is_read_only_when_there_is_no_news():
    column = Report("Post", "A disgrace", LEAD, opinion=True)
    assert excerpts([column, Report("Sun", "Wall falls", LEAD)]) == ["", LEAD]
    assert excerpts([column]) == [LEAD]


@pytest.mark.parametrize(("count", "most"), [(1, 260), (500, 1250)])
def test_the_words_to_parse_are_bounded(count, most):
    text = " ".join(f"Boat number {n} was lost at sea that night." for n in range(2000))
    texts = excerpts([Report("Post", "Boats lost", text)] * count)
    assert len(texts) == count
    assert 0.8 * most < len(" ".join(texts).split()) <= most
    assert texts[0].endswith("that night.")
