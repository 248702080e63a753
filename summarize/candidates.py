"""The sentences that a summary may use, and what each needs to have been said before it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarize.agreement import Agreement
from summarize.mentions import MEN, PRONOUNS, ROLES, WOMEN, is_empty_it, is_shouted
from summarize.statements import Statement
from summarize.tolls import tolls_of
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
NAME_CHARACTERS = 20_000
# After "the", these stand for something that the writer has just told.
POINTERS = frozenset(
    terms(
        """accusation action agreement allegation announcement ban case change charge claim comment
        conversation deal decision document effort figure finding idea incident issue lawsuit letter
        matter
        measure meeting move offer order plan post program proposal prospect question remark report
        request ruling situation speech statement study tweet video visit vote"""
    )
)
COURTESY = word_set("mr mrs ms miss dr sir")


@dataclass(frozen=True, eq=False)
class Candidate:
    """A parsed sentence. The sets hold stems."""

    statement: Statement
    leans: bool  # It makes sense only straight after the sentence before it.
    short_names: frozenset[str]  # Surnames and acronyms that were given in full elsewhere.
    introduces: frozenset[str]  # Those that it gives in full.
    obscure: frozenset[str]  # People and acronyms that most reports do without.
    assumes: frozenset[str]  # Nouns that it takes as known: "the ruling".
    subjects: frozenset[str]  # Those of them that are subjects.
    presents: frozenset[str]  # A subject that it takes as unknown: "a judge".
    actions: frozenset[str]
    counts: frozenset[tuple[str, str]]  # What it counts, and the figure.
    rough: bool
    untidy: bool


def candidate_of(statement: Statement, doc: Doc, agreement: Agreement) -> Candidate | None:
    """None if it is no clause."""
    if not _is_clause(doc):
        return None
    article = agreement.statements[statement.article]
    before = "\n".join(each.text for each in article[: statement.position])
    definite = [token for token in doc if before and _is_bare_definite(token)]
    # The report may have given a person's name only in its title or a caption.
    names = f"{before}\n{agreement.text[:NAME_CHARACTERS]}"
    short = [t for t in doc if _is_short_name(t, names if t.ent_type_ == "PERSON" else before)]
    short += [t for t in doc if before and _is_stranger(t, agreement)]
    introduces = _stems([token for token in doc if _ends_full_name(token)])
    return Candidate(
        statement=statement,
        leans=leans(statement) or _has_loose_word(doc, statement.narration),
        short_names=_stems(short) - introduces,
        introduces=introduces,
        subjects=_stems([token for token in definite if token.dep_.startswith("nsubj")]),
        assumes=_stems(definite),
        presents=_stems([token for token in doc if _is_indefinite_subject(token)]),
        actions=_stems(_main_verbs(doc)),
        obscure=frozenset(
            name
            for name in introduces | _stems([t for t in doc if t.is_upper and len(t) > 2])
            if agreement.users[name] < len(agreement.reports) / 2
        ),
        rough=_reads_as_caption(doc),
        untidy=any(map(is_shouted, doc)) or any(_is_first_name(t, agreement) for t in short),
        counts=frozenset(
            [*_counts(doc), *((c.subject, str(c.quantity.value)) for c in tolls_of(statement))]
        ),
    )


def _stems(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(term for token in tokens for term in terms(token.text)[-1:])


def _is_clause(doc: Doc) -> bool:
    """False too for a headline's passive: "Two killed by flood"."""
    root = next(token for token in doc if token.dep_ == "ROOT")
    past = root.tag_ in ("VBD", "VBN") and doc[root.i + 1 : root.i + 2].text == "by"
    if past and not any(child.dep_.startswith("aux") for child in root.children):
        return any(token.lower_ in ("the", "a", "an") or token.like_num for token in doc)
    return any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in doc)


def _is_first_name(token: Token, agreement: Agreement) -> bool:
    """As a tabloid's "Ana", where the reports say "Ruiz"."""
    full = re.search(rf"{re.escape(token.text)} ([A-Z]\w+)", agreement.text[:NAME_CHARACTERS])
    first, last = (terms(word) for word in (token.text, full[1] if full else ""))
    return token.ent_type_ == "PERSON" and agreement.weight(last) > agreement.weight(first)


def _main_verbs(doc: Doc) -> list[Token]:
    """Of "Police said that a wall fell", that is "fell"."""
    roots = [token for token in doc if token.dep_ == "ROOT"]
    reported = [child for root in roots for child in root.children if child.dep_ == "ccomp"]
    return [verb for verb in reported or roots if verb.pos_ == "VERB"]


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
    if token.ent_type_ == "PERSON":
        return token.ent_iob_ == "I" and doc[at + 1].ent_iob_ != "I"
    initial = re.fullmatch(r"[A-Z]\.", doc[at - 1].text)
    return bool(initial) and token.pos_ == "PROPN"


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


def _is_stranger(token: Token, agreement: Agreement) -> bool:
    """One word for a person or a speaker whom neither the headlines nor most reports name."""
    if token.pos_ != "PROPN" or token.is_upper or token.dep_ == "compound" or token.n_lefts:
        return False
    cited = token.i > 1 and token.doc[token.i - 2].lower_ == "according"
    speaks = token.dep_ == "nsubj" and token.head.lemma_ in ("say", "tell", "write")
    if not (token.ent_type_ == "PERSON" or ((cited or speaks) and token.ent_type_ != "GPE")):
        return False
    return not any(term in agreement.in_titles for term in terms(token.text))


def _is_bare_definite(token: Token) -> bool:
    """Such as "the ruling", with nothing to say which, there or earlier in the sentence."""
    lefts = list(token.lefts)
    return (
        token.pos_ == "NOUN"
        and token.ent_type_ not in ("DATE", "TIME")
        and any(left.lower_ == "the" for left in lefts)
        and token.lemma_ not in UNIQUE
        and not any(left.tag_ == "JJS" for left in lefts)
        and (stem(token.lower_) in POINTERS or not any(left.pos_ == "PROPN" for left in lefts))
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
        dated = token.head.ent_type_ in ("DATE", "TIME")
        if pointing and not dated and doc[token.i : token.i + 2].text in narration:
            return True
        noun = token.pos_ in ("NOUN", "PROPN") and token.ent_type_ not in ("DATE", "TIME")
        something |= noun
        human = token.ent_type_ == "PERSON" or token.lemma_.lower() in MEN | WOMEN | ROLES
        named_subject = token.pos_ == "PROPN" and token.dep_ in ("nsubj", "nsubjpass", "poss")
        someone |= noun and token.dep_ != "compound" and (human or named_subject)
    return False
