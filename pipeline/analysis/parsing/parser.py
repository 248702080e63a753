"""Loads a pipeline, and replaces its slowest parts."""

from collections.abc import Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.pipeline import Lemmatizer
from spacy.tokens import Doc
from thinc.api import NumpyOps, set_current_ops
from threadpoolctl import threadpool_limits

from pipeline.analysis.parsing.names import take_over_names
from pipeline.analysis.parsing.tok2vec import replace_encoders
from pipeline.runtime import UsageError


class Parser:
    def __init__(self, folder: Path) -> None:
        # NumPy's matrix product is half as fast again as BLIS, and more threads only add CPU time.
        set_current_ops(NumpyOps(use_blis=False))
        threadpool_limits(1)
        try:
            self._pipeline = spacy.load(folder)
        except Exception as error:  # A damaged file fails in whichever library reads it.
            raise UsageError(
                f"The parser in {folder} cannot be loaded: {error}. Install or copy it again."
            ) from error
        self.vocabulary = self._pipeline.vocab
        replace_encoders(self._pipeline)
        _index_lemmas(self._pipeline)
        self._with_names = take_over_names(self._pipeline)

    def __call__(self, texts: Sequence[str]) -> list[Doc]:
        return list(map(self._with_names, self._pipeline.pipe(texts, batch_size=16)))


def _index_lemmas(pipeline: Language) -> None:
    """The lemmatizer looks for each new word in lists of tens of thousands, from their start."""
    for _, component in pipeline.pipeline:
        if isinstance(component, Lemmatizer):
            index = component.lookups.get_table("lemma_index", {})
            for part_of_speech, words in list(index.items()):
                index[part_of_speech] = frozenset(words)
