"""Which of the articles' pictures are one photograph, and which only stand in for one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from categorize import Labels
from crawler import Picture
from pipeline.records import StoredArticle
from pipeline.storage import Pictures, StoredPicture

# Fingerprints of one photograph at several sizes differ in no more bits than this.
SAME_PHOTO_BITS = 4
BLOCK_BITS = 13
# The mean similarity of articles below which they have no subject in common.
UNRELATED = 0.25


@dataclass(frozen=True, eq=False)
class Use:
    """A picture as one article shows it."""

    article: StoredArticle
    vector: np.ndarray
    labels: Labels
    position: int
    picture: Picture
    file: StoredPicture


def picture_uses(
    files: Pictures,
    articles: Sequence[StoredArticle],
    vectors: np.ndarray,
    labels: Sequence[Labels],
) -> list[list[Use]]:
    """The uses of each photograph. Stand-ins are left out."""
    uses = [
        Use(article, vectors[row], labels[row], position, picture, file)
        for row, article in enumerate(articles)
        for position, picture in enumerate(article.pictures)
        if (file := files.at(picture.url))
    ]
    photographs = defaultdict(list)
    firsts = first_alike(int(use.file.fingerprint, 16) for use in uses)
    for use, first in zip(uses, firsts, strict=True):
        photographs[first].append(use)
    return [own for own in photographs.values() if not _stands_in(own)]


def first_alike(fingerprints: Iterable[int]) -> list[int]:
    """For each fingerprint, the one that stands for its photograph.

    Two that differ in four bits agree in one of five blocks, so only such pairs are compared.
    """
    by_block: dict[tuple[int, int], list[int]] = defaultdict(list)
    firsts = []
    for own in fingerprints:
        blocks = [(at, own >> at & (1 << BLOCK_BITS) - 1) for at in range(0, 64, BLOCK_BITS)]
        others = (other for block in blocks for other in by_block[block])
        first = next((o for o in others if (o ^ own).bit_count() <= SAME_PHOTO_BITS), None)
        if first is None:
            first = own
            for block in blocks:
                by_block[block].append(own)
        firsts.append(first)
    return firsts


def _stands_in(uses: Sequence[Use]) -> bool:
    """An outlet's share picture or logo heads unrelated articles. Two may share a file photo."""
    vectors = list({use.article.id: use.vector for use in uses}.values())
    count = len(vectors)
    if count < (3 if any(use.picture.caption for use in uses) else 2):
        return False
    total = np.sum(vectors, axis=0)
    return bool((total @ total - count) / (count * (count - 1)) < UNRELATED)
