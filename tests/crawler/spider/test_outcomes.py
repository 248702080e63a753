"""Archives of earlier releases hold these notes, so they must not change."""

from datetime import UTC, datetime

import pytest

from crawler.spider.outcomes import Accepted, OtherLanguage, Refused, TooOld, read_outcome

URL = "https://post.example/dam"


@pytest.mark.parametrize(
    ("outcome", "notes"),
    [
        (Accepted(URL), {"article": URL}),
        (
            Accepted(URL, Refused("no answer in time", "Wait"), retry=True),
            {"article": URL, "stand-in": "no answer in time", "advice": "Wait", "retry": ""},
        ),
        (TooOld(datetime(2019, 3, 4, tzinfo=UTC)), {"old": "2019-03-04T00:00:00+00:00"}),
        (OtherLanguage("de"), {"language": "de"}),
        (Refused("HTTP 404", "Look again"), {"refused": "HTTP 404", "advice": "Look again"}),
        (Refused("index page", retry=True), {"refused": "index page", "retry": ""}),
    ],
)
def test_an_outcome_is_noted_in_the_stored_format(outcome, notes):
    assert outcome.notes() == notes
    assert read_outcome(notes) == outcome
