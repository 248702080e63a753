import pytest

from summarize.text import CUES, Statement, is_past, is_reply, is_usable, needs_context


@pytest.mark.parametrize(
    ("cue", "yes", "no"),
    [
        (needs_context, "“The wall is gone.”", "“The wall is gone,” Ada Quill said."),
        (is_reply, "Acme denied the claim.", "Quill was denied bail."),
        (is_past, "The wall collapsed.", "The wall stands."),
        (is_past, "The wall collapsed.", "The wall collapsed and is still down."),
        (CUES["informal"], "We saw the wall fall.", "Crews saw the wall fall."),
        (CUES["informal"], "Did the wall fall?", "The wall fell."),
        (is_usable, "The wall fell.", "It fell."),
        (is_usable, "The wall [of Varn] fell.", "The wall [of Varn fell."),
        (is_usable, "It was “a bad day” there.", "It was “a bad day“ there."),
    ],
)
def test_a_cue_tells_like_sentences_apart(cue, yes, no):
    assert cue(Statement.of(yes))
    assert not cue(Statement.of(no))
