"""Noun phrases and pronouns, each with its name and with what coreference needs to know of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarize.text import stem, word_set, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

PRONOUNS = {
    word: family
    for family, words in {
        "he": "he him his himself",
        "she": "she her hers herself",
        "it": "it its itself",
        "they": "they them their theirs themselves",
        "i": "i me my mine myself",
        "we": "we us our ours ourselves",
        "you": "you your yours yourself",
    }.items()
    for word in words.split()
}
MEN = word_set("man boy father son brother husband king prince mr sir spokesman chairman actor")
WOMEN = word_set(
    """woman girl mother daughter sister wife queen princess mrs ms miss spokeswoman actress
    girlfriend"""
)
ROLES = word_set(
    """president minister senator governor judge leader chief official officer lawyer attorney
    director secretary mayor candidate doctor author singer player coach suspect victim person
    child teenager student driver spokesperson ambassador envoy premier professor"""
)
INTRODUCTION_WORDS = 14
DEFINITE = word_set("the this that these those")
KINDS = {
    "PERSON": "person",
    "PER": "person",  # The label of the parsers for other languages.
    "ORG": "organization",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
}


@dataclass(frozen=True, eq=False)
class Mention:
    """`span` is the whole phrase; `core` stops at the head, and `name` holds just its name."""

    article: int
    sentence: int
    head: Token
    span: Span
    core: Span
    name: Span | None
    key: str
    name_words: tuple[str, ...]
    modifiers: frozenset[str]
    pronoun: str
    plural: bool
    definite: bool
    person: bool
    gender: str


# The mentions of one thing.
Chain = list[Mention]


def mentions_of(doc: Doc, article: int = 0, position: int = 0) -> list[Mention]:
    """`position` is how many sentences of the article come before the doc."""
    names = {token.i: entity for entity in doc.ents for token in entity}
    return [
        _mention(token, names.get(token.i), article, number)
        for number, sentence in enumerate(doc.sents, start=position)
        for token in sentence
        if _heads_a_mention(token)
    ]


def introduction_of(noun: Token) -> Span:
    """The noun with what says who it is: "Ada Quill, the mayor of Varn"."""
    if noun.dep_ == "appos" and noun.head.pos_ == "NOUN":
        noun = noun.head
    doc, start, end = noun.doc, noun.left_edge.i, noun.i + 1
    if noun.conjuncts:  # "Justices Ada Quill and Tom Vale"
        start = next((name.start for name in doc.ents if name.start <= noun.i < name.end), start)
    for right in noun.rights:
        if right.is_punct:
            continue
        clause = any(token.tag_ in ("VBD", "VBZ", "VBP", "PRP") for token in right.subtree)
        if (
            right.dep_ not in ("appos", "prep")
            or right.like_num
            or (right.dep_ == "prep" and noun.ent_type_ == "PERSON" and right.lower_ != "of")
            or clause
            or right.right_edge.i - start > INTRODUCTION_WORDS
        ):
            break
        end = right.right_edge.i + 1
    while start < noun.i and (doc[start].is_punct or doc[start].pos_ in ("CCONJ", "ADV", "PRON")):
        start += 1
    while doc[end - 1].is_punct and doc[end - 1].text != ")" and end - 1 > noun.i:
        end -= 1
    return doc[start:end]


def _is_pleonastic_it(token: Token) -> bool:
    """The "it" of "it is unclear whether", which refers to nothing."""
    if token.lower_ != "it" or token.dep_ not in ("nsubj", "nsubjpass"):
        return False
    roles = {child.dep_ for child in token.head.rights}
    linking = token.head.lemma_ in ("be", "seem", "appear", "remain", "take")
    return (linking or token.dep_ == "nsubjpass") and bool(roles & {"ccomp", "xcomp"})


def _heads_a_mention(token: Token) -> bool:
    if token.pos_ == "PRON":
        return token.lower_ in PRONOUNS and not _is_pleonastic_it(token)
    if token.dep_ in ("compound", "nmod", "amod"):
        # "Gaza" in "a Gaza hospital" is a mention; "Donald" in "Donald Trump" is not.
        ends_name = token.i + 1 < len(token.doc) and token.nbor().ent_iob_ != "I"
        if token.head.pos_ == "PROPN":
            return ends_name and KINDS.get(token.ent_type_) in ("place", "organization")
        if not ends_name or token.head.pos_ != "NOUN":
            return False
        return token.ent_type_ in KINDS or token.pos_ == "PROPN" != token.nbor().pos_
    is_year = token.pos_ == "NUM" and token.ent_type_ == "DATE" and token.dep_ == "pobj"
    is_sum = token.ent_type_ == "MONEY" and token.pos_ == "NUM" and token.dep_ in ("pobj", "dobj")
    return (
        is_year or is_sum or (token.pos_ in ("NOUN", "PROPN") and any(map(str.isalpha, token.text)))
    )


def _mention(head: Token, entity: Span | None, article: int, sentence: int) -> Mention:
    doc = head.doc
    pronoun = PRONOUNS[head.lower_] if head.pos_ == "PRON" else ""
    span = doc[head.i : head.i + 1] if pronoun else _whole_phrase(head)
    name = _name(head, entity)
    core = doc[span.start : max(head.i + 1, name.end if name else 0)]
    before = [token for token in core if token.i != head.i]
    labels = {head.lemma_.lower(), *(token.lower_.rstrip(".") for token in before[-3:] if name)}
    gender = "he" if labels & MEN else "she" if labels & WOMEN else ""
    dated = head.ent_type_ == "DATE"  # "May 2" is not "May 12".
    return Mention(
        article=article,
        sentence=sentence,
        head=head,
        span=span,
        core=core,
        name=name,
        key=stem("".join(words_of(head.text))),
        name_words=tuple(words_of((span if dated else name).text)) if name else (),
        modifiers=frozenset(
            stem(token.lower_) for token in before if token.pos_ in ("ADJ", "NOUN", "PROPN", "NUM")
        ),
        pronoun=pronoun,
        plural=head.tag_ == "NNS" or (head.tag_ == "NNPS" and head.ent_type_ != "GPE"),
        definite=any(left.lower_ in DEFINITE or left.dep_ == "poss" for left in head.lefts),
        person=head.ent_type_ == "PERSON" or bool(gender) or head.lemma_.lower() in ROLES,
        gender=gender,
    )


def _whole_phrase(head: Token) -> Span:
    """The head with all that depends on it, but not the things it is listed with."""
    doc, start, end = head.doc, head.left_edge.i, head.right_edge.i + 1
    for child in head.rights:
        if child.dep_ in ("cc", "conj"):
            end = child.left_edge.i
            break
    for token in doc[start:end]:
        if "\n" in token.text:
            start, end = (token.i + 1, end) if token.i < head.i else (start, min(end, token.i))
    while start < head.i and (doc[start].is_punct or doc[start].is_space):
        start += 1
    while end - 1 > head.i and (doc[end - 1].is_punct or doc[end - 1].is_space):
        if doc[end - 1].text == ")":
            break
        end -= 1
    return doc[start:end]


def _name(head: Token, entity: Span | None) -> Span | None:
    if head.pos_ != "PROPN":
        return None
    doc, start, end = head.doc, head.i, head.i + 1
    if entity is not None and entity.root.i == head.i and entity.label_ != "DATE":
        start, end = entity.start, entity.end
    else:
        while start > head.left_edge.i and doc[start - 1].pos_ == "PROPN":
            start -= 1
    if head.ent_type_ == "PERSON":  # Not "Peru's Ana Ruiz".
        start = max([start, *(token.i + 1 for token in doc[start : head.i] if token.tag_ == "POS")])
    while start < head.i and (doc[start].lower_ == "the" or doc[start].is_punct):
        start += 1
    while end - 1 > head.i and (doc[end - 1].tag_ in ("POS", "_SP") or doc[end - 1].is_punct):
        end -= 1
    return doc[start:end]
