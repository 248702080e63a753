import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarize.text.sentences import is_whole, sentence_spans


def sentences_of(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Okoro met Gov. J.B. Lind on Aug. 4.", "They spoke for an hour."],
        ["The U.S. Navy left at 5 p.m. Monday.", "It sailed to the U.K.", "The crew rested."],
        ["“We lost it. All of it,” the miller said.", "Nobody was hurt."],
        ["Zing! Mobile bought Yahoo! Japan.", "Why Japan?", "The price was low."],
        ["Asst. Commissioner Marsh met Assoc. Prof. Lind at Intl. House.", "Both left."],
        ['A 36" pipe burst.', 'It was "one of 36".', "Nobody was hurt."],
        ["“Is it over?” Ana Ruiz asked on Monday.", "Nobody knew."],
        ["“Is it over?”", "Nobody knew."],
        ["She cried “It is over.”", "Ana Ruiz said nothing."],
        ["Was it over?", "Ana Ruiz said no."],
        ['She said: "It is over."', "Shares fell 3.5 percent."],
    ],
)
def test_sentences_survive_abbreviations_and_quotations(expected):
    assert sentences_of(" ".join(expected)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "“The wall gave way.",
        "The wall gave way,” she said.",
        "'The wall gave way.",
        "The wall gave...",
        "The wall gave way",
        "and the wall gave way.",
        "The wall (built in 1901 gave way.",
    ],
)
def test_fragments_are_not_whole(text):
    assert not is_whole(text)


def test_a_blank_paragraph_has_no_sentence():
    assert sentences_of(" ") == []


@given(st.text(alphabet='Ab .!"“”1', max_size=60))
def test_splitting_loses_nothing(text):
    assert "".join(sentences_of(text)).replace(" ", "") == text.replace(" ", "")
