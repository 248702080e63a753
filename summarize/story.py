"""Put a story's digest together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from summarize.agreement import Agreement, Statement
from summarize.candidates import candidates_of
from summarize.consensus import summary_of
from summarize.coreference import GAMMA, story_chains
from summarize.entities import entities_of
from summarize.gist import gist_of, outlet_names
from summarize.leads import title_of
from summarize.records import Digest, Embed, Report, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc


def digest(
    reports: Sequence[Report],
    docs: Sequence[Doc | None],
    embed: Embed,
    *,
    topics: Sequence[str] = (),
    words: int = 100,
    gamma: float = GAMMA,
    earlier: Sequence[str] = (),
) -> Digest:
    """The gist, a summary of about `words` words, and who and where.

    `reports` come most central first. `docs` are the parses of `excerpts(reports)`, one for each
    report; None may stand for an empty one. `earlier` holds the sentences that earlier editions
    printed of this story. `topics` are the story's labels; the result does not depend on them.
    """
    if len(docs) != len(reports):
        raise ValueError(f"each report needs a doc: got {len(docs)} for {len(reports)} reports")
    if words < 1:
        raise ValueError(f"words must be at least 1, not {words}")
    parsed = {index: doc for index, doc in enumerate(docs) if doc}
    chains = story_chains(parsed, embed, gamma)
    agreement = Agreement(reports, embed)
    told = [Statement.of(text) for text in earlier]

    candidates = candidates_of(parsed, chains)
    stale = {each for each in candidates if not agreement.is_new(each.text, told)}
    chosen = [(each.text, each.article) for each in summary_of(candidates, agreement, words, stale)]
    titles = [(title, index) for index, report in enumerate(reports) if (title := title_of(report))]
    summary = tuple(
        Sentence(
            text,
            article,
            new=agreement.is_new(text, told),
            support=agreement.support(text, reports[article].source),
        )
        for text, article in chosen or titles[:1]
    )
    outlets = outlet_names([report.source for report in reports])
    gist = gist_of(chains, agreement, outlets) or (titles[0][0] if titles else "")
    return Digest(gist, summary, entities_of(chains, outlets))
