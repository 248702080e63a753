"""Runs the trained classifiers over articles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from categorize.desks import desk_sections
from categorize.documents import Document, Embed, opening, reading
from categorize.labels import EVENTS, PARENTS, SECTIONS, Labels, labels_from
from categorize.linear import Committee, Views
from categorize.places import GAZETTEER, place_evidence
from categorize.weights import fingerprint, read_weights
from categorize.words import Vocabulary

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
TOPIC_PREFIX = "topic:"
# The publisher's own filing multiplies a section's odds: it settles doubt, but the text can win.
DESK_ODDS = 4.0


@dataclass(frozen=True)
class Labeller:
    """`subject` tells general news from the four special sections; `region` splits general news."""

    version: str
    vocabulary: Vocabulary
    subject: Committee
    region: Committee
    event: Committee
    topics: Mapping[str, Committee]

    @classmethod
    def load(cls, path: Path = SHIPPED_WEIGHTS) -> Self:
        parts = read_weights(path)
        return cls(
            version=fingerprint(path, GAZETTEER),
            vocabulary=Vocabulary.from_arrays(parts["vocabulary"]),
            subject=Committee.from_arrays(parts["subject"]),
            region=Committee.from_arrays(parts["region"]),
            event=Committee.from_arrays(parts["event"]),
            topics={
                name.removeprefix(TOPIC_PREFIX): Committee.from_arrays(arrays)
                for name, arrays in parts.items()
                if name.startswith(TOPIC_PREFIX)
            },
        )

    def label(self, documents: Sequence[Document], embed: Embed) -> list[Labels]:
        """Labels for each document. Only its `opening` is embedded."""
        if not documents:
            return []
        texts = [reading(document) for document in documents]
        views = {
            "words": self.vocabulary.transform(texts),
            "meaning": embed([opening(document.title, document.text) for document in documents]),
            "places": place_evidence(texts),
        }
        sections = map(
            _sections,
            documents,
            self.subject.probabilities(views),
            self.region.probabilities(views),
        )
        events = [{name: row[name] for name in EVENTS} for row in self.event.probabilities(views)]
        return [
            labels_from({"section": section, "topics": topics, "event": event})
            for section, topics, event in zip(sections, self._topics(views), events, strict=True)
        ]

    def _topics(self, views: Views) -> list[dict[str, float]]:
        columns = {
            topic: committee.predict_proba(views)[:, committee.classes_.index("yes")]
            for topic, committee in self.topics.items()
        }
        # A sub-topic's classifier has seen only its parent's articles.
        for topic in PARENTS.keys() & columns.keys():
            columns[topic] = columns[topic] * columns[PARENTS[topic]]
        rows = zip(*(column.tolist() for column in columns.values()), strict=True)
        return [dict(zip(columns, row, strict=True)) for row in rows]


def _sections(
    document: Document, subject: Mapping[str, float], region: Mapping[str, float]
) -> dict[str, float]:
    odds = {**subject, **{name: subject["general"] * share for name, share in region.items()}}
    for section in desk_sections(document):
        odds[section] *= DESK_ODDS
    total = sum(odds[section] for section in SECTIONS)
    return {section: odds[section] / total for section in SECTIONS}
