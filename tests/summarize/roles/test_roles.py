"""The article is fiction."""

import json

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from pipeline.commands.cli import app
from summarize.roles import ROLES, role_chances

TITLE = "Port of Varn closed after crane collapse"
ARTICLE = {
    "The port of Varn was closed on Tuesday after a crane collapsed on its main quay.": "main",
    "The port handles about 40 percent of the country's grain exports.": "context",
    "In May 2011, and again two years ago, fires had killed workers at the docks.": "background",
    '"This is a disgrace, and I think we all deserve better," Ada Quill said.': "reaction",
    "The port is expected to reopen next week, and repairs will begin soon.": "outlook",
    "Reporting by Tom Vale; Editing by Ida Moss": "none",
}


def roles(folder, *records):
    (folder / "in").write_text("\n".join(map(json.dumps, records)))
    done = CliRunner().invoke(app, ["roles", str(folder / "in")], catch_exceptions=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_sentence_gets_its_role_and_only_the_parts_of_a_page_are_shown(tmp_path):
    (answer,) = roles(tmp_path, {"id": 1, "title": TITLE, "sentences": list(ARTICLE)})
    assert answer["roles"] == list(ARTICLE.values())
    assert answer["shown"] == [False, False, True, True, True, False]


def test_another_language_has_no_roles_and_an_overlong_article_is_refused(tmp_path):
    german = [
        "Der Hafen wurde am Dienstag nach dem Einsturz eines Krans geschlossen.",
        "Im Jahr 2011 waren bei einem Brand im Hafen drei Arbeiter ums Leben gekommen.",
    ]
    found = roles(
        tmp_path, *({"id": 1, "sentences": each} for each in (german, ["Yes."] * 2001, []))
    )
    assert found == [
        {"id": 1, "roles": ["none", "none"], "shown": [False, False]},
        {"id": 1, "roles": [], "shown": []},
    ]


@given(st.text(max_size=20), st.lists(st.text(max_size=40), max_size=5))
def test_any_sentences_get_chances_that_sum_to_one(title, sentences):
    chances = role_chances(title, sentences)
    assert chances.shape == (len(sentences), len(ROLES))
    assert np.allclose(chances.sum(axis=1), 1)
