"""Runs the trained classifiers over pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from categorize.documents import Embed, opening
from categorize.labels import EVENTS, likeliest
from categorize.linear import Committee, Views
from categorize.pictures.colour import colour_features
from categorize.weights import fingerprint, read_weights
from categorize.words import Vocabulary

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
SCENES = ("disaster", "politics")
KINDS = ("event", "setting", "people", *SCENES)
# The guesses for a picture that offers no evidence: no event, and else the commonest class.
COMMONEST = {
    "event": "other",
    "setting": "outdoor",
    "people": "three_or_more",
    "disaster": "affected_people",
    "politics": "announcement",
}


@dataclass(frozen=True)
class PictureInput:
    caption: str | None
    image: Image.Image | None
    article_event: str | None = None


@dataclass(frozen=True)
class PictureLabels:
    """Best guesses, and in `shown` those sure enough to print: event, setting, people, scene."""

    event: str
    setting: str
    people: str
    scenes: dict[str, str]
    shown: dict[str, str]


@dataclass(frozen=True)
class PictureLabeller:
    """`thresholds` holds, for each kind of label, the probability from which it is shown."""

    version: str
    vocabulary: Vocabulary
    committees: Mapping[str, Committee]
    thresholds: Mapping[str, float]

    @classmethod
    def load(cls, path: Path = SHIPPED_WEIGHTS) -> Self:
        parts = read_weights(path)
        return cls(
            version=fingerprint(path),
            vocabulary=Vocabulary.from_arrays(parts["vocabulary"]),
            committees={kind: Committee.from_arrays(parts[kind]) for kind in KINDS},
            thresholds={kind: float(parts["thresholds"][kind]) for kind in KINDS},
        )

    def label(self, pictures: Sequence[PictureInput], embed: Embed) -> list[PictureLabels]:
        return [
            self._decide(picture_views(picture, self.vocabulary, embed), picture.article_event)
            for picture in pictures
        ]

    def _decide(self, views: Views, article_event: str | None) -> PictureLabels:
        guesses, sure = dict(COMMONEST), set()
        for kind, committee in self.committees.items():
            if committee.members.keys() & views.keys():
                [probabilities] = committee.probabilities(views)
                guesses[kind] = likeliest(probabilities)
                if probabilities[guesses[kind]] >= self.thresholds[kind]:
                    sure.add(kind)
        if "words" not in views and article_event in EVENTS:
            guesses["event"] = article_event
            sure.add("event")
        event = guesses["event"]
        shown = {kind: guesses[kind] for kind in KINDS if kind in sure and kind not in SCENES}
        if event in SCENES and {"event", event} <= sure:
            shown["scene"] = guesses[event]
        scenes = {kind: guesses[kind] for kind in SCENES}
        return PictureLabels(event, guesses["setting"], guesses["people"], scenes, shown)


def picture_views(picture: PictureInput, vocabulary: Vocabulary, embed: Embed) -> Views:
    """One row for each view that the picture offers."""
    views = {}
    if caption := opening("", picture.caption or ""):
        views["words"] = vocabulary.transform([caption])
        views["meaning"] = embed([caption])
    if picture.image is not None:
        views["colour"] = colour_features(picture.image)[np.newaxis]
    return views
