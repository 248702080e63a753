"""Put a story's digest together."""

from collections.abc import Sequence

from summarize.coreference import GAMMA, chains_of
from summarize.figures import Disputes
from summarize.gist import Spelling, entities_of, gist_of, recurring_gist
from summarize.records import Digest, Embed, Parse, Report, Sentence
from summarize.summary import (
    Candidates,
    Cohesion,
    Novelty,
    ParsedSentences,
    Summarizer,
    Support,
    route,
    shipped_rankers,
)
from summarize.text import Agreement

TITLES = 5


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
    parsed = ParsedSentences(agreement, parse)
    support = Support(agreement, embed, shipped_rankers())
    cohesion = Cohesion(agreement, parsed, support, embed)
    candidates = Candidates(agreement, route(agreement, topics))
    chosen = Summarizer(
        candidates, cohesion, shipped_rankers(), disputes.is_outdated, novelty.so_far
    ).summary(words)
    summary = tuple(
        Sentence(each.text, each.article, novelty.is_new(each), support.outlets(each))
        for each in chosen
    )
    if not agreement.language.is_english:
        phrases, names = recurring_gist(agreement, parse)
        return Digest(phrases, summary, names)
    titles = [title for title in agreement.titles if title.text]
    parsed.docs([each for own in agreement.statements[:2] for each in own[:3]])
    spelling = Spelling(agreement)
    headlines = [title for title in (agreement.headline, *titles) if title.text]
    parsed.parse_titles(dict.fromkeys(spelling.recased(title.text) for title in headlines[:TITLES]))
    chains = chains_of(parsed.mentions(), embed, gamma)
    gist = gist_of(chains, agreement, spelling, chosen, topics, event)
    return Digest(
        gist=gist or (titles[0].text if titles else ""),
        summary=summary,
        entities=entities_of(chains, agreement, spelling),
        disagreements=tuple(disputes.found),
    )
