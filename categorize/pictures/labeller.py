"""Runs the trained judges over pictures, and decides which labels are sure enough to show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from categorize.pictures.colour import is_flat
from categorize.pictures.judge import Judge
from categorize.pictures.records import (
    KINDS,
    SCENES,
    VISION,
    WITH_VISION,
    PictureInput,
    PictureLabels,
)
from categorize.pictures.views import Index, Parse, captions_of, parse_captions, views_of
from categorize.records.documents import Embed
from categorize.weights import read_weights, write_weights

PICTURE_WEIGHTS = Path(__file__).with_name("weights.npz")
# The guesses for a picture that offers no evidence: no event, and else the commonest class.
COMMONEST = {
    "event": "other",
    "setting": "outdoor",
    "people": "three_or_more",
    "disaster": "affected_people",
    "politics": "announcement",
}
NEVER_SHOWN = 2.0


def threshold_name(kind: str, *, captioned: bool) -> str:
    return kind if captioned else f"{kind}, no caption"


@dataclass(frozen=True)
class PictureLabeller:
    """`thresholds` holds, by `threshold_name`, the probability from which a label is shown."""

    indexes: dict[str, Index]
    judges: Mapping[str, Judge]
    thresholds: Mapping[str, float]

    @classmethod
    def read(cls, path: Path, embedder: str) -> Self:
        parts = read_weights(path, embedder, VISION)
        return cls(
            indexes={name: Index.from_arrays(parts[name]) for name in ("words", "terms")},
            judges={
                kind: Judge.from_parts(parts, kind) for kind in (*KINDS, *WITH_VISION.values())
            },
            thresholds={name: float(value) for name, value in parts["thresholds"].items()},
        )

    def write(self, path: Path, embedder: str) -> None:
        parts = {name: index.to_arrays() for name, index in self.indexes.items()}
        for kind, judge in self.judges.items():
            parts |= judge.to_parts(kind)
        thresholds = {name: np.array(value) for name, value in self.thresholds.items()}
        write_weights(path, parts | {"thresholds": thresholds}, embedder, VISION)

    def label(
        self, pictures: Sequence[PictureInput], embed: Embed, parse: Parse
    ) -> list[PictureLabels]:
        parsed = parse_captions(captions_of(pictures), parse)
        views = views_of(pictures, parsed, self.indexes, embed)
        names = [*KINDS, *WITH_VISION.values()] if "vision" in views.pixels else KINDS
        guesses = {name: self.judges[name].guess(views) for name in names}
        return [
            self._decide(
                picture,
                {name: (str(g.names[row]), g.probabilities[row]) for name, g in guesses.items()},
                captioned=views.captioned[row],
            )
            for row, picture in enumerate(pictures)
        ]

    def _decide(
        self, picture: PictureInput, guesses: Mapping[str, tuple[str, float]], *, captioned: bool
    ) -> PictureLabels:
        judges = {kind: kind for kind in KINDS} | ({} if picture.embedding is None else WITH_VISION)
        made = {kind: guesses[name] for kind, name in judges.items()}
        best = {kind: name if chance else COMMONEST[kind] for kind, (name, chance) in made.items()}
        chances = {kind: chance for kind, (_, chance) in made.items()}
        # A scene is right only if its event is.
        chances |= {kind: chances[kind] * chances["event"] for kind in SCENES}
        bars = {kind: threshold_name(name, captioned=captioned) for kind, name in judges.items()}
        sure = {k for k in KINDS if chances[k] >= self.thresholds.get(bars[k], NEVER_SHOWN)}
        if "event" not in sure and picture.article_event:
            if picture.article_sure and (not captioned or best["event"] == picture.article_event):
                sure.add("event")
            best["event"] = picture.article_event
        event = best["event"]
        shown = {kind: best[kind] for kind in KINDS if kind in sure and kind not in SCENES}
        if event in SCENES and {"event", event} <= sure:
            shown["scene"] = best[event]
        flat = picture.image is not None and is_flat(picture.image)
        scenes = {kind: best[kind] for kind in SCENES}
        return PictureLabels(event, best["setting"], best["people"], scenes, shown, flat)
