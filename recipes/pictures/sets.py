"""The labelled pictures and captions that the picture weights are fitted and measured on."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from categorize.pictures import KINDS
from recipes.inputs import LABELLED, Record, read_records

CROSS_VALIDATED = ("captions", "photos", "scenes")
# Its terms are non-commercial, so it is measured and never learned from.
ONLY_MEASURED = "crisis"
FICTION = "fiction"
EXAMPLES = LABELLED / "pictures"
FILES = [f"pictures/{name}.jsonl.gz" for name in (*CROSS_VALIDATED, ONLY_MEASURED, "unlabelled")]

_SETTINGS = {"i": "indoor", "o": "outdoor"}
_PEOPLE = {"0": "none", "1": "one", "2": "two", "3": "three_or_more", "c": "crowd"}


@dataclass(frozen=True)
class LabelledPicture:
    origin: str
    group: str
    caption: str | None
    path: Path | None
    labels: dict[str, str]


def read_examples(folder: Path) -> list[LabelledPicture]:
    examples = [
        _example(folder, name, record, record | record["scenes"])
        for name in (*CROSS_VALIDATED, ONLY_MEASURED)
        for record in read_records(folder / f"{name}.jsonl.gz")
    ]
    measured = {example.group for example in examples}
    with (EXAMPLES / "unlabelled.csv").open(encoding="utf-8") as file:
        added = {row["id"]: row for row in csv.DictReader(file)}
    examples += [
        _example(folder, "unlabelled", record, added.get(record["id"], {}))
        for record in read_records(folder / "unlabelled.jsonl.gz")
        if record["group"] not in measured
    ]
    return examples + [e for path in sorted(EXAMPLES.glob("*.txt")) for e in _fiction(path)]


def _example(folder: Path, origin: str, record: Record, labels: Record) -> LabelledPicture:
    path = folder / record["path"] if record["path"] else None
    known = {kind: labels[kind] for kind in KINDS if labels.get(kind)}
    return LabelledPicture(origin, record["group"], record["caption"], path, known)


def _fiction(path: Path) -> Iterator[LabelledPicture]:
    """Under a heading `[event scene]`, a line is a setting, a number of people and a caption.

    A dash stands for an unknown scene or setting.
    """
    heading: dict[str, str] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            event, scene = line.strip("[]").split()
            heading = {"event": event} | ({event: scene} if scene != "-" else {})
        elif not line.startswith("#"):
            labels = heading | {"people": _PEOPLE[line[1]]}
            if line[0] in _SETTINGS:
                labels["setting"] = _SETTINGS[line[0]]
            yield LabelledPicture(FICTION, line, line[3:], None, labels)
