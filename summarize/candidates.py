"""The sentences that a summary may use, and what each needs to have been said before it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarize.agreement import Feature, features
from summarize.coreference import Chain
from summarize.mentions import PRONOUNS, is_empty_it, is_shouted
from summarize.sentences import is_whole, sentence_spans
from summarize.words import stem, terms, word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

CONNECTIVE = re.compile(
    r"""(?:But|And|Or|So|Yet|Still|However|Meanwhile|Also|Instead|Then|Nor|Plus|Thus|Therefore
      |Moreover|Furthermore|Additionally|Nevertheless|Nonetheless|Likewise|Similarly|Indeed|Now
      |Comparatively|Consequently|Accordingly|By\ (?:contrast|comparison)
      |Otherwise|Rather|Later|Both|Neither|Such|Another|Others?|Here|Separately|Since\ then|Asked
      |In\ (?:addition|response|contrast|fact|turn|other\ words)|For\ (?:example|instance)
      |As\ a\ result|At\ the\ (?:same\ )?time|Even\ so|After\ all
      |Earlier,|When\ asked|Among\ (?:them|those)
      |(?:\w+\ ){1,3}(?:later|earlier),
      |(?:This|That|These|Those)(?!\ (?:week|month|year|morning|summer|winter))
      |The\ (?:two|three|pair|latter|former|other|same|first|second)
      |The\ (?:comments?|remarks?|move|statement|announcement)\ (?!by|from|of|to)\w+
    )(?:\b|(?<=,))""",
    re.VERBOSE,
)
QUOTATION = re.compile(r'["“][^"“”]*["”]|(?<!\S)[‘\'].*?[’\'](?!\w)')
VICTIMS = word_set("people persons civilians victims")
STATES = word_set("be have say come remain include face mean need show follow mark allow require")
PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]our?|YOU|[Oo]ur|[Mm]y|[Ll]et[’']s)\b")
# Sentences that report no news, or that point at something the summary will not hold.
IDLE = re.compile(
    r"""(?:not|n['’]t|no)\ immediate(?:ly)?\ (?:respon|return|comment|repl|available)
      |requests?\ (?:for|seeking)\ comment|declined\ to\ comment|reached\ (?:out\ )?for\ comment
      |\bthe\ following\ (?!day|week|month|year|morning)|\bas\ follows|can\ (?:then\ )?be\ seen""",
    re.VERBOSE,
)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A whole sentence, the `position`th of its article.

    One that `leans` makes sense only straight after the sentence before it. `surnames` are the
    people it calls by one name, `introduces` those it names in full, and `assumes` the stems of
    definite subjects ("the ruling") that its article had mentioned before. It `presents` an
    indefinite subject ("a judge") as unknown. `counts` pairs each counted noun with its figure.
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
    presents: frozenset[str]
    quoted: float
    chatty: bool
    rough: bool
    counts: frozenset[tuple[str, str]]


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
            if is_whole(text) and _has_clause(span) and not IDLE.search(text):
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
    subjects = (term for token in span if _is_bare_definite(token) for term in terms(token.text))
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
        presents=frozenset(stem(token.lower_) for token in span if _is_indefinite_subject(token)),
        quoted=quoted,
        chatty=bool(PERSONAL.search(narration)) or text.endswith(("?", "!")),
        rough=_reads_as_caption(span) or any(map(is_shouted, span)) or " ." in text,
        counts=frozenset(_counts(span)),
    )


def _counts(span: Span) -> Iterator[tuple[str, str]]:
    for token in span:
        if token.dep_ == "nummod" and token.head.tag_ == "NNS" and token.ent_type_ == "CARDINAL":
            noun = token.head.lower_
            yield "people" if noun in VICTIMS else noun, stem(token.lower_)


def _reads_as_caption(span: Span) -> bool:
    """Captions and subheadings tell of an action in the simple present."""
    return any(
        token.dep_ == "ROOT"
        and token.tag_ in ("VBZ", "VBP")
        and token.lemma_ not in STATES
        and not any(child.dep_ in ("ccomp", "xcomp") for child in token.children)
        for token in span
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


def _is_indefinite_subject(token: Token) -> bool:
    return (
        token.dep_ in ("nsubj", "nsubjpass")
        and token.head.dep_ == "ROOT"
        and any(left.lower_ in ("a", "an") for left in token.lefts)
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
        if token.lower_ in ("these", "those") and token.dep_ == "det" and not someone:
            return True
        noun = token.pos_ in ("NOUN", "PROPN") and token.ent_type_ not in ("DATE", "TIME")
        something |= noun
        someone |= noun and (token.ent_type_ == "PERSON" or token.dep_.startswith("nsubj"))
    return False
