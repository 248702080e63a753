"""The sentences that a summary may use, and what each needs to have been said before it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarize.coreference import MEN, PRONOUNS, ROLES, WOMEN, is_emphatic_caps, is_pleonastic_it
from summarize.summary.short_names import ShortNames, ends_full_name
from summarize.text import Agreement, Statement, needs_context, stem, terms, tolls_of, word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

FULL_DATE = re.compile(r"\b[A-Z][a-z]+\.? \d\d?, \d{4}\b|\b\d\d? [A-Z][a-z]+,? \d{4}\b")
FATES = word_set("kill die injure wound hurt")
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
# After "the", these stand for something that the writer has just told.
POINTERS = frozenset(
    terms(
        """accusation action agreement allegation announcement ban case change charge claim comment
        conversation deal decision document effort figure finding idea incident issue lawsuit letter
        matter measure meeting move offer order plan post program proposal prospect question remark
        report request ruling situation speech statement study tweet video visit vote"""
    )
)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A parsed sentence. The sets hold stems."""

    statement: Statement
    needs_context: bool  # It makes sense only straight after the sentence before it.
    short_names: frozenset[str]  # Surnames, acronyms and figures that were explained elsewhere.
    introduces: frozenset[str]  # Those that it gives in full.
    obscure: frozenset[str]  # People and acronyms that most reports do without.
    assumes: frozenset[str]  # Nouns that it takes as known: "the ruling".
    subjects: frozenset[str]  # Those of them that are subjects.
    presents: frozenset[str]  # A subject that it takes as unknown: "a judge".
    actors: frozenset[str]  # The subjects of its `actions`, unless they are people or only speak.
    actions: frozenset[str]
    counts: frozenset[tuple[str, str]]  # What it counts, and the figure.
    rough: bool
    untidy: bool


def candidate_of(
    statement: Statement, doc: Doc, agreement: Agreement, short_names: ShortNames
) -> Candidate | None:
    """None if it is no clause, or a caption."""
    if not _is_clause(doc) or (_reads_as_caption(doc) and FULL_DATE.search(statement.text)):
        return None
    article = agreement.statements[statement.article]
    before = "\n".join(each.text for each in article[: statement.position])
    definite = [token for token in doc if before and _is_bare_definite(token)]
    short = [token for token in doc if short_names.is_short(token, before)]
    introduces = _stems([token for token in doc if ends_full_name(token)])
    presumed = [
        token for token in doc if before and (_is_defined(token) or _is_known_figure(token))
    ]
    return Candidate(
        statement=statement,
        needs_context=needs_context(statement) or _has_loose_word(doc, statement.narration),
        short_names=(_stems(short) - introduces) | _stems(presumed),
        introduces=introduces,
        subjects=_stems([token for token in definite if token.dep_.startswith("nsubj")]),
        assumes=_stems(definite),
        presents=_stems([token for token in doc if _is_indefinite_subject(token)]),
        actors=_stems(_actors(doc)),
        actions=_stems(_main_verbs(doc)),
        obscure=frozenset(
            name
            for name in introduces | _stems([t for t in doc if t.is_upper and len(t) > 2])
            if agreement.report_count[name] < len(agreement.reports) / 2
        ),
        rough=_reads_as_caption(doc),
        untidy=any(map(is_emphatic_caps, doc)) or any(map(short_names.is_familiar, short)),
        counts=frozenset(
            [*_counts(doc), *((c.subject, str(c.quantity.value)) for c in tolls_of(statement))]
        ),
    )


def _stems(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(term for token in tokens for term in terms(token.text)[-1:])


def _is_clause(doc: Doc) -> bool:
    """False too for a headline's passive: "Two killed by flood"."""
    root = next(token for token in doc if token.dep_ == "ROOT")
    if root.pos_ == "NOUN" and doc[root.i + 1 : root.i + 2].text == "that":
        return False
    past = root.tag_ in ("VBD", "VBN") and doc[root.i + 1 : root.i + 2].text == "by"
    if past and not any(child.dep_.startswith("aux") for child in root.children):
        return any(token.lower_ in ("the", "a", "an") or token.like_num for token in doc)
    return any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in doc)


def _main_verbs(doc: Doc) -> list[Token]:
    """Of "Police said that a wall fell", that is "fell"."""
    roots = [token for token in doc if token.dep_ == "ROOT"]
    reported = [child for root in roots for child in root.children if child.dep_ == "ccomp"]
    return [verb for verb in reported or roots if verb.pos_ == "VERB"]


def _actors(doc: Doc) -> list[Token]:
    return [
        child
        for verb in _main_verbs(doc)
        for child in verb.lefts
        if child.dep_ == "nsubj" and child.pos_ == "PROPN" and child.ent_type_ != "PERSON"
        if verb.lemma_ not in ("say", "tell")
    ]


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


def _is_bare_definite(token: Token) -> bool:
    """Such as "the ruling" or "Ruiz's letter", with nothing in the sentence to say which."""
    lefts, pointer = list(token.lefts), stem(token.lower_) in POINTERS
    owned = any(left.dep_ == "poss" and left.ent_type_ != "DATE" for left in lefts)
    return (
        token.pos_ == "NOUN"
        and token.ent_type_ not in ("DATE", "TIME")
        and (any(left.lower_ == "the" for left in lefts) or (pointer and owned))
        and token.lemma_ not in UNIQUE
        and not any(left.tag_ == "JJS" for left in lefts)
        and (pointer or not any(left.pos_ == "PROPN" for left in lefts))
        and not any(map(_says_which, token.rights))
        and token.dep_ not in ("appos", "attr")
        and not any(other.lemma_ == token.lemma_ for other in token.doc[: token.i])
    )


def _says_which(token: Token) -> bool:
    dated = token.dep_ == "prep" and token.right_edge.ent_type_ in ("DATE", "TIME")
    aside = token.dep_ == "relcl" and token.left_edge.i and token.left_edge.nbor(-1).text == ","
    idle = aside or (dated and token.lower_ == "on")
    return token.dep_ in ("prep", "relcl", "acl", "appos") and not idle


def _is_defined(token: Token) -> bool:
    """Nobody asks what "Acme Air is" before hearing of it."""
    defines = token.head.lower_ == "is" and any(t.dep_ == "attr" for t in token.head.rights)
    return token.pos_ == "PROPN" and token.dep_ == "nsubj" and token.head.dep_ == "ROOT" and defines


def _is_known_figure(token: Token) -> bool:
    """As in "The 25 per cent tariff"."""
    return token.i == 1 and token.doc[0].lower_ == "the" and token.is_digit and len(token) < 4


def _is_indefinite_subject(token: Token) -> bool:
    return (
        token.dep_ in ("nsubj", "nsubjpass")
        and token.head.dep_ == "ROOT"
        and any(left.lower_ in ("a", "an") for left in token.lefts)
    )


def _counts_nothing(token: Token) -> bool:
    """As in "thirty were needed"."""
    subject = token.dep_.startswith("nsubj") and token.pos_ == "NUM" and not token.n_rights
    return subject and token.ent_type_ == "CARDINAL" and token.head.lemma_ not in FATES


def _heads_a_noun(token: Token) -> bool:
    """False for "The first hit the roof", which the parser may read as one long noun phrase."""
    after = token.doc[token.i + 1 : token.i + 3]
    return token.dep_ == "amod" and not any(other.tag_ == "DT" for other in after)


def _has_loose_word(doc: Doc, narration: str) -> bool:
    """Is there a pronoun with nothing before it to refer to, or an "also" that adds to nothing?"""
    someone = something = actor = False
    for token in doc:
        family = PRONOUNS.get(token.lower_) if token.pos_ == "PRON" else None
        if family in ("he", "she") and not someone:
            return True
        # Not the statement, in "In a statement, it said".
        acts = token.dep_ == "nsubj" and token.head.dep_ == "ROOT"
        known = actor if acts else something
        if family in ("it", "they") and not known and not is_pleonastic_it(token):
            return True
        if (
            token.lower_ in ("this", "that")
            and token.dep_ == "nsubj"
            and token.head.dep_ == "ccomp"
        ):
            return True
        if token.lower_ in ("also", "then", "later") and token.head.dep_ == "ROOT":
            return True
        if token.lower_ in ("first", "last") and token.i == 1 and not _heads_a_noun(token):
            return True
        if _counts_nothing(token) and not any(other.like_num for other in doc[: token.i]):
            return True
        pointing = token.lower_ in ("this", "that", "these", "those") and token.dep_ == "det"
        dated = token.head.ent_type_ in ("DATE", "TIME")
        if pointing and not dated and doc[token.i : token.i + 2].text in narration:
            return True
        noun = token.pos_ in ("NOUN", "PROPN") and token.ent_type_ not in ("DATE", "TIME")
        something |= noun
        actor |= noun and token.dep_.startswith("nsubj")
        human = token.ent_type_ == "PERSON" or token.lemma_.lower() in MEN | WOMEN | ROLES
        # The parser may take a surname for a company, but a longer name is what it seems.
        bare = token.pos_ == "PROPN" and not (token.ent_type_ == "ORG" and token.n_lefts)
        named_subject = bare and token.dep_ in ("nsubj", "nsubjpass", "poss")
        someone |= noun and token.dep_ != "compound" and (human or named_subject)
    return False
