"""The few sentences of a story that are parsed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from summarize.records import Parse
from summarize.text import Agreement, Statement

if TYPE_CHECKING:
    from spacy.tokens import Doc


class ParsedSentences:
    def __init__(self, agreement: Agreement, parse: Parse) -> None:
        self._agreement = agreement
        self._parse = parse
        self._docs: dict[Statement, Doc] = {}

    def docs(self, statements: Sequence[Statement]) -> list[Doc]:
        if unread := [each for each in dict.fromkeys(statements) if each not in self._docs]:
            self._docs.update(zip(unread, self._parse([s.text for s in unread]), strict=True))
        return [self._docs[each] for each in statements]
