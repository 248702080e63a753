"""One report as evidence of a story's state: who told what, and when."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from pipeline.records import StoredArticle
from pipeline.stories.titles import headline_of, is_roundup
from summarize.text import Statement, language_for, terms, tolls_of

LEAD_WORDS, OPENING_WORDS = 45, 200


@dataclass(frozen=True, eq=False)
class Account:
    article: StoredArticle
    outlet: str
    kind: str
    news_chance: float  # The probability that its kind is news.
    vector: np.ndarray
    new: bool  # No edition of an earlier date had its text.
    preference: int  # 1 if the owner would rather have it quoted, -1 if not.
    language_rank: int  # 0 for the paper's own language, 1 for the next that it reads.

    @cached_property
    def title(self) -> str:
        return headline_of(self.article)

    @cached_property
    def title_terms(self) -> frozenset[str]:
        return self._terms(self.title)

    @cached_property
    def lead(self) -> str:
        return self._first(LEAD_WORDS)

    @cached_property
    def lead_terms(self) -> frozenset[str]:
        return self._terms(self.lead)

    @cached_property
    def top_terms(self) -> frozenset[str]:
        """What it gives as its news."""
        return self.title_terms | self.lead_terms

    @cached_property
    def known_terms(self) -> frozenset[str]:
        """What it knows of."""
        return self.title_terms | self._terms(self._first(OPENING_WORDS))

    @cached_property
    def tolls(self) -> dict[str, float]:
        """The first figure that its title or lead gives for the dead, the injured and the like."""
        texts = map(Statement.of, (self.title, self.lead))
        claims = [claim for text in texts for claim in tolls_of(text)]
        return {claim.subject: claim.quantity.value for claim in reversed(claims)}

    @property
    def is_omnibus(self) -> bool:
        """Whether it may touch many events, so that it is no evidence for any one story."""
        return self.kind == "live" or is_roundup(self.article)

    def content(self) -> list[object]:
        """Its fields, for a cache key."""
        values = (getattr(self, field.name) for field in fields(self))
        return [own.tobytes() if isinstance(own, np.ndarray) else own for own in values]

    def hours_after(self, other: "Account") -> float:
        """Zero if either has no date."""
        ours, theirs = self.article.published, other.article.published
        return (ours - theirs).total_seconds() / 3600 if ours and theirs else 0

    def _terms(self, text: str) -> frozenset[str]:
        return frozenset(terms(text, language_for(self.article.language or "en")))

    def _first(self, words: int) -> str:
        return " ".join(self.article.text.split(maxsplit=words)[:words])


def outlets_in(accounts: Iterable[Account]) -> int:
    return len({account.outlet for account in accounts})
