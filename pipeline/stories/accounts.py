"""An article as one of a story's reports."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pipeline.records import StoredArticle
from pipeline.stories.titles import headline_of, is_roundup
from summarize import Report
from summarize.state import Witness

# Stories are compared by this much of their reports, which is all that is held for the night.
OPENING_CHARACTERS = 1500


@dataclass(frozen=True, eq=False)
class Account:
    article: StoredArticle
    outlet: str
    kind: str
    news_chance: float  # The probability that its kind is news.
    vector: np.ndarray
    new: bool  # No edition of an earlier date had its text.
    preference: int  # 1 if the owner would rather have it quoted, -1 if not.

    @cached_property
    def title(self) -> str:
        return headline_of(self.article)

    @property
    def is_omnibus(self) -> bool:
        """Whether it may touch many events, so that it is no evidence for any one story."""
        return self.kind == "live" or is_roundup(self.article)

    def report(self) -> Report:
        article = self.article
        return Report(
            source=article.source,
            title=self.title if article.title else "",
            text=article.text,
            published=article.published,
            publisher=self.outlet,
            new=self.new,
            kind=self.kind,
            partial=article.partial,
            preference=self.preference,
            language=article.language or "en",
            news_chance=self.news_chance,
        )

    @cached_property
    def witness(self) -> Witness:
        report = self.report()
        return Witness(replace(report, text=report.text[:OPENING_CHARACTERS]), self.vector)


def outlets_in(accounts: Iterable[Account]) -> int:
    return len({account.outlet for account in accounts})
