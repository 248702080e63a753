"""The sentences that a summary may use, and what each needs to have been said before it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarize.mentions import PRONOUNS, is_empty_it, is_shouted
from summarize.statements import Statement
from summarize.wording import leans
from summarize.words import FUNCTION_WORDS, WEEKDAYS, stem, terms, word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

VICTIMS = word_set("people persons civilians victims")
STATES = word_set(
    """be have say come remain include face mean need show follow mark allow require expect plan
    want apply cover stand seek aim believe claim accuse ban call"""
)
# "The" needs no earlier mention before these.
UNIQUE = word_set(
    """world country nation government public police military army economy internet media press
    president administration state region future past time way end day night week month year decade
    weekend morning afternoon evening summer winter spring fall autumn ground air sea sky moon sun
    north south east west head death law market left right rest hospital scene area street"""
)
COURTESY = word_set("mr mrs ms miss dr sir")


@dataclass(frozen=True, eq=False)
class Candidate:
    """A parsed sentence. The sets hold stems.

    One that `leans` makes sense only straight after the sentence before it. `short_names` are the
    surnames and acronyms that its article had given in full, and `introduces` those that it gives
    in full. It takes as known the definite nouns in `subjects` ("the ruling") and `assumes`, and
    `presents` an indefinite subject ("a judge") as unknown. `counts` pairs nouns with figures.
    """

    statement: Statement
    leans: bool
    short_names: frozenset[str]
    introduces: frozenset[str]
    subjects: frozenset[str]
    assumes: frozenset[str]
    presents: frozenset[str]
    rough: bool
    counts: frozenset[tuple[str, str]]


def candidate_of(statement: Statement, doc: Doc, article: Sequence[Statement]) -> Candidate | None:
    """None if it is no clause. `article` holds the sentences of its report."""
    if not any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in doc):
        return None
    before = "\n".join(each.text for each in article[: statement.position])
    definite = [token for token in doc if before and _is_bare_definite(token)]
    introduces = _stems([token for token in doc if _ends_full_name(token)])
    return Candidate(
        statement=statement,
        leans=leans(statement) or _has_loose_word(doc, statement.narration),
        short_names=_stems([token for token in doc if _is_short_name(token, before)]) - introduces,
        introduces=introduces,
        subjects=_stems([token for token in definite if token.dep_.startswith("nsubj")]),
        assumes=_stems(definite),
        presents=_stems([token for token in doc if _is_indefinite_subject(token)]),
        rough=_reads_as_caption(doc) or any(map(is_shouted, doc)),
        counts=frozenset(_counts(doc)),
    )


def _stems(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(term for token in tokens for term in terms(token.text)[-1:])


def _counts(doc: Doc) -> Iterator[tuple[str, str]]:
    for token in doc:
        if token.dep_ == "nummod" and token.head.tag_ == "NNS" and token.ent_type_ == "CARDINAL":
            noun = token.head.lower_
            yield "people" if noun in VICTIMS else noun, stem(token.lower_)


def _reads_as_caption(doc: Doc) -> bool:
    """Captions and subheadings tell of an action in the simple present."""
    return any(
        token.dep_ == "ROOT"
        and token.tag_ in ("VBZ", "VBP")
        and token.lemma_ not in STATES
        and not any(child.dep_ in ("ccomp", "xcomp") for child in token.children)
        for token in doc
    )


def _is_name_word(text: str) -> bool:
    word = text.lower().rstrip(".")
    return text[0].isupper() and not (word in FUNCTION_WORDS or word in WEEKDAYS | COURTESY)


def _ends_full_name(token: Token) -> bool:
    """The "Ruiz" of "Ana Ruiz", or the acronym in "Port Authority (PA)"."""
    doc, at = token.doc, token.i
    if at == 0 or at + 1 == len(doc):
        return False
    if token.is_upper and doc[at - 1].text == "(" and doc[at + 1].text == ")":
        return True
    return token.ent_type_ == "PERSON" and token.ent_iob_ == "I" and doc[at + 1].ent_iob_ != "I"


def _is_short_name(token: Token, before: str) -> bool:
    """Is this one word for a name that the text `before` first gave at more length?"""
    if token.pos_ not in ("PROPN", "NOUN") or not _is_name_word(token.text):
        return False
    if token.is_upper:
        return f"({token.text})" in before
    doc, start = token.doc, token.i
    while start > 1 and doc[start - 1].text == "-" and not doc[start - 1].whitespace_:
        start -= 2
    beside = [*doc[max(start - 1, 0) : start], *doc[token.i + 1 : token.i + 2]]
    if any(other.pos_ == "PROPN" and _is_name_word(other.text) for other in beside):
        return False
    if token.dep_ == "compound" or (start and doc[start - 1].lower_ == "the"):
        return False
    name = re.escape(doc[start : token.i + 1].text)
    first = re.search(rf"\b{name}\b(?: ([A-Z]\w+))?", before)
    if not first or token.ent_type_ in ("DATE", "NORP"):
        return False
    previous = before[max(first.start() - 30, 0) : first.start()].rpartition("\n")[2].split()
    longer = bool(previous) and _is_name_word(previous[-1]) and previous[-1][-1] not in ",:"
    if token.ent_type_ == "PERSON":
        return longer or bool(first[1])
    return longer and previous[-1].isalpha() and not re.search(rf"\b(?:in|the) {name}\b", before)


def _is_bare_definite(token: Token) -> bool:
    """Such as "the ruling", with nothing to say which, there or earlier in the sentence."""
    lefts = list(token.lefts)
    return (
        token.pos_ == "NOUN"
        and token.ent_type_ not in ("DATE", "TIME")
        and any(left.lower_ == "the" for left in lefts)
        and token.lemma_ not in UNIQUE
        and not any(left.pos_ == "PROPN" or left.tag_ == "JJS" for left in lefts)
        and not any(right.dep_ in ("prep", "relcl", "acl", "appos") for right in token.rights)
        and token.dep_ not in ("appos", "attr")
        and not any(other.lemma_ == token.lemma_ for other in token.doc[: token.i])
    )


def _is_indefinite_subject(token: Token) -> bool:
    return (
        token.dep_ in ("nsubj", "nsubjpass")
        and token.head.dep_ == "ROOT"
        and any(left.lower_ in ("a", "an") for left in token.lefts)
    )


def _has_loose_word(doc: Doc, narration: str) -> bool:
    """Is there a pronoun with nothing before it to refer to, or an "also" that adds to nothing?"""
    someone = something = False
    for token in doc:
        family = PRONOUNS.get(token.lower_) if token.pos_ == "PRON" else None
        if family in ("he", "she") and not someone:
            return True
        if family in ("it", "they") and not something and not is_empty_it(token):
            return True
        if token.lower_ in ("also", "then", "later") and token.head.dep_ == "ROOT":
            return True
        pointing = token.lower_ in ("this", "that", "these", "those") and token.dep_ == "det"
        if pointing and token.head.ent_type_ not in ("DATE", "TIME"):
            return f"{token.text} {token.nbor().text}" in narration
        noun = token.pos_ in ("NOUN", "PROPN") and token.ent_type_ not in ("DATE", "TIME")
        something |= noun
        someone |= noun and (token.ent_type_ == "PERSON" or token.dep_.startswith("nsubj"))
    return False
