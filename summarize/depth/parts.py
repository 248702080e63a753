"""Choose the sentences of each part, by their roles. An empty part is better than a wrong one."""

from collections.abc import Iterable, Sequence
from itertools import islice

from summarize.coreference import Cohesion
from summarize.depth.outlook import is_ahead, is_forecast
from summarize.depth.speakers import THE_NEWS, Speaker, is_response, speaker_of, tone_of
from summarize.records import Passage
from summarize.roles import ROLES, role_chances, role_model
from summarize.state import State, is_outdated
from summarize.text import (
    CUES,
    WEEKDAYS,
    Agreement,
    Statement,
    is_attributed,
    is_past,
    repeats,
)

# How many reports are read, and how many sentences of a part are parsed before it is given up.
REPORTS, TRIES = 5, 4
SENTENCES, LONGEST = 2, 50
# The share of a role's sure chance that will do, since tense or wording must confirm it.
CONFIRMED = {"background": 0.7, "outlook": 0.7, "reaction": 0.2}
# Further down, a report turns to what was said before its news, or on other matters.
ON_THE_NEWS = 20
# These openings may follow a summary's sentence, but not a heading.
ANSWERS = ("It ", "But ", "However")
UNFIT = ("informal", "text error", "dated by its writer")


class Parts:
    """Each part is chosen after the summary and the parts before it, and repeats none of them."""

    def __init__(
        self, agreement: Agreement, state: State, summary: Sequence[Statement], cohesion: Cohesion
    ) -> None:
        self._agreement, self._tolls, self._cohesion = agreement, state.tolls, cohesion
        self._summary, self.said = summary, list(summary)
        rows = [
            teller.article
            for teller in state.tellers
            for report in [agreement.reports[teller.article]]
            if report.is_news and report.language == "en" and not report.partial
        ]
        self._chances = {
            statement: chances
            for row in (rows[:REPORTS] if summary else ())
            for statements in [agreement.statements[row]]
            for statement, chances in zip(
                statements,
                role_chances(agreement.titles[row].text, [each.text for each in statements]),
                strict=True,
            )
        }

    def background(self) -> tuple[Passage, ...]:
        told = (s for s in self._ranked("background", 2) if is_past(s) and not is_attributed(s))
        return self._passages(told)

    def outlook(self) -> tuple[Passage, ...]:
        ahead = (s for s in self._ranked("outlook", 3) if is_ahead(s, self._agreement))
        return self._passages(s for s in ahead if is_forecast(*self._cohesion.docs([s])))

    def reaction(self) -> tuple[Passage, ...]:
        """One side alone is not shown."""
        chosen: dict[Statement, Speaker] = {}
        days = WEEKDAYS.intersection(word for each in self._summary[:2] for word in each.words)
        options = [
            each
            for each in self._ranked("reaction", 0)
            if is_response(each) and each.position < ON_THE_NEWS and each.words & WEEKDAYS <= days
        ]
        for _ in range(min(len(options), 2 * TRIES)):
            # A tone that has not been heard is the likeliest sign of another side.
            heard = {0, *map(tone_of, chosen)}
            statement = max(options, key=lambda each: tone_of(each) not in heard)
            options.remove(statement)
            speaker = speaker_of(statement, self._agreement, self._cohesion)
            if speaker is None or any(speaker.names & each.names for each in chosen.values()):
                continue
            # The speaker's title is printed above it, and explains a bare surname.
            # Under this heading, "the decision" is the news.
            known = [speaker.title, *THE_NEWS.findall(statement.text)]
            before = [*self._summary, *map(Statement.of, known)]
            if not repeats(statement, chosen) and self._cohesion.stands(statement, before):
                chosen[statement] = speaker
            if len(chosen) == SENTENCES:
                break
        if len(chosen) == 1:
            return ()
        self.said += chosen
        return tuple(Passage(s.text, s.article, speaker.title) for s, speaker in chosen.items())

    def _ranked(self, role: str, shared: int) -> list[Statement]:
        """Sentences that are sure enough of the role and have `shared` words of the news."""
        column = ROLES.index(role)
        least = CONFIRMED[role] * role_model().sure[column]
        subject = self._agreement.headline.stems.union(*(each.stems for each in self._summary[:1]))
        scores = {
            statement: chances[column] * (1 + min(len(statement.stems & subject), 3))
            for statement, chances in self._chances.items()
            if chances[column] >= least and statement.length <= LONGEST
            if len(statement.stems & subject) >= shared and not statement.text.startswith(ANSWERS)
            if not any(CUES[cue](statement) for cue in UNFIT)
            if not (repeats(statement, self.said) or is_outdated(statement, self._tolls))
        }
        return sorted(scores, key=lambda statement: -scores[statement])

    def _passages(self, options: Iterable[Statement]) -> tuple[Passage, ...]:
        chosen: list[Statement] = []
        possible = (each for each in options if self._cohesion.may_stand(each, self._summary))
        for statement in islice(possible, TRIES):
            wanted = len(chosen) < SENTENCES and not repeats(statement, chosen)
            if wanted and self._cohesion.stands(statement, self._summary):
                chosen.append(statement)
        self.said += chosen
        return tuple(Passage(each.text, each.article) for each in chosen)
