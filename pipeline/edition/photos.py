"""The pictures of the window's articles: each photograph once, with its labels."""

from collections.abc import Sequence

import numpy as np

from categorize import Labels
from pipeline.analysis.analyst import Analyst
from pipeline.analysis.pictures import PictureInContext, label_pictures
from pipeline.archive.articles import StoredArticle
from pipeline.archive.pictures import Pictures
from pipeline.config import SiteTable
from pipeline.edition.records import Photo, StoryPhoto
from pipeline.stories.coverage import Coverage

# Fingerprints of one photograph at several sizes differ in no more bits than this.
SAME_PHOTO_BITS = 4
PICTURES_A_STORY = 8


def photos_by_article(
    analyst: Analyst,
    files: Pictures,
    articles: Sequence[StoredArticle],
    labels: Sequence[Labels],
    site: SiteTable,
) -> dict[str, list[Photo]]:
    """A photograph that several articles show goes to its best use: captioned, then largest."""
    if site.pictures == "off":
        return {}
    uses = [
        (article, own.event, position, picture, file)
        for article, own in zip(articles, labels, strict=True)
        for position, picture in enumerate(article.pictures)
        if (file := files.at(picture.url))
    ]
    uses.sort(key=lambda use: (not use[3].caption, -use[4].width))
    fingerprints = np.array([int(use[4].fingerprint, 16) for use in uses], np.uint64)
    kept: list[int] = []
    for row, fingerprint in enumerate(fingerprints):
        if not (np.bitwise_count(fingerprints[kept] ^ fingerprint) <= SAME_PHOTO_BITS).any():
            kept.append(row)
    uses = sorted((uses[row] for row in kept), key=lambda use: use[2])

    contexts = [
        PictureInContext(file.id, shown.caption, event) for _, event, _, shown, file in uses
    ]
    photos: dict[str, list[Photo]] = {}
    labelled = label_pictures(analyst, contexts, files.jpeg)
    for (article, _, _, picture, file), found in zip(uses, labelled, strict=True):
        photos.setdefault(article.id, []).append(
            Photo(
                id=file.id,
                path=f"pictures/{file.id}.jpg",
                page=f"pictures/{file.id}/index.html",
                url=picture.url if picture.url.startswith("http") else None,
                width=file.width,
                height=file.height,
                caption=picture.caption,
                credit=picture.credit,
                labels=found.shown,
            )
        )
    return photos


def story_pictures(
    analyst: Analyst, stories: Sequence[Coverage], photos: dict[str, list[Photo]]
) -> list[tuple[StoryPhoto, ...]]:
    """Each story's pictures, the best first."""
    shown = (
        [
            StoryPhoto(**vars(photo), article=index)
            for index, article in enumerate(story.articles)
            for photo in photos.get(article.id, ())
        ]
        for story in stories
    )
    return [tuple(sorted(own, key=lambda p: not p.caption)[:PICTURES_A_STORY]) for own in shown]
