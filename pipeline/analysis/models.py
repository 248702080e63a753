"""The loaded models. Each is loaded at its first use, once in a process."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING

import numpy as np

from categorize.weights import fingerprint
from pipeline.analysis import model_files
from pipeline.analysis.alignment import ALIGNMENT, shipped_alignment
from pipeline.analysis.embedders import (
    TOKENS,
    english_embedder,
    multilingual_embedder,
    picture_embedder,
)
from pipeline.runtime import ModelsTable, UsageError, id_of

if TYPE_CHECKING:
    from PIL import Image
    from spacy.language import Language
    from spacy.tokens import Doc

DIMENSIONS = 384
PARSED_AT_ONCE = 16


@dataclass(frozen=True)
class Models:
    """A handle on the models for a paper's languages, cheap to send to another process."""

    folders: ModelsTable = field(default_factory=ModelsTable)
    languages: tuple[str, ...] = ("en",)

    @cached_property
    def embedder(self) -> str:
        """Its name, which weights record."""
        return model_files.embedder_for(self.folders, self.languages).name

    @property
    def is_multilingual(self) -> bool:
        return self.embedder == model_files.MULTILINGUAL_EMBEDDER.name

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One unit-length row for each text, from its first hundred or so tokens."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        for row, text in enumerate(texts):
            if self.is_multilingual:
                vectors[row] = shipped_alignment()(multilingual_embedder(self.folders)(text))
            else:
                vectors[row] = english_embedder(self.folders)(text)
        return vectors

    def unaligned(self, texts: Sequence[str]) -> np.ndarray:
        """The multilingual embedder's own vectors, to fit the alignment to."""
        return np.array([multilingual_embedder(self.folders)(text) for text in texts])

    def see(self, image: Image.Image) -> np.ndarray | None:
        """The picture's embedding, if the owner has asked for the model that makes it."""
        return picture_embedder(self.folders)(image) if self.folders.vision else None

    def parse(self, texts: Sequence[str], language: str = "en") -> list[Doc]:
        """Nothing, if the language has no parser."""
        parser = _parser(self.folders, language)
        return list(parser.pipe(texts, batch_size=PARSED_AT_ONCE)) if parser else []

    def load_parser(self) -> None:
        _parser(self.folders, self.languages[0])

    @property
    def megabytes(self) -> int:
        """The most that a process takes once it has loaded them."""
        return 500 + 300 * self.is_multilingual + 200 * bool(self.folders.vision)

    def fetch(self) -> None:
        """Download what is missing now, so that a failure comes before the night's work."""
        for language in self.languages:
            model_files.parser_folder(self.folders, language)
        if self.is_multilingual:
            model_files.multilingual_embedder_folder(self.folders)
        else:
            model_files.english_embedder_folder(self.folders)
        if self.folders.vision:
            model_files.vision_folder(self.folders)

    @cached_property
    def version(self) -> str:
        """Part of the cache key of all that the models compute."""
        given = [folder for folder in (self.folders.parser, self.folders.embedder) if folder]
        files = sorted(path for folder in given for path in folder.rglob("*") if path.is_file())
        stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        english = id_of(model_files.PARSERS["en"].name, self.embedder, TOKENS, stamps)
        if self.languages == ("en",):
            return english
        parsers = [str(model_files.own_parser(self.folders, code)) for code in self.languages]
        return id_of(english, fingerprint(ALIGNMENT), self.languages, parsers)


@cache
def _parser(folders: ModelsTable, language: str) -> Language | None:
    if not (folder := model_files.parser_folder(folders, language)):
        return None
    import spacy
    from thinc.api import NumpyOps, set_current_ops
    from threadpoolctl import threadpool_limits

    # NumPy's matrix product is faster than BLIS, and more threads only add CPU time.
    set_current_ops(NumpyOps(use_blis=False))
    threadpool_limits(1)
    try:
        return spacy.load(folder)
    except Exception as error:  # A damaged file fails in whichever library reads it.
        raise UsageError(
            f"The parser in {folder} cannot be loaded: {error}. Install or copy it again."
        ) from error
