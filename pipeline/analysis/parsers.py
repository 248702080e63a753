"""Loads spaCy's pipelines, set up for parsing a sentence or two at a time on one core."""

from pathlib import Path

import spacy
from spacy.language import Language
from spacy.pipeline import Lemmatizer
from thinc.api import NumpyOps, set_current_ops
from threadpoolctl import threadpool_limits

from pipeline.analysis.tok2vec import replace_encoders
from pipeline.runtime import UsageError


def load_parser(folder: Path) -> Language:
    # NumPy's matrix product is half as fast again as BLIS here, and more threads only add CPU time.
    set_current_ops(NumpyOps(use_blis=False))
    threadpool_limits(1)
    try:
        parser = spacy.load(folder)
    except Exception as error:  # A damaged file fails in whichever library reads it.
        raise UsageError(
            f"The parser in {folder} cannot be loaded: {error}. Install or copy it again."
        ) from error
    replace_encoders(parser)
    _index_lemmas(parser)
    return parser


def _index_lemmas(parser: Language) -> None:
    """The lemmatizer looks for each new word in lists of tens of thousands, from their start."""
    for _, component in parser.pipeline:
        if isinstance(component, Lemmatizer):
            index = component.lookups.get_table("lemma_index", {})
            for part_of_speech, words in list(index.items()):
                index[part_of_speech] = frozenset(words)
