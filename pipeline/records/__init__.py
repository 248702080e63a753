"""The plain data that the layers hand to each other."""

from pipeline.records.articles import StoredArticle
from pipeline.records.edition import (
    WORDS_A_MINUTE,
    Appearance,
    Counts,
    Disagreement,
    Edition,
    EditionPhoto,
    Entity,
    Figure,
    Group,
    Listing,
    Passage,
    Photo,
    Section,
    Sentence,
    SourceHealth,
    Story,
    StoryPhoto,
)
from pipeline.records.history import History
from pipeline.records.paths import (
    id_in,
    picture_page_path,
    picture_path,
    pictures_among,
    story_path,
)
from pipeline.records.sources import SourceIndex
from pipeline.records.window import Window, credible, window_for

__all__ = [
    "WORDS_A_MINUTE",
    "Appearance",
    "Counts",
    "Disagreement",
    "Edition",
    "EditionPhoto",
    "Entity",
    "Figure",
    "Group",
    "History",
    "Listing",
    "Passage",
    "Photo",
    "Section",
    "Sentence",
    "SourceHealth",
    "SourceIndex",
    "StoredArticle",
    "Story",
    "StoryPhoto",
    "Window",
    "credible",
    "id_in",
    "picture_page_path",
    "picture_path",
    "pictures_among",
    "story_path",
    "window_for",
]
