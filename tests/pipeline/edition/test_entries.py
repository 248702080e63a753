import pytest

from pipeline.analysis import standalone_analyzer
from pipeline.edition.entries import openings_of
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
    article = StoredArticle(id="a", time=None, published=None, text=text, **fields)
    with standalone_analyzer() as analyzer:
        assert openings_of(analyzer, [article]) == [opening]
