"""Articles as numbers, and what two clusters of them have in common."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy import sparse

from crawler import Article
from pipeline.stories.events.terms import VIEWS, own_texts, views
from pipeline.stories.titles import is_omnibus

# General news counts as this many articles beside the night's, so that two articles can be judged.
BACKGROUND_ARTICLES = 1000
RAREST_SHARE = 0.003
PHRASE_WORDS = 250
# Reports of one event spread over a few days, so only a longer gap tells against it.
SAME_TIME_DAYS = 3
FAR_DAYS = 60
WEEK = 7
# What all of a night's articles have in common tells none apart. Few articles say little of it.
CENTRING_ARTICLES = 200
# With fewer terms an article is a feed's teaser, and has little to share even with its like.
TEASER_TERMS = 60

CHANNELS = (*VIEWS, "meaning")
_STATED = [CHANNELS.index("figures"), CHANNELS.index("days")]
# Each feature, and whether more of it can only speak for one event (1) or against it (-1).
FEATURES = {
    **{f"{channel} link": 1 for channel in CHANNELS},
    **{f"{channel} cosine": 1 for channel in CHANNELS},
    "both give figures": -1,
    "both give days": -1,
    "smaller size": 0,
    "larger size": 0,
    "shorter length": 0,
    "teaser": 0,
    "gap": -1,
    "same day of many": 1,
    "dated among many": 0,
    "undated among many": 0,
}


@dataclass(frozen=True)
class Evidence:
    """One row for each article."""

    terms: sparse.csr_array  # TF-IDF, of unit length in each view.
    view_of: np.ndarray  # For each column.
    vectors: np.ndarray
    tallies: np.ndarray  # What adds up over a cluster: 1, length, whether dated, day.
    roundups: np.ndarray
    spread: float  # 0 for a night's articles; it grows as their dates spread over months.


def evidence_of(
    articles: Sequence[Article], vectors: np.ndarray, shares: Mapping[str, float]
) -> Evidence:
    """`shares` gives, for common stems, the share of general news that has them."""
    columns: list[dict[str, int]] = [defaultdict(count().__next__) for _ in VIEWS[:-1]]
    found: list[list[np.ndarray]] = [[] for _ in VIEWS[:-1]]
    for article, text in zip(articles, own_texts(articles), strict=True):
        for known, rows, terms in zip(columns, found, views(article, text, shares), strict=True):
            rows.append(np.fromiter(map(known.__getitem__, terms), np.int32, len(terms)))
    blocks = [
        _weighted(rows, np.array([shares.get(term, 0) for term in known]))
        for known, rows in zip(columns, found, strict=True)
    ]
    blocks.append(_phrases(found[0], found[VIEWS.index("title")]))
    dated = np.array([article.published is not None for article in articles])
    days = np.array([a.published.timestamp() / 86400 if a.published else 0 for a in articles])
    lengths = np.log1p([len(row) for row in found[0]])
    usual = np.median(np.abs(days[dated] - np.median(days[dated]))) if dated.any() else 0
    centred = vectors - vectors.sum(axis=0) / (len(vectors) + CENTRING_ARTICLES)
    return Evidence(
        terms=sparse.hstack(blocks, format="csr"),
        view_of=np.repeat(np.arange(len(VIEWS), dtype=np.int8), [b.shape[1] for b in blocks]),
        vectors=centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-9),
        tallies=np.column_stack([np.ones(len(articles)), lengths, dated, days]),
        roundups=np.array([is_omnibus(article) for article in articles]),
        spread=float(np.log(np.clip(usual, WEEK, FAR_DAYS) / WEEK)),
    )


def features(
    dots: np.ndarray,
    squares: tuple[np.ndarray, np.ndarray],
    tallies: tuple[np.ndarray, np.ndarray],
    spread: float,
) -> np.ndarray:
    """The FEATURES of each pair of clusters, the same whichever comes first.

    `dots` has the products of the two clusters' summed rows, in each of CHANNELS,
    and `squares` each one's product with itself.
    """
    (size, length, dated, day), (size2, length2, dated2, day2) = tallies[0].T, tallies[1].T
    link = dots / (size * size2)[:, None]
    cosine = dots / np.sqrt(squares[0] * squares[1] + 1e-9)
    known = dated * dated2 > 0
    gap = known * np.abs(day / np.maximum(dated, 1) - day2 / np.maximum(dated2, 1))
    stated = (squares[0] * squares[1])[:, _STATED] > 0
    shorter = np.minimum(length / size, length2 / size2)
    rest = (
        np.log(np.minimum(size, size2)),
        np.log(np.maximum(size, size2)),
        shorter,
        np.clip(np.log(TEASER_TERMS) - shorter, 0, 0.5),
        np.log(np.minimum(np.maximum(gap, SAME_TIME_DAYS), FAR_DAYS) / SAME_TIME_DAYS),
        # Over months, a day in common is strong evidence. Within one night it is none.
        spread * known * np.exp(-gap / 1.5),
        spread * known,
        spread * ~known,
    )
    likeness = np.sqrt(np.maximum(np.hstack([link, cosine]), 0))
    return np.hstack([likeness, stated, np.array(rest).T])


def _phrases(bodies: Sequence[np.ndarray], titles: Sequence[np.ndarray]) -> sparse.csr_array:
    """Pairs of adjacent words, as numbers: a large night has a million of them."""
    # A body has its title twice.
    openings = (b[len(t) :][:PHRASE_WORDS] for b, t in zip(bodies, titles, strict=True))
    codes = [words[:-1].astype(np.int64) << 32 | words[1:] for words in openings]
    distinct, columns = np.unique(np.concatenate(codes), return_inverse=True)
    rows = np.split(
        columns.astype(np.int32), np.cumsum([len(own) for own in codes[:-1]], dtype=int)
    )
    return _weighted(rows, np.zeros(len(distinct)))


def _weighted(rows: Sequence[np.ndarray], general: np.ndarray) -> sparse.csr_array:
    """`general` has, for each column, the share of general news with that term."""
    ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    ones = np.ones(ends[-1], np.float32)
    block = sparse.csr_array((ones, np.concatenate(rows), ends), (len(rows), len(general)))
    block.sum_duplicates()
    tonight = np.bincount(block.indices, minlength=len(general))
    share = (tonight + BACKGROUND_ARTICLES * general) / (len(rows) + BACKGROUND_ARTICLES)
    rarity = -np.log(np.maximum(share, RAREST_SHARE)).astype(np.float32)
    block.data = (1 + np.log(block.data)) * rarity[block.indices]
    norms = np.sqrt(block.power(2).sum(axis=1)) + 1e-9
    block.data /= np.repeat(norms, np.diff(block.indptr))
    return block
