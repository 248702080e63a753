"""The summary of a story that has only titles and teasers, in a language with no parse.

A teaser is written to stand under its title, and often teases. So it opens the summary only if it
tells the news by itself. Otherwise a title does, and the teaser follows it.
"""

from collections.abc import Sequence
from functools import cache

from summarize.records import Embed
from summarize.text import CUES, Agreement, Statement, is_usable, needs_context, share

TEASER_SENTENCES = 4
READ_TEASERS, READ_TITLES, MOST_TEASERS = 5, 3, 2
# Cosines with the headline: a sentence tells its news, and a sentence is about it.
TELLS, ABOUT = 0.68, 0.5
# Titles of two accidents are often alike, so another title must be nearer still.
SAME_TITLE = 0.8
# The share of the headline's words that an opener has, and that the title of a report on it has.
OPENER_WORDS, TITLE_WORDS = 0.45, 0.3
# A sentence repeats one that is this near in meaning, or that has this share of its words.
SAME_MEANING, SAME_WORDS = 0.65, 0.5


def has_only_teasers(agreement: Agreement) -> bool:
    longest = max(map(len, agreement.statements), default=0)
    return not agreement.language.is_english and longest <= TEASER_SENTENCES


class Teasers:
    """`speakers` are the reports that may speak for the story."""

    def __init__(self, agreement: Agreement, speakers: Sequence[int], embed: Embed) -> None:
        self._agreement, self._speakers = agreement, speakers
        self._vector = cache(lambda statement: embed([statement.text])[0])
        self._titles = [agreement.titles[row] for row in speakers if agreement.titles[row].text]
        self._headline = next(
            (each for each in (agreement.headline, *self._titles) if each.text), agreement.headline
        )

    def summary(self, words: int) -> list[Statement]:
        leads = self._leads()
        opener = next(filter(self._tells, leads), None) or self._title(leads)
        said = [opener] if opener else leads[:1]
        if said:  # The opener's own teaser was written to follow it.
            own = self._agreement.statements[said[0].article][:1]
            leads = [*own, *(each for each in leads if each not in own)]
        for lead in leads:
            quoted = {each.article for each in said if each.position >= 0}
            if len(quoted | {lead.article}) > MOST_TEASERS:
                break
            for each in self._agreement.statements[lead.article][lead in said :]:
                too_long = sum(one.length for one in (*said, each)) > words
                if too_long or not _is_plain(each) or self._repeats(each, said):
                    break
                said.append(each)
        return said

    def _leads(self) -> list[Statement]:
        """The first sentences of the teasers that are about the headline's news, the best first."""
        statements, titles = self._agreement.statements, self._agreement.titles
        leads = [
            each
            for row in self._speakers
            for each in statements[row][:1]
            if _is_plain(each) and not needs_context(each)
            if not titles[row].text or self._told(titles[row]) >= TITLE_WORDS
        ]
        leads.sort(key=lambda each: (self._preference(each), self._told(each)), reverse=True)
        near = [each for each in leads[:READ_TEASERS] if self._nearness(each) >= ABOUT]
        return sorted(near, key=lambda each: (-self._preference(each), -self._nearness(each)))

    def _title(self, leads: Sequence[Statement]) -> Statement | None:
        """One that tells the news in other words than the headline, or else the nearest to it."""
        teased, stems = {each.article for each in leads}, self._headline.stems
        others = [
            each
            for each in self._titles
            if not (each.stems <= stems or stems <= each.stems or CUES["informal"](each))
        ]
        others.sort(key=lambda each: -self._told(each) - 0.2 * (each.article in teased))
        nearest = max(self._titles, key=lambda each: (self._told(each), -each.length), default=None)
        same = (each for each in others[:READ_TITLES] if self._nearness(each) >= SAME_TITLE)
        return next(filter(self._tells, same), nearest)

    def _tells(self, statement: Statement) -> bool:
        return self._told(statement) >= OPENER_WORDS and self._nearness(statement) >= TELLS

    def _repeats(self, statement: Statement, said: Sequence[Statement]) -> bool:
        """A writer's own next sentence adds something, however near it is."""
        return any(
            share(statement.stems, other.stems) > SAME_WORDS
            or (
                other.article != statement.article
                and self._vector(statement) @ self._vector(other) > SAME_MEANING
            )
            for other in said
        )

    def _told(self, statement: Statement) -> float:
        """Its share of the headline's words, by how many titles have each. A compound has parts."""
        weights = {s: self._agreement.in_titles.get(s, 0) for s in sorted(self._headline.stems)}
        own, text = statement.stems, " ".join(statement.stems)
        found = (w for s, w in weights.items() if s in own or (len(s) > 4 and s in text))
        return sum(found) / (sum(weights.values()) or 1)

    def _nearness(self, statement: Statement) -> float:
        if not self._headline.text:
            return 1.0
        return float(self._vector(statement) @ self._vector(self._headline))

    def _preference(self, statement: Statement) -> int:
        return self._agreement.reports[statement.article].preference


def _is_plain(statement: Statement) -> bool:
    return is_usable(statement) and not CUES["informal"](statement) and "?" not in statement.text
