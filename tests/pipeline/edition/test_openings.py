import pytest

from pipeline.edition.openings import opening_of
from pipeline.records import StoredArticle

FIRST = "Gov. Ada Quill opened the new dam on Monday."


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        (f"{FIRST} It holds the Arn.", FIRST),
        (f"Dam opens at last\nSign up for our free newsletter today.\nLIMA (AP) — {FIRST}", FIRST),
        ("It " + "ran and " * 60 + "stopped.", ""),
        ("", ""),
    ],
)
def test_the_opening_is_the_first_sentence_of_the_report_itself(text, opening):
    fields = {"url": "https://post.example/dam", "source": "Post", "title": "Dam opens at last"}
    assert (
        opening_of(StoredArticle(id="a", time=None, published=None, text=text, **fields)) == opening
    )
