"""The few sentences of a story that are parsed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from summarize.coreference import Mention, mentions_of
from summarize.records import Parse
from summarize.text import Agreement, Statement

if TYPE_CHECKING:
    from spacy.tokens import Doc


class ParsedSentences:
    def __init__(self, agreement: Agreement, parse: Parse) -> None:
        self._agreement = agreement
        self._parse = parse
        self._docs: dict[Statement, Doc] = {}
        self._titles: Sequence[Doc] = ()

    def docs(self, statements: Sequence[Statement]) -> list[Doc]:
        if unread := [each for each in dict.fromkeys(statements) if each not in self._docs]:
            self._docs.update(zip(unread, self._parse([s.text for s in unread]), strict=True))
        return [self._docs[each] for each in statements]

    def parse_titles(self, titles: Iterable[str]) -> None:
        self._titles = self._parse(list(titles))

    def mentions(self) -> list[Mention]:
        """In the sentences, report by report, and then in the titles.

        The parser takes a headline's verbs for nouns, so its words must be nouns in prose too.
        """
        order = sorted(self._docs, key=lambda statement: (statement.article, statement.position))
        found = [m for s in order for m in mentions_of(self._docs[s], s.article, s.position)]
        tokens = [token for doc in self._docs.values() for token in doc]
        nouns = {token.lower_ for token in tokens if token.pos_ == "NOUN"}
        verbs = {token.lemma_ for token in tokens if token.tag_ in ("VB", "VBD", "VBP", "VBZ")}
        text = self._agreement.text
        for number, doc in enumerate(self._titles, start=1):
            found += [
                mention
                for mention in mentions_of(doc, -number)
                if not tokens
                or (
                    text.count(mention.name.text) > 1
                    if mention.name
                    else _is_sound(mention, nouns, verbs)
                )
            ]
        return found


def _is_sound(mention: Mention, nouns: set[str], verbs: set[str]) -> bool:
    head = mention.head
    beside = [*head.doc[max(head.i - 1, 0) : head.i], *head.doc[head.i + 1 : head.i + 2]]
    if head.tag_ == "NNS" and sum(token.text[0].isupper() for token in beside) == 2:
        return False  # "Acme sues Apex"
    others = (token for token in mention.span if token != head)
    return head.lower_ in nouns and not any(token.lemma_ in verbs for token in others)
