import pytest

from summarize.text import terms


@pytest.mark.parametrize("words", ["planes plans", "news new", "wines wins", "cares cars"])
def test_different_words_have_different_stems(words):
    one, other = terms(words)
    assert one != other


@pytest.mark.parametrize(
    "words", ["ban bans banned", "plane planes", "die dies died dying", "six 6", "1,200 1200"]
)
def test_forms_of_a_word_have_one_stem(words):
    assert len(set(terms(words))) == 1
