"""Put a story's digest together."""

from collections.abc import Sequence

from summarize.agreement import Agreement
from summarize.candidates import candidate_of
from summarize.coreference import GAMMA, chains_of
from summarize.disagreements import Disputes
from summarize.entities import entities_of
from summarize.gist import gist_of
from summarize.mentions import mentions_of
from summarize.novelty import Novelty
from summarize.paragraph import compose
from summarize.records import Digest, Embed, Parse, Report, Sentence
from summarize.router import route
from summarize.shortlist import shortlist, usable_statements
from summarize.spelling import Spelling

# Words parsed for each word of the summary: of one report, of two, and of more.
CHOICE = (2.0, 3.5, 5.0)
FEWEST_WORDS = 150
MOST_TITLES = 8


def digest(
    reports: Sequence[Report],
    parse: Parse,
    embed: Embed,
    *,
    headline: str = "",
    topics: Sequence[str] = (),
    event: str = "other",
    words: int = 100,
    gamma: float = GAMMA,
    earlier: Sequence[str] = (),
) -> Digest:
    """The gist, a summary of about `words` words, who and where, and the figures in dispute.

    `reports` come most central first. `headline` is the one that the reader will see, `topics` and
    `event` are the story's labels, and `earlier` holds what earlier editions printed of it.
    """
    if words < 1:
        raise ValueError(f"words must be at least 1, not {words}")
    agreement = Agreement(reports, headline)
    novelty = Novelty(agreement, earlier)
    disputes = Disputes(agreement)
    style = route(agreement, topics)(agreement, novelty, disputes.outdated)
    budget = max(round(words * CHOICE[min(len(reports), len(CHOICE)) - 1]), FEWEST_WORDS)
    prose = shortlist(usable_statements(agreement), style, budget)
    titles = [title for title in agreement.titles if title.text][:MOST_TITLES]
    read = prose or titles
    parsed = list(zip(read, parse([statement.text for statement in read]), strict=True))

    candidates = [
        candidate
        for statement, doc in (parsed if prose else ())
        if (candidate := candidate_of(statement, doc, agreement))
    ]
    chosen = compose(candidates, style, embed, words) or titles[:1]
    mentions = [m for each, doc in parsed for m in mentions_of(doc, each.article, each.position)]
    chains = chains_of(mentions, embed, gamma)
    spelling = Spelling(agreement)
    gist = gist_of(chains, agreement, spelling, chosen, topics, event)
    return Digest(
        gist=gist or (titles[0].text if titles else ""),
        summary=tuple(
            Sentence(each.text, each.article, novelty.is_new(each), agreement.support(each))
            for each in chosen
        ),
        entities=entities_of(chains, agreement, spelling),
        disagreements=tuple(disputes.found),
    )
