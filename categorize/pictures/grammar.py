"""What a caption's grammar says of its picture: who is in focus, doing what (Sable 6.4)."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

EARLY_WORDS = 6


def subject_and_verb(doc: Doc) -> tuple[Token | None, Token | None]:
    """The head of the first subject, and its verb. A caption may be a noun phrase alone."""
    head = next((chunk.root for chunk in doc.noun_chunks), None)
    if head is not None and head.dep_ == "ROOT":
        # The parser often takes a verb in the present tense for a plural noun: "Ada Quill waves".
        for before, after in pairwise(doc[max(head.i - 1, 0) : head.i + 2]):
            singular = doc[0].lower_ in ("a", "an") and before.tag_ == "NN"
            if after.tag_ == "NNS" and (singular or before.pos_ == "PROPN"):
                return before, after
    for token in doc:
        if token.dep_ in ("nsubj", "nsubjpass") and token.head.dep_ in ("ROOT", "ccomp"):
            return token, token.head
    return head, next((token for token in doc if token.pos_ == "VERB"), None)


def focus(doc: Doc) -> str:
    """The opening clause without its names, such as "rescue workers carry a victim"."""
    subject, verb = subject_and_verb(doc)
    if subject is None:
        return ""
    words = [_common(t) for t in subject.lefts if t.dep_ in ("compound", "amod", "nummod", "det")]
    words = [word for word in words if word != "someone"] + [_common(subject)]
    if verb is not None:
        words += [verb.lower_, *(t.lower_ for t in doc[verb.i + 1 : verb.i + 5] if _is_plain(t))]
    return " ".join(words)


def terms(doc: Doc) -> list[str]:
    """Words, pairs of words, and the roles that words play."""
    words = [token.lemma_.lower() for token in doc if token.is_alpha]
    plain = [token.lemma_.lower() for token in doc if _is_plain(token)]
    found = [*words, *(f"{a} {b}" for a, b in pairwise(words))]
    found += [f"early:{word}" for word in plain[:EARLY_WORDS]]
    found.append(f"names:{min(sum(name.label_ == 'PERSON' for name in doc.ents), 3)}")
    subject, verb = subject_and_verb(doc)
    if subject is not None:
        found += [f"subject:{_common(subject)}", f"number:{subject.tag_}"]
        found.append(f"joined:{subject.tag_}:{min(len(subject.conjuncts), 2)}")
        found += [f"count:{t.lower_}" for t in subject.lefts if t.dep_ in ("nummod", "det")]
    if verb is not None:
        found += [f"verb:{verb.lemma_.lower()}", f"tense:{verb.tag_}"]
    return found


def _is_plain(token: Token) -> bool:
    return token.is_alpha and token.pos_ != "PROPN"


def _common(token: Token) -> str:
    return "someone" if token.pos_ == "PROPN" else token.lower_
