"""What a parse shows of one English sentence: is it whole, and which words point out of it?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from summarize.names import Mention, mentions_of
from summarize.text import word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

SPEECH = word_set("say tell add write ask reply")
STATES = word_set(
    """be have say come remain include face mean need show follow mark allow require expect plan
    want apply cover stand seek aim believe claim accuse ban call deny"""
)
# "The" needs no earlier mention before these.
UNIQUE = word_set(
    """world country nation government public police military army economy internet media
    president administration toll number"""
)
# These stand for something that the writer has just told, wherever they are in a sentence.
POINTERS = word_set(
    """accusation agreement allegation announcement assertion ban case change charge claim comment
    deal decision document figure finding idea incident issue lawsuit letter matter measure meeting
    move offer order plan post proposal remark report request ruling speech statement study summit
    video"""
)


def is_complete(doc: Doc) -> bool:
    """It needs a finite verb, and "Ruiz said at a news conference" needs what she said."""
    root = next(token for token in doc if token.dep_ == "ROOT")
    if root.lemma_ in SPEECH and not any(token.is_quote and token.tag_ != "POS" for token in doc):
        clauses = [t for t in doc if t != root and t.pos_ in ("VERB", "AUX") and t.head == root]
        objects = [t for t in root.rights if t.dep_ == "dobj" or t.lower_ in ("about", "of")]
        if not [t for t in clauses if t.dep_ != "aux"] and len(objects) <= (root.lemma_ == "tell"):
            return False
    return any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in doc)


def is_caption(doc: Doc, position: int) -> bool:
    """A caption tells of an action in the simple present, at some place or time.

    So may a lead, but it gives no year.
    """
    root = next(token for token in doc if token.dep_ == "ROOT")
    if root.tag_ not in ("VBZ", "VBP") or root.lemma_ in STATES:
        return False
    if any(child.dep_ in ("ccomp", "xcomp") for child in root.children):
        return False
    if position == 0:
        return any(token.ent_type_ == "DATE" and token.shape_ == "dddd" for token in doc[-4:])
    return any(t.ent_type_ in ("DATE", "GPE") or t.lower_ in ("after", "during") for t in doc)


def loose_mentions(doc: Doc) -> Iterator[Mention]:
    """The pronouns and bare definite phrases that nothing in the sentence itself explains."""
    mentions = mentions_of(doc)
    for at, mention in enumerate(mentions):
        if mention.pronoun:
            # "In her first speech, Ruiz said" explains itself.
            owns = mention.head.dep_ == "poss" and not any(
                _is_subject(m.head) for m in mentions[:at]
            )
            subjects = [m for m in mentions if owns and _is_subject(m.head) and m.name]
            if not _is_bound(mention, [*mentions[:at], *subjects]):
                yield mention
        elif _is_bare_definite(mention) and all(m.key != mention.key for m in mentions[:at]):
            yield mention


def _is_subject(token: Token) -> bool:
    return token.dep_.startswith("nsubj")


def _is_bound(pronoun: Mention, before: Sequence[Mention]) -> bool:
    nouns = [m for m in before if not m.pronoun and m.head.ent_type_ not in ("DATE", "TIME")]
    # In "In a statement, it said" and "After Ruiz's error, he left", it is someone else who acts.
    if _is_subject(pronoun.head) and pronoun.head.head.dep_ == "ROOT":
        nouns = [m for m in nouns if _is_subject(m.head)]
    if pronoun.pronoun in ("he", "she"):
        return any(m.person or _may_be_a_surname(m) for m in nouns)
    return bool(nouns) or pronoun.pronoun not in ("it", "they")


def _may_be_a_surname(mention: Mention) -> bool:
    """The parser often takes one for a company."""
    head = mention.head
    alone = bool(mention.name) and len(mention.core) == 1 and _is_subject(head)
    return alone and head.is_title and head.ent_type_ != "GPE"


def _is_bare_definite(mention: Mention) -> bool:
    """Such as "the ruling" or "that meeting", with nothing in the sentence to say which."""
    head, determiner = mention.head, mention.span[0].lower_
    if mention.name or head.ent_type_ in ("DATE", "TIME") or head.lemma_ in UNIQUE:
        return False
    if determiner in ("this", "that", "these", "those"):
        return True
    pointer = head.lemma_ in POINTERS
    named = any(left.pos_ == "PROPN" or left.tag_ == "JJS" for left in head.lefts)
    return (
        determiner == "the"
        and (pointer or (_is_subject(head) and not named))
        and head.dep_ not in ("appos", "attr")
        and not any(map(_says_which, head.rights))
    )


def _says_which(token: Token) -> bool:
    """A date does not, nor does what is set off by a comma."""
    dated = token.dep_ == "prep" and token.right_edge.ent_type_ in ("DATE", "TIME")
    aside = token.left_edge.nbor(-1).text == "," and token.pos_ != "PROPN"
    return token.dep_ in ("prep", "relcl", "acl", "appos") and not (dated or aside)
