"""How much a story matters tonight, from about 0 for trivia to 3 for one of the main events."""

from collections.abc import Collection, Sequence
from math import log1p, prod

import numpy as np

from pipeline.stories.accounts import outlets_in
from pipeline.stories.coverage import Coverage
from pipeline.stories.linear import Features, Weights, score
from pipeline.stories.outlets import outlet_keys
from summarize.state import is_plain
from summarize.text import share

# News of the owner's country, or of a section that the owner made, gains this share of its
# importance, and this much at least.
OWNERS_DUE = 0.25
SOFT_SECTIONS = ("finance", "scitech", "entertainment", "sports")
EVENTS = ("struggle", "politics", "disaster", "crime")
# Beyond a toll of about 50, the number of outlets says the rest.
GRAVEST_TOLL = 4


def importances(
    stories: Sequence[Coverage], weights: Weights, favoured: Collection[str] = ()
) -> dict[Coverage, float]:
    """`stories` are all those of the window. `favoured` are the sections that get their due."""
    gravity, found = np.array(weights.gravity), {}
    for story, features in zip(stories, importance_features(stories), strict=True):
        grade = score(weights.importance, features) + float(story.centre @ gravity)
        is_news = 1 - prod(1 - own.news_chance for own in story.own_accounts)
        due = OWNERS_DUE * max(grade, 1) * (story.labels.section in favoured)
        found[story] = is_news * (grade + due)
    return found


def importance_features(stories: Sequence[Coverage]) -> list[Features]:
    outlets = len(set(outlet_keys([article for story in stories for article in story.articles])))
    return [_features(story, outlets) for story in stories]


def _features(story: Coverage, all_outlets: int) -> Features:
    reports = [own for own in story.own_accounts if own.kind != "service"]
    tonight = [own for own in reports if own.new]
    leader, chances = story.leader.witness, story.labels.probabilities
    return {
        "outlets tonight": log1p(outlets_in(tonight)),
        "share of outlets tonight": outlets_in(tonight) / (all_outlets + 1),
        "reports tonight": log1p(len(tonight)),
        "outlets before": log1p(outlets_in(reports) - outlets_in(tonight)),
        "reprints": log1p(story.outlets - story.size),
        "plain title": float(is_plain(leader)),
        "lead tells the title": share(leader.title_terms, leader.lead_terms),
        "dead": min(log1p(leader.dead), GRAVEST_TOLL),
        **{name: chances["section"].get(name, 0) for name in SOFT_SECTIONS},
        **{name: chances["event"].get(name, 0) for name in EVENTS},
    }
