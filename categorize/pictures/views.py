"""Pictures as the classifiers see them: a matrix for each view of caption and pixels."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from scipy import sparse

from categorize.estimators.base import unit_rows
from categorize.pictures import captions, grammar
from categorize.pictures.colour import colour_features
from categorize.pictures.records import PictureInput
from categorize.records.documents import Embed
from categorize.weights import Arrays

if TYPE_CHECKING:
    from spacy.tokens import Doc

Parse = Callable[[Sequence[str]], Sequence["Doc"]]


@dataclass(frozen=True)
class ParsedCaption:
    """A caption: the whole of it, its first sentence, and that sentence's clause and terms."""

    whole: str
    sentence: str
    focus: str
    terms: list[str]


def parse_captions(texts: Sequence[str], parse: Parse) -> list[ParsedCaption]:
    sentences = [captions.first_sentence(text) for text in texts]
    docs = parse([captions.without_asides(sentence) for sentence in sentences]) if texts else []
    return [
        ParsedCaption(
            whole=captions.tidied(text),
            sentence=sentence,
            focus=grammar.focus(doc),
            terms=[*grammar.terms(doc), f"positions:{min(captions.positions(sentence), 3)}"],
        )
        for text, sentence, doc in zip(texts, sentences, docs, strict=True)
    ]


class Index:
    """Lists of terms as TF-IDF rows."""

    def __init__(self, terms: Sequence[str], idf: np.ndarray) -> None:
        self.terms, self._idf = list(terms), idf.astype(np.float32)
        self._columns = {term: column for column, term in enumerate(self.terms)}

    def transform(self, lists: Iterable[list[str]]) -> sparse.csr_array:
        rows = [
            sorted(self._columns[term] for term in self._columns.keys() & terms) for terms in lists
        ]
        columns = np.array([column for row in rows for column in row], np.int32)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        shape = len(rows), len(self.terms)
        return unit_rows(sparse.csr_array((self._idf[columns], columns, starts), shape))

    def to_arrays(self) -> Arrays:
        return {"terms": np.frombuffer("\n".join(self.terms).encode(), np.uint8), "idf": self._idf}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays["terms"].tobytes().decode().split("\n"), arrays["idf"])


@dataclass(frozen=True)
class PictureViews:
    """`text` has rows for the pictures that are `captioned`, `pixels` for those `seen`."""

    captioned: np.ndarray
    text: dict[str, Any]
    seen: np.ndarray
    pixels: dict[str, np.ndarray]


def captions_of(pictures: Sequence[PictureInput]) -> list[str]:
    return [p.caption for p in pictures if p.caption and captions.says_something(p.caption)]


def views_of(
    pictures: Sequence[PictureInput],
    parsed: Sequence[ParsedCaption],
    indexes: dict[str, Index],
    embed: Embed,
) -> PictureViews:
    """`parsed` are those of `captions_of(pictures)`. All the images have embeddings, or none."""
    text = {}
    if parsed:
        texts = list(dict.fromkeys(t for r in parsed for t in (r.whole, r.sentence, r.focus)))
        vectors = dict(zip(texts, embed(texts), strict=True))
        text = {
            "words": indexes["words"].transform(captions.words(r.sentence) for r in parsed),
            "terms": indexes["terms"].transform(r.terms for r in parsed),
            "sentence": np.array([vectors[r.sentence] for r in parsed]),
            "whole": np.array([vectors[r.whole] for r in parsed]),
            "focus": np.array([vectors[r.focus] for r in parsed]),
        }
    pixels = {
        "colour": np.array([colour_features(p.image) for p in pictures if p.image is not None])
    }
    if embeddings := [p.embedding for p in pictures if p.embedding is not None]:
        pixels["vision"] = np.array(embeddings)
    return PictureViews(
        captioned=np.array([bool(captions_of([picture])) for picture in pictures], bool),
        text=text,
        seen=np.array([picture.image is not None for picture in pictures], bool),
        pixels=pixels,
    )
