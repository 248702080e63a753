"""The few sentences from which a story's gist and names are taken."""

from collections.abc import Iterator, Sequence

from summarize.coreference import Cohesion, chains_of, mentions_of
from summarize.gist.options import Option, options_of
from summarize.gist.spelling import Spelling
from summarize.records import Embed
from summarize.text import Agreement, Statement

# A gist quotes so many sentences of the passage.
QUOTED = 3
# So many other reports' leads are parsed for the chains.
LEADS = 3


class Sources:
    """The chains run through the `summary` and through the `leads` of some other reports."""

    def __init__(
        self,
        agreement: Agreement,
        summary: Sequence[Statement],
        leads: Sequence[Statement],
        cohesion: Cohesion,
        embed: Embed,
        gamma: float,
    ) -> None:
        self._agreement, self.spelling = agreement, Spelling(agreement)
        self._embed = embed
        statements = sorted(
            {*summary, *leads[:LEADS]}, key=lambda each: (each.article, each.position)
        )
        docs = dict(zip(statements, cohesion.docs(statements), strict=True))
        mentions = (mentions_of(doc, each.article, each.position) for each, doc in docs.items())
        self.chains = chains_of([each for found in mentions for each in found], embed, gamma)
        # The parser takes a title's verbs for nouns, so only prose is quoted.
        passage = [
            e for e in summary[:QUOTED] if e.article == summary[0].article and e.position >= 0
        ]
        self._passage = {docs[each]: each for each in passage}

    def options(self, wanted: frozenset[str]) -> Iterator[Option]:
        return options_of(
            self._passage, self.chains, self._agreement, self.spelling, wanted, self._embed
        )
