"""How much a story matters tonight, from about 0 for trivia to 3 for one of the main events."""

from collections.abc import Sequence
from math import log, log1p
from statistics import fmean

import numpy as np

from pipeline.stories.coverage import Coverage
from pipeline.stories.linear import Features, Weights, score
from pipeline.stories.outlets import outlet_keys
from pipeline.stories.state import is_plain, outlets_in

# Stories that are this alike in meaning are on one subject.
SAME_SUBJECT = 0.5
# News of the owner's country, or of a section that the owner made, gains this much.
OWNERS_DUE = 0.35
SOFT_SECTIONS = ("finance", "scitech", "entertainment", "sports")
EVENTS = ("struggle", "politics", "disaster", "crime")


def importances(
    stories: Sequence[Coverage], weights: Weights, favoured: Sequence[str] = ()
) -> dict[Coverage, float]:
    """`stories` are all those of the window. `favoured` are the sections that get their due."""
    gravity = np.array(weights.gravity)
    return {
        story: score(weights.importance, features)
        + float(story.centre @ gravity)
        + OWNERS_DUE * (story.labels.section in favoured)
        for story, features in zip(stories, importance_features(stories), strict=True)
    }


def importance_features(stories: Sequence[Coverage]) -> list[Features]:
    outlets = len(set(outlet_keys([article for story in stories for article in story.articles])))
    centres = np.array([story.centre for story in stories])
    sizes = np.array([len(story.reports) for story in stories])
    return [
        _features(story, outlets, int(sizes[centres @ story.centre > SAME_SUBJECT].sum()))
        for story in stories
    ]


def _features(story: Coverage, outlets: int, on_subject: int) -> Features:
    """`outlets` and `on_subject` count the window's outlets, and its reports on the subject."""
    reports = [own for own in story.own_accounts if own.kind != "service"] or story.own_accounts
    tonight = outlets_in(own for own in reports if own.new)
    leader, chances = story.state.leader, story.labels.probabilities
    dead = leader.tolls.get("dead")
    return {
        "outlets": log(outlets_in(reports)),
        "outlets tonight": log1p(tonight),
        "share of outlets tonight": tonight / (outlets + 1),
        "reports": log(len(reports)),
        "reprints": log1p(story.outlets - story.size),
        "comment": log1p(sum(own.kind in ("analysis", "opinion", "live") for own in reports)),
        "subject": log1p(on_subject - len(story.reports)),
        "news odds": leader.news_odds,
        "service": fmean(own.kind == "service" for own in story.own_accounts),
        "plain title": float(is_plain(leader)),
        "dead": min(log1p(dead.value), 4) if dead else 0,
        **{name: chances["section"].get(name, 0) for name in SOFT_SECTIONS},
        **{name: chances["event"].get(name, 0) for name in EVENTS},
    }
