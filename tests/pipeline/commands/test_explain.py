"""`label --explain`, and the publisher's filing as evidence."""

import json

from typer.testing import CliRunner

from pipeline.commands.cli import app
from tests.support.commands import json_lines
from tests.support.lessons import BEES

FLOOD = {
    "id": 1,
    "title": "Floods swamp towns in Kentucky",
    "text": "Rivers burst their banks on Tuesday, and thousands fled the water.",
}


def call(folder, *arguments):
    words = [*map(str, arguments), "--data", str(folder / "data")]
    done = CliRunner().invoke(app, words, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def explained(folder, *records):
    (folder / "in.jsonl").write_text(json_lines(records))
    return list(
        map(json.loads, call(folder, "label", "--explain", folder / "in.jsonl").splitlines())
    )


def test_each_label_comes_with_its_words_and_is_unchanged(tmp_path):
    answer, empty = explained(tmp_path, FLOOD, {"id": 2})
    words = answer.pop("words")
    assert answer == json.loads(call(tmp_path, "label", tmp_path / "in.jsonl").splitlines()[0])
    assert words["section"]["us"][0] == "Kentucky"
    assert list(words["topics"]) == answer["topics"]
    assert words["topics"]["flood"][0] == words["event"]["disaster"][0] == "floods"
    assert empty["words"]["event"] == {empty["event"]: []}


def test_the_publishers_filing_is_read_and_named(tmp_path):
    vague = {"id": 1, "title": "A new season begins"}
    by_address, by_feed = explained(
        tmp_path,
        vague | {"url": "https://post.example/sport/season", "categories": None},
        vague | {"categories": "Television"},
    )
    assert by_address["words"]["section"]["sports"][0] == "filed under sports"
    assert by_feed["words"]["section"]["entertainment"][0] == "filed under entertainment"


def test_an_owners_topic_gives_its_own_words(tmp_path):
    *examples, unseen = [{"id": 0, "title": one.title, "text": one.text} for one in BEES]
    (tmp_path / "bees.jsonl").write_text(json_lines(examples))
    call(tmp_path, "train", "--topic", "apiary", tmp_path / "bees.jsonl")
    bees, flood = explained(tmp_path, unseen, FLOOD)
    assert set(bees["words"]["topics"]["apiary"][:3]) == {"beekeepers", "bees", "hives"}
    assert "apiary" not in flood["words"]["topics"]
