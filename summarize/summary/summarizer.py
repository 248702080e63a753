"""Build the summary a sentence at a time: the models rank, and the first that may stand is taken.

Only that sentence, and those refused on the way to it, are parsed and embedded.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from summarize.ranker import Ranker, read_rankers
from summarize.records import Report
from summarize.summary.cohesion import Cohesion
from summarize.summary.features import Candidates
from summarize.text import Agreement, Statement, is_past, is_reply, needs_context, share, words_of

WEIGHTS = Path(__file__).with_name("weights.json")
# Shares of the word limit: where the reply and the like fall due, where it is full, and the most.
DUE, FULL, OVERRUN = 0.4, 0.97, 1.25
# The sentences that may be parsed for one place.
TRIES = 6
# The log odds that a reader wants a sentence must pass a bar, which rises from 0 to this as the
# summary fills. So it stops short rather than pad.
WANTED_LAST = 0.7
# The bars for a sentence that fairness needs, and for a reply that no other outlet gives.
WANTED, WANTED_REPLY = -0.3, 0.3
# An opener that stands alone may be this much worse than a lead that does not, in log odds.
LEEWAY = 1.0
# In another language, so many of a report's first sentences are always wanted.
ONWARD = 4
# The share of a title's words that tells its news.
TITLE_TOLD = 1 / 3
# The models learn what the news is, but a reader also expects the opener to bear out the headline.
# These are the log odds for having all of its words, and for being from the report that gave it.
BEARS_OUT, SAME_REPORT = 4.0, 1.0
# What the owner's choice of outlet is worth, in log odds.
PREFERENCE = 3.0
# The share of its words that another outlet's reply has, if it is the same reply.
SAME_REPLY = 0.3
# Shares of the words of the story so far: the summary has told it, and a sentence adds to it.
TOLD, RECALLS = 0.6, 0.2

Test = Callable[[Statement], bool]


@cache
def shipped_rankers() -> dict[str, Ranker]:
    return read_rankers(WEIGHTS)


class Summarizer:
    """`so_far` has the words of a running story's earlier states."""

    def __init__(
        self,
        candidates: Candidates,
        cohesion: Cohesion,
        rankers: Mapping[str, Ranker],
        is_outdated: Test,
        so_far: frozenset[str] = frozenset(),
    ) -> None:
        self._agreement = agreement = candidates.agreement
        self._candidates, self._rankers = candidates, rankers
        self._cohesion, self._support = cohesion, cohesion.support
        self._is_outdated, self._so_far = cache(is_outdated), so_far
        leanings = [
            report.preference or -_is_party(report, agreement) for report in agreement.reports
        ]
        self._bias = PREFERENCE * candidates.column(lambda each: leanings[each.article])
        self._refused: set[Statement] = set()

    def summary(self, words: int) -> list[Statement]:
        """A story with no sentence to open with has a title in its place, if it is in English."""
        said = self._opener(words)
        if not said:
            titles = (self._agreement.titles[n] for n in self._candidates.speakers)
            titles = (title for title in titles if title.text and title.language.is_english)
            return sorted(titles, key=self._is_outdated)[:1]
        while following := self._next(said, words):
            said = self._with(following, said)
        return said

    def _with(self, statement: Statement, said: Sequence[Statement]) -> list[Statement]:
        """It goes where its writer had it among the others, if all can still stand. Else last."""
        for at in range(1, len(said)):
            later = said[at].article == statement.article and said[at].position > statement.position
            if later or statement.follows(said[at - 1]):
                order = [*said[:at], statement, *said[at:]]
                if all(self._cohesion.allows(order[n], order[:n]) for n in range(at, len(order))):
                    return order
                break
        return [*said, statement]

    def _opener(self, words: int) -> list[Statement]:
        scores = self._rankers["opener"].scores(self._candidates.features([])) + self._bias
        scores += self._candidates.column(self._bears_out)
        scores -= 100 * self._candidates.column(lambda each: each.length > OVERRUN * words)
        odds = dict(zip(self._candidates.statements, scores, strict=True))
        ranked = list(filter(self._may_open, self._ranked(scores)))
        # A feature's first sentence may tease, but it rests on nothing before it.
        lead = next((each for each in ranked if each.position == 0), None)
        rivals = [each for each in ranked if not lead or odds[each] > odds[lead] - LEEWAY]
        best = self._first(rivals, []) or lead
        self._refused.clear()
        return [best] if best else []

    def _may_open(self, statement: Statement) -> bool:
        """Below a lead it must tell a title. A text may begin in mid-article, and have no lead."""
        titles = self._agreement.headline, self._agreement.titles[statement.article]
        told = max(share(title.stems, statement.stems) for title in titles)
        return (
            self._speaks(statement)
            and (statement.position == 0 or told >= TITLE_TOLD)
            and not (needs_context(statement) or self._is_outdated(statement))
        )

    def _bears_out(self, statement: Statement) -> float:
        headline = self._agreement.headline.stems
        own = bool(headline) and headline <= self._agreement.titles[statement.article].stems
        return BEARS_OUT * share(headline, statement.stems) + SAME_REPORT * own

    def _next(self, said: Sequence[Statement], words: int) -> Statement | None:
        length = sum(each.length for each in said)
        features = self._candidates.features(said)
        wanted = self._rankers["wanted"].scores(features)
        if not self._agreement.language.is_english:
            # The model misses its English cues and roles, so the writer's own order is trusted.
            onward = self._candidates.column(lambda s: s.follows(said[-1]) and s.position < ONWARD)
            wanted = np.where(onward, np.maximum(wanted, WANTED_LAST), wanted)
        odds = dict(zip(self._candidates.statements, wanted, strict=True))
        scores = self._rankers["next"].scores(features) + wanted + self._bias
        ranked = [s for s in self._ranked(scores) if length + s.length <= OVERRUN * words]

        def is_wanted(statement: Statement) -> bool:
            return self._speaks(statement) and odds[statement] > WANTED

        def is_worth_room(statement: Statement) -> bool:
            return self._speaks(statement) and odds[statement] > WANTED_LAST * length / words

        needs = list(self._needs(said, odds, is_wanted))
        tests = [is_worth_room, *needs] if length < DUE * words else [*needs, is_worth_room]
        found = (
            self._first([each for each in ranked if test(each)], said)
            for test in (needs if length >= FULL * words else tests)
        )
        return next(filter(None, found), None)

    def _needs(
        self, said: Sequence[Statement], odds: Mapping[Statement, float], is_wanted: Test
    ) -> Iterator[Test]:
        """What a fair summary still lacks: the reply, the story so far, and a second outlet."""
        reports = self._agreement.reports
        if not any(map(is_reply, said)):
            yield lambda s: self._speaks(s) and is_reply(s) and self._is_main_reply(s, odds[s])
        told = frozenset().union(*(each.stems for each in said))
        if self._so_far and share(self._so_far, told) < TOLD and all(map(self._speaks, said)):

            def recalls(statement: Statement) -> bool:
                return share(self._so_far, statement.stems - told) >= RECALLS

            if not any(share(self._so_far, each.stems) >= 2 * RECALLS for each in said[1:]):
                yield lambda s: recalls(s) and is_wanted(s)
                # What an older report expected, or told as going on, may no longer hold.
                yield lambda s: recalls(s) and not self._speaks(s) and is_past(s)
        quoted = {reports[each.article].outlet for each in said}
        others = {report.outlet for report in reports if report.preference >= 0} - quoted
        if len(quoted) == 1:
            yield lambda s: reports[s.article].outlet in others and is_wanted(s)

    def _is_main_reply(self, statement: Statement, odds: float) -> bool:
        """A denial that no other outlet gives is often of a side issue, so it must earn a place."""
        reports = self._agreement.reports
        return odds > WANTED_REPLY or any(
            reports[other.article].outlet != reports[statement.article].outlet
            and share(statement.stems, other.stems) >= SAME_REPLY
            for other in self._agreement.replies
        )

    def _speaks(self, statement: Statement) -> bool:
        return statement.article in self._candidates.speakers

    def _ranked(self, scores: np.ndarray) -> list[Statement]:
        statements = self._candidates.statements
        return [statements[row] for row in np.argsort(-scores, kind="stable")]

    def _first(self, ranked: Sequence[Statement], said: Sequence[Statement]) -> Statement | None:
        """The best that may stand after `said`. Once refused, it may only follow its own last."""
        possible = (
            each
            for each in ranked
            if each not in said and (each not in self._refused or (said and each.follows(said[-1])))
            if self._cohesion.allows_words(each, said) and not self._is_outdated(each)
            if not self._support.repeats_words(each, said)
        )
        for each in islice(possible, TRIES):
            if not self._support.repeats(each, said) and self._cohesion.allows_grammar(each, said):
                return each
            self._refused.add(each)
        return None


def _is_party(report: Report, agreement: Agreement) -> bool:
    """Is it the site of someone whom the other outlets' titles name, as acme.com is Acme's?"""
    name = max(words_of(report.outlet.removeprefix("www."))[:1], default="")
    titles = [t for t in agreement.titles if agreement.reports[t.article].outlet != report.outlet]
    named = [t for t in titles if name in t.words and name not in t.text.split()]
    return len(name) > 3 and len(named) > len(titles) / 2
