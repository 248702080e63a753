"""Put a story's digest together."""

from collections.abc import Sequence

from summarize.coreference import GAMMA
from summarize.depth import Parts
from summarize.figures import Disputes
from summarize.gist import Sources, entities_of, gist_of, recurring_gist
from summarize.records import Digest, Embed, Parse, Report, Sentence
from summarize.summary import (
    Candidates,
    Cohesion,
    Novelty,
    ParsedSentences,
    Summarizer,
    Support,
    Teasers,
    has_only_teasers,
    route,
    shipped_rankers,
)
from summarize.text import Agreement, Statement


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
    """The gist, a summary of about `words` words, who and where, the figures, and the depth.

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
    chosen: list[Statement] = []
    if not has_only_teasers(agreement):
        chosen = Summarizer(
            candidates, cohesion, shipped_rankers(), disputes.is_outdated, novelty.so_far
        ).summary(words)
    if not chosen and not agreement.language.is_english:
        chosen = Teasers(agreement, candidates.speakers, embed).summary(words)
    summary = tuple(
        Sentence(each.text, each.article, novelty.is_new(each), support.outlets(each))
        for each in chosen
    )
    if not agreement.language.is_english:
        phrases, names = recurring_gist(agreement, parse)
        return Digest(phrases, summary, names)
    sources = Sources(agreement, chosen, parsed.docs, embed, gamma)
    parts = Parts(agreement, chosen, parsed, cohesion, disputes.is_outdated)
    titles = (each.text for each in (agreement.headline, *sources.titles))
    return Digest(
        gist=gist_of(sources, topics, event, disputes.is_outdated)
        or next(filter(None, titles), ""),
        summary=summary,
        entities=entities_of(sources),
        disagreements=tuple(disputes.found),
        background=parts.background(),
        reaction=parts.reaction(),
        outlook=parts.outlook(),
    )
