"""The files from which an owner's topic is learned."""

import csv
import io
import json

import pytest

from pipeline.runtime.errors import UsageError
from pipeline.storage import open_lessons
from pipeline.storage.lessons import Example
from pipeline.teaching.examples import read_examples
from pipeline.teaching.training import topic_named

ROWS = [(f"Bees, part {n}", f'Hive {n} said "buzz"; then, silence.\nCafé') for n in range(6)]
CLEAN = [Example(title, " ".join(text.split())) for title, text in ROWS]


def table(header=("title", "text"), rows=ROWS, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([header, *rows])
    return file.getvalue()


def read(folder, content, name="examples.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_examples([folder / name], "bees")


@pytest.mark.parametrize(
    "content",
    [
        table(),
        table(lineterminator="\n"),
        table(lineterminator="\r", quoting=csv.QUOTE_ALL),
        "\ufeff" + table(),
        "sep=;\n" + table(delimiter=";"),
        table(delimiter="\t"),
        table(header=(" Headline ", "BODY")),
        "My examples, 2026\n\n" + table() + ",\n\n",
        table() + table(),
        table(("id", "text", "title", ""), [(1, text, title, "") for title, text in ROWS]),
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    assert read(tmp_path, content) == CLEAN


def test_json_lines_and_a_folder_give_the_same(tmp_path):
    lines = "".join(json.dumps({"Title": title, "text": text}) + "\r\n" for title, text in ROWS)
    assert read(tmp_path, lines, "examples.JSONL") == CLEAN
    folder = tmp_path / "texts"
    folder.mkdir()
    for number, (title, text) in enumerate(ROWS):
        (folder / f"{number}.md").write_text(f"\ufeff\n# {title}\r\n\r\n{text}", encoding="utf-8")
    (folder / ".DS_Store").write_bytes(b"\xff")
    (folder / "photo.jpg").write_bytes(b"\xff")
    assert read_examples([folder], "bees") == CLEAN


def test_a_single_column_needs_no_quotation_marks(tmp_path):
    examples = read(tmp_path, "text\n" + "".join(f"Bees, {n}; honey\n" for n in range(5)))
    assert examples[4] == Example("", "Bees, 4; honey")


def test_a_label_sets_a_row_against_the_topic(tmp_path):
    labels = ["Yes", "bees", "", "TRUE", "1", "no"]
    rows = [(*row, label) for row, label in zip(ROWS, labels, strict=True)]
    examples = read(tmp_path, table(("title", "text", "label"), rows))
    assert [example.belongs for example in examples] == [True] * 5 + [False]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (table(header=("a", "b")), "no header"),
        (table(header=("text", "text")), 'two columns "text"'),
        (table() + "Bees,one,two\n", "line 14: it has 3 cells"),
        (table() + 'Bees,"open\nBees,more\n', "unpaired quotation mark"),
        (table().encode("cp1252"), "not UTF-8"),
        (table(rows=ROWS[:2] * 9), "5 different examples, not 2"),
        (table(("title", "text", "label"), [(*row, "wasps") for row in ROWS]), "label is"),
        (table(rows=[(f"Bees {n}", "") for n in range(1001)]), "over 1,000"),
    ],
)
def test_a_wrong_table_names_the_cause(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        read(tmp_path, content)


def test_topic_names():
    assert topic_named("  Urban  Bees ") == "Urban Bees"
    assert topic_named("Crime", taught=["crime"]) == "Crime"  # Or it could not be removed.
    for name in (
        "",
        "Sports",
        "Floods",
        "CRIME",
        "World",
        "u.s.",
        "../up",
        "<b>",
        "a: b",
        "x" * 41,
    ):
        with pytest.raises(UsageError):
            topic_named(name)


def test_a_topic_keeps_its_last_spelling_and_is_one_topic_in_any_case(tmp_path):
    with open_lessons(tmp_path, create=True) as store:
        for name in ("österreich", "ÖSTERREICH", "US-China"):
            store.add_training(name, "basis", b"weights")
        assert store.topics() == ["us-china", "österreich"]
        store.add_training("us-china", "basis", None)
        assert store.spellings() == {"österreich": "ÖSTERREICH"}
