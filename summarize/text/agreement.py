"""What a story's reports say in common, from word statistics over their unparsed text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum

from summarize.records import Report
from summarize.text.cues import is_reply
from summarize.text.language import Language, language_for
from summarize.text.statements import Statement, statements_of, title_of

# A story's sentences are shared out among its reports, within these limits for each.
STORY_SENTENCES, FEWEST_SENTENCES, MOST_SENTENCES = 400, 8, 30
# A report gives prominence to its title and so many sentences. Each later one counts for less.
PROMINENT, FADING = 3, 0.88
OPENING = 12
# A report's voice halves with this many hours of age.
HALF_LIFE = 12
# What is left of the voice of a report of an earlier state, and of one that is not news.
EARLIER, NOT_NEWS = 0.2, 0.4


@dataclass(frozen=True)
class Stress:
    """For each stem, the share of the reports' voices that give it prominence."""

    shares: Mapping[str, float]

    def of(self, stem: str) -> float:
        return self.shares.get(stem, 0)

    def told_by(self, stems: Iterable[str]) -> float:
        """From 0 to 1. Squares let a word of all reports outweigh several words of a few."""
        return fsum(self.of(stem) ** 2 for stem in stems) / self._whole

    @cached_property
    def _whole(self) -> float:
        return fsum(share**2 for share in self.shares.values()) or 1


@dataclass(frozen=True, eq=False)
class Agreement:
    reports: Sequence[Report]
    titles: Sequence[Statement]
    statements: Sequence[Sequence[Statement]]
    headline: Statement

    @classmethod
    def of(cls, reports: Sequence[Report], most: int = MOST_SENTENCES) -> Agreement:
        """It reads at `most` so many sentences of a report. The first title is the headline."""
        most = min(max(STORY_SENTENCES // (len(reports) or 1), FEWEST_SENTENCES), most)
        titles = [
            Statement.of(title_of(report), row, -1, language_for(report.language))
            for row, report in enumerate(reports)
        ]
        statements = [statements_of(report, row, most) for row, report in enumerate(reports)]
        return cls(reports, titles, statements, titles[0] if titles else Statement.of(""))

    def under(self, headline: int, current: Set[int]) -> Agreement:
        """With that report's title for a headline, and these reports as those of its state."""
        reports = [replace(each, current=row in current) for row, each in enumerate(self.reports)]
        return replace(self, reports=reports, headline=self.titles[headline])

    @property
    def language(self) -> Language:
        return self.headline.language

    @cached_property
    def text(self) -> str:
        """All the prose that was read, a sentence to a line."""
        return "\n".join(each.text for statements in self.statements for each in statements)

    @cached_property
    def voices(self) -> list[float]:
        """How much each report counts. An outlet's second piece is less than another's first."""
        times = [each.published for each in self.reports if each.published and each.current]
        pieces = Counter(report.outlet for report in self.reports if report.current)

        def voice(report: Report) -> float:
            age = (
                (max(times) - report.published).total_seconds() if times and report.published else 0
            )
            return (
                0.5 ** (min(max(age / 3600, 0), 48) / HALF_LIFE)
                * (1 if report.current else EARLIER)
                * (1 if report.is_news else NOT_NEWS)
                / max(pieces[report.outlet], 1) ** 0.5
            )

        return list(map(voice, self.reports))

    @cached_property
    def in_titles(self) -> Stress:
        return self._stress([dict.fromkeys(title.stems, 1.0) for title in self.titles])

    @cached_property
    def in_leads(self) -> Stress:
        """A lead is a title with its first sentence."""
        leads = (
            title.stems.union(*(each.stems for each in statements[:1]))
            for title, statements in zip(self.titles, self.statements, strict=True)
        )
        return self._stress([dict.fromkeys(lead, 1.0) for lead in leads])

    @cached_property
    def in_openings(self) -> Stress:
        return self._stress(self.prominence)

    @cached_property
    def prominence(self) -> list[dict[str, float]]:
        """For each report, how early it has each stem, from 1 down."""
        return [
            {
                stem: FADING ** max(each.position + 1 - PROMINENT, 0)
                for each in reversed([title, *statements[:OPENING]])
                for stem in each.stems
            }
            for title, statements in zip(self.titles, self.statements, strict=True)
        ]

    @cached_property
    def replying(self) -> float:
        """The share of the voices that give a denial or an apology early."""
        found = (
            any(map(is_reply, statements[:FEWEST_SENTENCES])) for statements in self.statements
        )
        return self.share_of(found)

    @cached_property
    def outlets_with(self) -> Counter[str]:
        """For each stem, how many outlets have it."""
        stems: defaultdict[str, set[str]] = defaultdict(set)
        for report, statements in zip(self.reports, self.statements, strict=True):
            stems[report.outlet].update(*(each.stems for each in statements))
        return Counter(stem for outlet in stems.values() for stem in outlet)

    def counterparts(self, statement: Statement) -> list[Statement]:
        """From each other report, the sentence or title with most of its words."""
        return [
            max([*statements, title], key=lambda other: len(statement.stems & other.stems))
            for statements, title in zip(self.statements, self.titles, strict=True)
            if title.article != statement.article
        ]

    def share_of(self, ayes: Iterable[object]) -> float:
        """The share of the voices, given a yes or no for each report."""
        voices = zip(self.voices, ayes, strict=True)
        return fsum(voice for voice, aye in voices if aye) / fsum(self.voices)

    def _stress(self, reports: Sequence[Mapping[str, float]]) -> Stress:
        shares: defaultdict[str, float] = defaultdict(float)
        whole = fsum(self.voices)
        for voice, weights in zip(self.voices, reports, strict=True):
            for stem, weight in weights.items():
                shares[stem] += weight * voice / whole
        return Stress(dict(shares))
