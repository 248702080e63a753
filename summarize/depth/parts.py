"""Choose the sentences of each part, by their roles. The summary's hard rules hold here too."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from summarize.depth.outlook import is_ahead
from summarize.depth.speakers import Speaker, names_a_speaker, speaker_of, tone_of
from summarize.records import Passage
from summarize.roles import ROLES, role_chances, role_model
from summarize.summary import Cohesion, ParsedSentences, loose_mentions
from summarize.text import CUES, Agreement, Statement, is_attributed, is_past, is_reply

# How many reports are read, and how many sentences of a part are parsed before it is given up.
REPORTS, TRIES = 5, 4
SENTENCES, LONGEST = 3, 50
# The share of a role's sure chance that will do, since tense or a speaker must confirm it.
CONFIRMED = 0.7
# These openings may follow a summary's sentence, but not a heading.
ANSWERS = ("It ", "But ", "However")
UNFIT = ("informal", "text error", "dated by its writer")


class Parts:
    """Each part is chosen after the summary and the parts before it, and repeats none of them."""

    def __init__(
        self,
        agreement: Agreement,
        summary: Sequence[Statement],
        parsed: ParsedSentences,
        cohesion: Cohesion,
        is_outdated: Callable[[Statement], bool],
    ) -> None:
        self._agreement, self._parsed, self._cohesion = agreement, parsed, cohesion
        self._is_outdated = is_outdated
        self._said = list(summary)
        reports = agreement.reports
        news = [n for n, report in enumerate(reports) if report.is_news and not report.partial]
        news.sort(key=lambda n: (not reports[n].current, -reports[n].preference))
        self._chances = {
            statement: row
            for n in (news[:REPORTS] if summary else ())
            for own in [agreement.statements[n]]
            for statement, row in zip(
                own, role_chances(agreement.titles[n].text, [s.text for s in own]), strict=True
            )
        }

    def background(self) -> tuple[Passage, ...]:
        told = (s for s in self._ranked("background", 2) if is_past(s) and not is_attributed(s))
        return self._passages(told)

    def outlook(self) -> tuple[Passage, ...]:
        ahead = (s for s in self._ranked("outlook", 1) if is_ahead(s, self._agreement))
        return self._passages(ahead)

    def reaction(self) -> tuple[Passage, ...]:
        """One side alone is shown only if it replies to the news."""
        reports = self._agreement.reports
        options = [s for s in self._ranked("reaction", 1) if reports[s.article].current]
        chosen: dict[Statement, Speaker] = {}
        options = [each for each in options if names_a_speaker(each)]
        for _ in range(min(len(options), 2 * TRIES)):
            # A tone that has not been heard is the likeliest sign of another side.
            heard = {0, *map(tone_of, chosen)}
            statement = max(options, key=lambda each: tone_of(each) not in heard)
            options.remove(statement)
            speaker = speaker_of(statement, self._agreement, self._parsed)
            if speaker is None or any(speaker.names & each.names for each in chosen.values()):
                continue
            if self._may_print(statement, [*self._said, *chosen], speaker.title):
                chosen[statement] = speaker
            if len(chosen) == SENTENCES:
                break
        if len(chosen) == 1 and not any(map(is_reply, chosen)):
            return ()
        self._said += chosen
        return tuple(Passage(s.text, s.article, speaker.title) for s, speaker in chosen.items())

    def _ranked(self, role: str, shared: int) -> list[Statement]:
        """Sentences that are sure enough of the role and have `shared` words of the news."""
        agreement, column = self._agreement, ROLES.index(role)
        least = CONFIRMED * role_model().sure[column]
        subject = frozenset().union(*(each.stems for each in (agreement.headline, *self._said[:1])))
        scores = {
            statement: chances[column] * (1 + min(len(statement.stems & subject), 3))
            for statement, chances in self._chances.items()
            if chances[column] >= least and statement.length <= LONGEST
            if len(statement.stems & subject) >= shared and not statement.text.startswith(ANSWERS)
            if not any(CUES[cue](statement) for cue in UNFIT)
        }
        return sorted(scores, key=lambda statement: -scores[statement])

    def _passages(self, options: Iterator[Statement]) -> tuple[Passage, ...]:
        start = len(self._said)
        for statement in islice((s for s in options if self._has_fit_words(s, self._said)), TRIES):
            if len(self._said) - start < SENTENCES and self._may_print(statement, self._said):
                self._said.append(statement)
        return tuple(Passage(each.text, each.article) for each in self._said[start:])

    def _has_fit_words(
        self, statement: Statement, said: Sequence[Statement], speaker: str = ""
    ) -> bool:
        # The speaker's title is printed above it, and parts it from any sentence that it leans on.
        return (
            self._cohesion.allows_words(statement, [*said, Statement.of(speaker)])
            and not self._cohesion.support.repeats_words(statement, said)
            and not self._is_outdated(statement)
        )

    def _may_print(
        self, statement: Statement, said: Sequence[Statement], speaker: str = ""
    ) -> bool:
        return (
            self._has_fit_words(statement, said, speaker)
            and not any(each.pronoun for each in loose_mentions(*self._parsed.docs([statement])))
            and self._cohesion.allows_grammar(statement, said)
            and not self._cohesion.support.repeats(statement, said)
        )
