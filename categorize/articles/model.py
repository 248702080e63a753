"""The trained committees together: from articles to probabilities, and the words behind them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from categorize.articles.committee import Committee
from categorize.articles.places import place_names
from categorize.articles.publisher_sections import PUBLISHER_SECTION_ODDS, publisher_sections
from categorize.articles.views import Lexicon, Views
from categorize.records.documents import Document, counted_text
from categorize.records.labels import (
    EVENTS,
    PARENTS,
    SECTIONS,
    SHOWN_WORDS,
    TOPICS,
    Labels,
    Reasons,
)
from categorize.weights import read_weights, write_weights


@dataclass(frozen=True)
class Model:
    """`committees` has `subject`, which tells general news from the four special sections,
    `region`, which splits general news, `event`, and a micro-classifier under each topic's name."""

    lexicon: Lexicon
    committees: Mapping[str, Committee]

    @classmethod
    def read(cls, path: Path, embedder: str) -> Self:
        parts = read_weights(path, embedder)
        lexicon = Lexicon.from_arrays(parts.pop("lexicon"))
        return cls(lexicon, {name: Committee.from_arrays(part) for name, part in parts.items()})

    def write(self, path: Path, embedder: str) -> None:
        parts = {name: committee.to_arrays() for name, committee in self.committees.items()}
        write_weights(path, {"lexicon": self.lexicon.to_arrays(), **parts}, embedder)

    def probabilities(
        self, documents: Sequence[Document], vectors: np.ndarray
    ) -> list[dict[str, dict[str, float]]]:
        views = self.lexicon.views([counted_text(document) for document in documents], vectors)
        chances = {
            name: dict(zip(committee.classes_, committee.predict_proba(views).T, strict=True))
            for name, committee in self.committees.items()
        }
        return label_probabilities(documents, chances)

    def reasons(self, document: Document, labels: Labels) -> Reasons:
        text = counted_text(document)
        views = self.lexicon.views([text], np.empty((1, 0)))
        filed = [f"filed under {labels.section}"] * (labels.section in publisher_sections(document))
        if labels.section in ("us", "world"):
            words = [
                *place_names(text, "US", at_home=labels.section == "us")[:3],
                *self._words(views, "region", labels.section),
            ]
        else:
            words = self._words(views, "subject", labels.section)
        spelled = {word.casefold(): word for word in reversed(words)}
        section = list(dict.fromkeys(spelled[word.casefold()] for word in words))[:SHOWN_WORDS]
        # An owner's topic may bear any name, such as "region".
        known = self.committees.keys() & TOPICS
        return {
            "section": {labels.section: filed + section},
            "topics": {
                name: self._words(views, name, "yes") if name in known else []
                for name in labels.topics
            },
            "event": {labels.event: self._words(views, "event", labels.event)},
        }

    def _words(self, views: Views, committee: str, name: str) -> list[str]:
        shares = self.committees[committee].word_scores(views, name)
        best = [at for at in np.argsort(-shares.data)[:SHOWN_WORDS] if shares.data[at] > 0]
        return [self.lexicon.terms[column] for column in shares.indices[best]]


def label_probabilities(
    documents: Sequence[Document], chances: Mapping[str, Mapping[str, np.ndarray]]
) -> list[dict[str, dict[str, float]]]:
    """From each classifier's probabilities, by class and document."""
    topics = {name: chances[name]["yes"] for name in TOPICS if name in chances}
    # A sub-topic's classifier has seen only its parent's articles.
    for name in PARENTS.keys() & topics.keys():
        topics[name] = topics[name] * topics[PARENTS[name]]
    kinds = {
        "section": _sections(documents, chances["subject"], chances["region"]),
        "topics": topics,
        "event": {name: chances["event"][name] for name in EVENTS},
    }
    return [
        {kind: {name: float(p[row]) for name, p in kinds[kind].items()} for kind in kinds}
        for row in range(len(documents))
    ]


def _sections(
    documents: Sequence[Document],
    subject: Mapping[str, np.ndarray],
    region: Mapping[str, np.ndarray],
) -> dict[str, np.ndarray]:
    chances = {**subject, **{name: subject["general"] * share for name, share in region.items()}}
    given = [publisher_sections(document) for document in documents]
    filed = np.array([[name in sections for sections in given] for name in SECTIONS])
    odds = np.array([chances[name] for name in SECTIONS]) * PUBLISHER_SECTION_ODDS**filed
    return dict(zip(SECTIONS, odds / odds.sum(axis=0), strict=True))
