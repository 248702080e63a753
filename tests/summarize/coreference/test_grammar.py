"""The sentences are fiction."""

import pytest

from summarize.coreference.grammar import is_caption, is_complete, loose_mentions


@pytest.mark.parametrize(
    ("text", "loose"),
    [
        ("Ada Quill said she was tired.", []),
        ("The Orrin company said he was wrong.", ["he"]),
        ("China said he was wrong.", ["he"]),
        ("NASA said he was wrong.", ["he"]),
        ("Farmers told Boeing that he was wrong.", ["he"]),
        ("After an error by Ada Quill, she left.", ["she"]),
        ("When she left, Ada Quill wept.", ["she"]),
        ("In her first speech, a mayor wept.", ["her"]),
        ("Her critics thanked Ada Quill.", ["Her"]),
        ("They said they were tired.", ["They", "they"]),
        ("On Monday its price fell.", ["its"]),
        ("A ruling came, but the ruling was ignored.", []),
        ("The Senate voted.", []),
        ("Rain fell this week.", []),
        ("The government fell.", []),
        ("Peace was the plan.", []),
        ("The ruling on fish angered farmers.", []),
        ("The ruling on Monday angered farmers.", ["The ruling on Monday"]),
        ("Farmers hated the ruling, which was long.", ["the ruling, which was long"]),
        ("The ruling and a storm angered farmers.", ["The ruling"]),
    ],
)
def test_a_mention_is_loose_unless_its_sentence_explains_it(models, text, loose):
    assert [mention.span.text for mention in loose_mentions(*models.parse([text]))] == loose


@pytest.mark.parametrize(
    ("text", "position", "expected"),
    [
        ("Farmers carry a pipe in Ohio.", 3, True),
        ("Farmers carry a pipe in Ohio.", 0, False),
        ("Farmers carry a pipe in Ohio on May 2, 2026.", 0, True),
        ("Farmers need a pipe in Ohio.", 3, False),
        ("Farmers try to carry a pipe in Ohio.", 3, False),
    ],
)
def test_a_caption_tells_an_action_in_the_present(models, text, position, expected):
    assert is_caption(*models.parse([text]), position) == expected


@pytest.mark.parametrize(
    "text", ["Tom Lind has said on Monday.", "Tom Lind, who leads a union, said on Monday."]
)
def test_a_verb_of_speech_needs_what_was_said(models, text):
    assert not is_complete(*models.parse([text]))
