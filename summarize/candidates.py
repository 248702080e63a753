"""The sentences that a summary may use, and what each needs to have been said before it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarize.agreement import Feature, features
from summarize.coreference import Chain
from summarize.mentions import PRONOUNS, is_empty_it
from summarize.sentences import is_whole, sentence_spans
from summarize.words import terms

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

CONNECTIVE = re.compile(
    r"""(?:But|And|Or|So|Yet|Still|However|Meanwhile|Also|Instead|Then|Nor|Plus|Thus|Therefore
      |Moreover|Furthermore|Additionally|Nevertheless|Nonetheless|Likewise|Similarly|Indeed|Now
      |Otherwise|Rather|Later|Both|Neither|Such|Another|Others?|Here|Separately|Since\ then|Asked
      |In\ (?:addition|response|contrast|fact|turn|other\ words)|For\ (?:example|instance)
      |As\ a\ result|At\ the\ (?:same\ )?time|Even\ so|After\ all|Earlier,|When\ asked|Among\ th[oe]
      |(?:This|That|These|Those)(?!\ (?:week|month|year|morning|summer|winter))
      |The\ (?:two|three|pair|latter|former|other|same|first|second))(?:\b|(?<=,)|m\b|se\b)""",
    re.VERBOSE,
)
QUOTATION = re.compile(r'["“][^"“”]*["”]|(?<!\S)[‘\'].*?[’\'](?!\w)')
PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]our?|[Oo]ur|[Mm]y|[Ll]et[’']s)\b")


@dataclass(frozen=True, eq=False)
class Candidate:
    """A whole sentence, the `position`th of its article.

    One that `leans` makes sense only straight after the sentence before it. `surnames` are the
    people it calls by one name, `introduces` those it names in full, and `assumes` the stems of
    definite subjects ("the ruling") that its article had mentioned before.
    """

    text: str
    article: int
    position: int
    length: int
    features: frozenset[Feature]
    leans: bool
    surnames: frozenset[str]
    introduces: frozenset[str]
    assumes: frozenset[str]
    quoted: float
    chatty: bool


def candidates_of(docs: Mapping[int, Doc], chains: Sequence[Chain]) -> list[Candidate]:
    people = {
        word
        for chain in chains
        for mention in chain
        if mention.head.ent_type_ == "PERSON" and len(mention.name_words) > 1
        for word in (mention.name_words[0], mention.name_words[-1])
    }
    found = []
    for article, doc in docs.items():
        said: set[str] = set()
        for position, (text, span) in enumerate(_sentences(doc)):
            if is_whole(text) and _has_clause(span):
                found.append(_candidate(text, span, article, position, people, said))
            said.update(terms(text))
    return found


def _sentences(doc: Doc) -> Iterator[tuple[str, Span]]:
    for line in re.finditer(r".+", doc.text):
        for start, end in sentence_spans(line[0]):
            span = doc.char_span(line.start() + start, line.start() + end, alignment_mode="expand")
            if span is not None:
                yield line[0][start:end], span


def _candidate(
    text: str, span: Span, article: int, position: int, people: set[str], said: set[str]
) -> Candidate:
    narration = QUOTATION.sub("", text)
    quoted = 1 - len(narration) / len(text)
    names = [token for token in span if token.lower_ in people and token.text[0].isupper()]
    full = {token.lower_ for token in names if _is_in_full_name(token)}
    subjects = (stem for token in span if _is_bare_definite(token) for stem in terms(token.text))
    return Candidate(
        text=text,
        article=article,
        position=position,
        length=len(text.split()),
        features=features(text),
        leans=bool(CONNECTIVE.match(text)) or quoted > 0.95 or _has_loose_word(span),
        surnames=frozenset(token.lower_ for token in names) - full,
        introduces=frozenset(full),
        assumes=frozenset(subjects) & said,
        quoted=quoted,
        chatty=bool(PERSONAL.search(narration)) or text.endswith(("?", "!")),
    )


def _has_clause(span: Span) -> bool:
    finite = any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in span)
    return finite and len(span.text.split()) >= 5


def _is_in_full_name(token: Token) -> bool:
    around = token.doc[max(0, token.i - 1) : token.i + 2]
    return any(
        other.i != token.i
        and (other.pos_ == "PROPN" or other.text == "-")
        and other.lower_.rstrip(".") not in ("mr", "mrs", "ms", "dr")
        and other.ent_type_ != "DATE"
        for other in around
    )


def _is_bare_definite(token: Token) -> bool:
    """A subject such as "the ruling", with nothing after it to say which."""
    return (
        token.pos_ == "NOUN"
        and token.dep_ in ("nsubj", "nsubjpass")
        and any(left.lower_ in ("the", "this", "these") for left in token.lefts)
        and not any(left.pos_ == "PROPN" for left in token.lefts)
        and not any(right.dep_ == "prep" for right in token.rights)
    )


def _has_loose_word(span: Span) -> bool:
    """Is there a pronoun with nothing before it to refer to, or an "also" that adds to nothing?"""
    someone = something = False
    for token in span:
        family = PRONOUNS.get(token.lower_) if token.pos_ == "PRON" else None
        if family in ("he", "she") and not someone:
            return True
        if family in ("it", "they") and not something and not is_empty_it(token):
            return True
        if token.lower_ == "also" and token.head.dep_ == "ROOT":
            return True
        noun = token.pos_ in ("NOUN", "PROPN") and token.ent_type_ not in ("DATE", "TIME")
        something |= noun
        someone |= noun and (token.ent_type_ == "PERSON" or token.dep_.startswith("nsubj"))
    return False
