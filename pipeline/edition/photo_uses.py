"""Which of the articles' pictures are one photograph, and which only stand in for one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from categorize import Labels
from crawler import Picture
from pipeline.analysis import Analyzer, Sketch, sketches_of
from pipeline.edition.photo_crops import with_crops_joined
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

    @property
    def told(self) -> int:
        """How much the article says of it: a caption, only a credit, or nothing."""
        return 2 if self.picture.caption else int(bool(self.picture.credit))


def picture_uses(
    analyzer: Analyzer,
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
    fingerprints = {use.file.id: int(use.file.fingerprint, 16) for use in uses}
    sketches = sketches_of(analyzer, list(fingerprints), files.jpeg)
    numbers = photograph_numbers(list(fingerprints.values()), sketches)
    number_of = dict(zip(fingerprints, numbers, strict=True))
    photographs = defaultdict(list)
    for use in uses:
        photographs[number_of[use.file.id]].append(use)
    return [
        [_enlarged(use, photograph) for use in photograph]
        for photograph in photographs.values()
        if not _stands_in(photograph)
    ]


def photograph_numbers(fingerprints: Sequence[int], sketches: Sequence[Sketch]) -> list[int]:
    """For each file, a number that the files of its photograph share.

    Fingerprints join the sizes of a picture, however plain it is. Sketches join its crops.
    """
    return with_crops_joined(first_alike(fingerprints), sketches)


def first_alike(fingerprints: Iterable[int]) -> list[int]:
    """For each fingerprint, the one that stands for its photograph.

    Two that differ in four bits agree in one of five blocks, so only such pairs are compared.
    """
    by_block: dict[tuple[int, int], list[int]] = defaultdict(list)
    firsts = []
    for fingerprint in fingerprints:
        blocks = [
            (at, fingerprint >> at & (1 << BLOCK_BITS) - 1) for at in range(0, 64, BLOCK_BITS)
        ]
        others = (other for block in blocks for other in by_block[block])
        first = next((o for o in others if (o ^ fingerprint).bit_count() <= SAME_PHOTO_BITS), None)
        if first is None:
            first = fingerprint
            for block in blocks:
                by_block[block].append(fingerprint)
        firsts.append(first)
    return firsts


def _enlarged(use: Use, uses: Sequence[Use]) -> Use:
    """A larger copy of which less is said lends its file, so that neither size nor words go."""
    lenders = (other for other in uses if other.told < use.told)
    largest = max([use, *lenders], key=lambda one: one.file.width)
    return replace(use, file=largest.file, picture=replace(use.picture, url=largest.picture.url))


def _stands_in(uses: Sequence[Use]) -> bool:
    """An outlet's share picture or logo heads unrelated articles. Two may share a file photo."""
    vectors = list({use.article.id: use.vector for use in uses}.values())
    count = len(vectors)
    if count < (3 if any(use.picture.caption for use in uses) else 2):
        return False
    total = np.sum(vectors, axis=0)
    return bool((total @ total - count) / (count * (count - 1)) < UNRELATED)
