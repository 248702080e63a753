"""Reads the examples of an owner's topic: a folder of texts, CSV or JSON Lines."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated

from pydantic import AliasChoices, BeforeValidator, Field

from categorize.owner import READ_CHARACTERS
from pipeline.analysis import MOST_EXAMPLES
from pipeline.intake import (
    MAX_TEXT,
    STANDARD_INPUT,
    Line,
    Record,
    Refusals,
    Text,
    read_records,
    read_whole,
)
from pipeline.runtime import UsageError
from pipeline.storage import Example

FEWEST_EXAMPLES = 5
TEXT_FILES = (".txt", ".md", ".text")
JSON_FILES = (".jsonl", ".ndjson", ".json")
TABLE_FILES = (".csv", ".tsv")
TITLE_COLUMNS = ("title", "headline")
TEXT_COLUMNS = ("text", "body", "content")
SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 20
LONGEST_TITLE = 200
YES = ("", "yes", "y", "true", "1", "1.0")


class ExampleRow(Record):
    title: Line = Field("", validation_alias=AliasChoices(*TITLE_COLUMNS))
    text: Text = Field("", validation_alias=AliasChoices(*TEXT_COLUMNS))
    label: Annotated[Line, BeforeValidator(lambda v: "" if v is None else str(v).lower())] = ""


def read_examples(paths: Sequence[Path], topic: str) -> list[Example]:
    """A row labelled `no`, or with another topic's name, is an example against the topic."""
    names = ", ".join(map(str, paths))
    examples: dict[Example, None] = {}
    for row in (row for path in paths for row in _rows(path)):
        text = " ".join(row.text.split())[:READ_CHARACTERS]
        if any(character.isalpha() for character in row.title + text):
            examples[Example(row.title, text, row.label in (*YES, topic))] = None
        if len(examples) > MOST_EXAMPLES:
            raise UsageError(f"{names}: over {MOST_EXAMPLES:,} examples. About 20 are enough.")
    count = sum(example.belongs for example in examples)
    if count < FEWEST_EXAMPLES:
        advice = (
            f'A row counts if its label is "yes", "{topic}" or empty'
            if count < len(examples)
            else "Give about 20, each with a title or a text"
        )
        raise UsageError(
            f"{names}: a topic needs {FEWEST_EXAMPLES} different examples, not {count}. {advice}."
        )
    return list(examples)


def _rows(path: Path) -> Iterator[ExampleRow]:
    kind = _kind(path)
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if file.is_file() and not hidden:
                yield from _rows(file) if _kind(file) else _skipped(file)
    elif kind in JSON_FILES or path == STANDARD_INPUT:
        yield from read_records(path, ExampleRow, Refusals())
    elif kind in TABLE_FILES:
        yield from _table(path)
    elif kind in TEXT_FILES:
        yield _text_file(path)
    elif path.exists():
        raise UsageError(f"{path} is not a folder, nor a .txt, .md, .csv, .tsv or .jsonl file.")
    else:
        raise UsageError(f"{path} does not exist. Check the path.")


def _kind(path: Path) -> str | None:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return suffix if suffix in TEXT_FILES + JSON_FILES + TABLE_FILES else None


def _skipped(path: Path) -> list[ExampleRow]:
    Refusals().add("other file", str(path), "it is not a .txt, .md, .csv, .tsv or .jsonl file")
    return []


def _decoded(path: Path) -> str:
    try:
        return read_whole(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def _text_file(path: Path) -> ExampleRow:
    first, *rest = _decoded(path)[:MAX_TEXT].strip().splitlines() or [""]
    if len(first) > LONGEST_TITLE:
        return ExampleRow(title="", text=" ".join([first, *rest]))
    return ExampleRow(title=first.lstrip("# "), text=" ".join(rest))


def _table(path: Path) -> Iterator[ExampleRow]:
    csv.field_size_limit(MAX_TEXT)
    content = _decoded(path)
    found = [(header, mark) for mark in SEPARATORS if (header := _header(content, mark))]
    if not found:
        raise UsageError(f'{path} has no header with a column "title" or "text". Add one.')
    header, mark = max(found, key=lambda pair: len(pair[0]))
    if twice := {name for name in header if name and header.count(name) > 1}:
        raise UsageError(f'{path} has two columns "{min(twice)}". Rename one.')
    reader = csv.reader(
        io.StringIO(content, ""), delimiter=mark, skipinitialspace=len(header) > 1, strict=True
    )
    begun = False
    try:
        for cells in reader:
            if _names(cells) == header:
                begun = True
            elif begun and any(cell.strip() for cell in cells):
                yield _table_row(header, cells, mark)
    except csv.Error as error:
        raise UsageError(
            f"{path}, line {reader.line_num}: {error}. Look for an unpaired quotation mark."
        ) from None
    except ValueError as error:
        raise UsageError(f"{path}, line {reader.line_num}: {error}.") from None


def _header(content: str, mark: str) -> list[str] | None:
    """The first row that names a column of ours. A title or notes may stand above it."""
    for line in islice(io.StringIO(content, None), ROWS_ABOVE_HEADER):
        names = _names(next(csv.reader([line[:10_000]], delimiter=mark, skipinitialspace=True), []))
        if set(names) & {*TITLE_COLUMNS, *TEXT_COLUMNS}:
            return names
    return None


def _names(cells: Sequence[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _table_row(header: Sequence[str], cells: Sequence[str], mark: str) -> ExampleRow:
    if len(header) == 1:
        cells = [mark.join(cells)]
    if any(cell.strip() for cell in cells[len(header) :]):
        raise ValueError(
            f"it has {len(cells)} cells, and the header {len(header)}. "
            f"Put quotation marks around a text that holds {mark!r}"
        )
    return ExampleRow.model_validate(dict(zip(header, cells, strict=False)))
