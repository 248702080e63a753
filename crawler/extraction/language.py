"""The language of a text, given what its page declares."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

SAMPLE_CHARACTERS = 1000
# In the Latin alphabet, a few names can make a shorter text look foreign.
MIN_LETTERS = 100
# The lead, in log probability for each byte, by which one language is plainly likelier.
MIN_LEAD = 0.25
OTHER_SCRIPTS = re.compile("[\u0370-\u1dff\u1f00-\u1fff\u2e80-\U0010ffff]+")
LONGEST_NGRAM = 4  # In bytes, in py3langid's model.
NORWEGIAN = {"nb": "no", "nn": "no"}


def language_code(tag: str | None) -> str | None:
    """The two letters for a tag such as `en-GB`, `eng` or `ger`."""
    found = re.match(r"\s*([a-z]{2,3})(?![a-z])", (tag or "").lower())
    code = found[1] if found else ""
    if len(code) == 3:
        from babel.core import get_global

        code = str(get_global("language_aliases").get(code, "")).partition("_")[0]
    return NORWEGIAN.get(code, code) if len(code) == 2 else None


def language_of(text: str, declared: str | None = None) -> str | None:
    """Two letters. The declared language stands unless the text is plainly in another.

    Many sites leave their template's `lang="en"` on every page, whatever it holds.
    """
    claim = language_code(declared)
    if not (sample := _sample(text)):
        return claim
    scores = _scores(sample)
    best = max(scores, key=scores.__getitem__)
    if claim and claim not in scores:
        # The model takes a language that it lacks for a related one, but not for English.
        return best if best == "en" else claim
    # With nothing declared, English gets the benefit of the doubt: tables of names fit no language.
    rival = claim or "en"
    if best != rival and scores[best] - scores[rival] < MIN_LEAD * len(sample):
        return claim
    return best


def likeliest_language(text: str, choices: Sequence[str]) -> str:
    """Among a few, even a title tells. The first is taken where nothing does."""
    if len(choices) == 1:
        return choices[0]
    sample = text[:SAMPLE_CHARACTERS].lower().encode(errors="ignore")
    scores = _scores(sample) if sample.strip() else {}
    return max(choices, key=lambda code: scores.get(code, float("-inf")))


def _sample(text: str) -> bytes:
    """The opening, or nothing if it is too short to judge."""
    opening = text[:SAMPLE_CHARACTERS].lower()  # The model misreads text in capitals.
    latin = OTHER_SCRIPTS.sub(" ", opening)
    latin_letters = sum(map(str.isalpha, latin))
    if 2 * latin_letters < sum(map(str.isalpha, opening)):
        return opening.encode(errors="ignore")
    # The model counts bytes, so one quotation in another script would outweigh the rest.
    return latin.encode() if latin_letters >= MIN_LETTERS else b""


def _scores(sample: bytes) -> dict[str, float]:
    """Log probabilities by language. The library's `rank` multiplies out every absent feature."""
    model, counts = _identifier(), _ngram_counts(sample)
    [seen] = counts.nonzero()
    scores = counts[seen] @ model.nb_ptc[seen] + model.nb_pc
    ascending = sorted(zip(scores.tolist(), model.nb_classes, strict=True))
    return {NORWEGIAN.get(language, language): score for score, language in ascending}


def _ngram_counts(sample: bytes) -> Any:
    """The library's `instance2fv`, for all bytes at once. Its automaton looks back four at most."""
    import numpy as np

    (moves, ngrams), data = _automaton(), np.frombuffer(sample, np.uint8)
    states = np.zeros(len(data), np.intp)
    for back in reversed(range(min(LONGEST_NGRAM, len(data)))):
        states[back:] = moves[states[back:], data[: len(data) - back]]
    found = ngrams[states]
    return np.bincount(found[found >= 0], minlength=_identifier().nb_numfeats).astype(np.uint16)


@cache
def _automaton() -> tuple[Any, Any]:
    """For each state, the next one by byte, and the n-grams that end there, filled up with -1."""
    import numpy as np

    model = _identifier()
    moves = np.asarray(model.tk_nextmove).reshape(-1, 256)
    ngrams = np.full((len(moves), LONGEST_NGRAM), -1)
    for state, ending in model.tk_output.items():
        ngrams[state, : len(ending)] = ending
    return moves, ngrams


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_pickled_model(MODEL_FILE)
