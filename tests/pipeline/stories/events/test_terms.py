import pytest

from pipeline.stories.events.terms import stems


@pytest.mark.parametrize("words", ["planes plans", "news new", "stares stars", "wines wins"])
def test_different_words_keep_different_stems(words):
    assert len(set(stems(words))) == 2


@pytest.mark.parametrize("words", ["plan Plans planned planning", "city cities", "dies died dying"])
def test_the_forms_of_a_word_share_a_stem(words):
    assert len(set(stems(words))) == 1


def test_figures_are_kept_and_function_words_are_dropped():
    assert stems("The two floods of 1,200 and 3.5") == ["2", "flood", "1200", "3.5"]
