"""Marks named entities with spaCy's weights, scoring all the tokens between names at once.

spaCy goes token by token, and takes the interpreter's lock for each move that it considers.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span

# The network that `_NameFinder` computes.
NETWORK = {
    "@architectures": "spacy.TransitionBasedParser.v2",
    "state_type": "ner",
    "extra_state_tokens": False,
    "maxout_pieces": 2,
    "use_upper": True,
}


def take_over_names(pipeline: Language) -> Callable[[Doc], Doc]:
    """What is left to do to its parses. An owner's model may find names in another way."""
    names = pipeline.pipe_names
    finders = [name for name in names if "doc.ents" in pipeline.get_pipe_meta(name).assigns]
    if finders == names[-1:] == ["ner"]:
        settings = pipeline.get_pipe_config("ner")
        if pipeline.get_pipe_meta("ner").factory == "ner" and (
            settings["model"].items() >= NETWORK.items()
        ):
            finder = _NameFinder(pipeline.get_pipe("ner"))
            pipeline.disable_pipe("ner")
            return finder
    return lambda doc: doc


class _NameFinder:
    """A move puts a token Outside all names, or makes it a Unit, Beginning, Inside or Last of one.

    It is scored by the token and, within a name, by that name's first and latest tokens.
    """

    def __init__(self, recognizer: Any) -> None:
        model, moves = recognizer.model, recognizer.moves
        self._tok2vec, self._lower, upper = map(model.get_ref, ("tok2vec", "lower", "upper"))
        self._bias = self._lower.get_param("b")
        self._weights, self._move_bias = upper.get_param("W").T, upper.get_param("b").copy()
        self._move_bias[list(model.attrs["unseen_classes"])] = -1e9
        self._moves = [moves.get_class_name(n) for n in range(moves.n_moves)]
        self._column = {move: n for n, move in enumerate(self._moves)}
        self._units, self._beginnings = (
            np.array([move[0] == kind and len(move) > 2 for move in self._moves]) for kind in "UB"
        )
        self._outside = np.array(self._moves) == "O"

    def __call__(self, doc: Doc) -> Doc:
        if not doc:
            return doc
        # What each token adds in each of its three roles. The first row is for an empty role.
        roles = self._lower.predict(self._tok2vec.predict([doc]))
        absent, roles = roles[0], roles[1:]
        starts, spaces = doc.to_array(["SENT_START", "IS_SPACE"]).T == 1
        goes_on = np.append(~starts[1:], False)
        named = self._units | (self._beginnings & goes_on[:, None])
        allowed = self._outside | (named & ~spaces[:, None])
        scores = self._scores(roles[:, 0] + absent[1] + absent[2])
        names: list[Span] = []
        for first, best in enumerate(np.where(allowed, scores, -np.inf).argmax(axis=1).tolist()):
            kind, _, label = self._moves[best].partition("-")
            if kind != "O" and (not names or first >= names[-1].end):
                last = first if kind == "U" else self._last(first, label, roles, goes_on)
                names.append(Span(doc, first, last + 1, label))
        doc.set_ents(names)
        return doc

    def _last(self, first: int, label: str, roles: np.ndarray, goes_on: np.ndarray) -> int:
        inside, last = (self._column[f"{kind}-{label}"] for kind in "IL")
        at = first + 1
        while goes_on[at]:
            scores = self._scores(roles[at, 0] + roles[first, 1] + roles[at - 1, 2])
            if scores[last] > scores[inside]:
                break
            at += 1
        return at

    def _scores(self, sums: np.ndarray) -> np.ndarray:
        pieces = sums + self._bias
        return np.maximum(pieces[..., 0], pieces[..., 1]) @ self._weights + self._move_bias
