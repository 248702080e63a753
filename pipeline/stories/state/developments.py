"""The features by which tonight's reports are known to bring news, and not to retell it."""

from collections.abc import Sequence
from math import log1p
from statistics import fmean

from pipeline.stories.linear import Features
from pipeline.stories.state.accounts import Account, outlets_in
from pipeline.stories.state.headlines import agreed_novelty
from pipeline.stories.state.wording import looks_ahead
from summarize.text import share


def development_features(new: Sequence[Account], old: Sequence[Account]) -> Features:
    """`new` are tonight's news reports, and `old` all that the reader has been told from."""
    known = frozenset[str]().union(*(account.known_terms for account in old))
    told = frozenset[str]().union(*(account.top_terms for account in old))
    nearest = [max(float(own.vector @ other.vector) for other in old) for own in new]
    gaps = [min(own.hours_after(other) for other in old) for own in new]
    ahead = fmean(map(looks_ahead, old)) - min(map(looks_ahead, new))
    return {
        "new outlets": log1p(outlets_in(new)),
        "unknown title": max(1 - share(own.title_terms, known) for own in new),
        "untold lead": max(1 - share(own.top_terms, told) for own in new),
        "agreed novelty": agreed_novelty(new, old),
        "nearest meaning": min(nearest),
        "hours since": log1p(max(0, *gaps)),
        "was awaited": max(0, ahead),
    }
