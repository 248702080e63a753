"""Runs the trained classifiers over articles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from categorize.records.documents import Document, Embed, opening
from categorize.records.labels import KINDS, Labels, Reasons, labels_from

if TYPE_CHECKING:
    from categorize.articles.kinds import KindModel
    from categorize.articles.meaning import MeaningModel
    from categorize.articles.model import Model

ARTICLE_WEIGHTS = Path(__file__).with_name("weights.npz")
KIND_WEIGHTS = Path(__file__).with_name("kinds.npz")
MEANING_WEIGHTS = Path(__file__).with_name("meaning.npz")
USUAL_EMBEDDER = "Xenova/all-MiniLM-L6-v2"


@dataclass(frozen=True)
class Labeller:
    """The weights are read, and SciPy imported, at their first use.

    `embedder` names the model behind `embed`. Weights that were trained on another are refused.
    """

    path: Path
    kind_path: Path = KIND_WEIGHTS
    embedder: str = USUAL_EMBEDDER

    @classmethod
    def load(cls, path: Path = ARTICLE_WEIGHTS, *, embedder: str = USUAL_EMBEDDER) -> Self:
        return cls(path, embedder=embedder)

    def label(self, documents: Sequence[Document], embed: Embed) -> list[Labels]:
        """Labels for each document. Only its `opening` is embedded."""
        if not documents:
            return []
        vectors = embed([opening(document.title, document.text) for document in documents])
        rows = self._model.probabilities(documents, vectors)
        kinds = self._kind_model.probabilities(documents, vectors).tolist()
        return [
            labels_from(row | {"kind": dict(zip(KINDS, chances, strict=True))})
            for row, chances in zip(rows, kinds, strict=True)
        ]

    def explain(self, document: Document, labels: Labels) -> Reasons:
        """The words that spoke most for each label. The embedding's vote has no words."""
        return self._model.reasons(document, labels)

    @cached_property
    def _model(self) -> Model:
        from categorize.articles.model import Model

        return Model.read(self.path, self.embedder)

    @cached_property
    def _kind_model(self) -> KindModel:
        from categorize.articles.kinds import KindModel

        return KindModel.read(self.kind_path, self.embedder)


@dataclass(frozen=True)
class MeaningLabeller:
    """A `Labeller` for any language that `embedder` reads. It refuses weights made with another."""

    embedder: str
    path: Path = MEANING_WEIGHTS

    def label(self, documents: Sequence[Document], embed: Embed) -> list[Labels]:
        texts = [opening(document.title, document.text) for document in documents]
        return self._model.label(documents, embed(texts)) if texts else []

    def explain(self, document: Document, labels: Labels) -> Reasons:
        """No word decided."""
        names = {"section": [labels.section], "topics": labels.topics, "event": [labels.event]}
        return {kind: {name: [] for name in given} for kind, given in names.items()}

    @cached_property
    def _model(self) -> MeaningModel:
        from categorize.articles.meaning import MeaningModel

        return MeaningModel.read(self.path, self.embedder)
