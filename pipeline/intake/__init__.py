"""Brings articles in, from a crawl or from the files that people hand to nightdesk."""

from pipeline.intake.crawling import crawl_into
from pipeline.intake.jsonl import STANDARD_INPUT, Parsed, Refusals, read_records, read_whole
from pipeline.intake.reading import read_into
from pipeline.intake.records import (
    MAX_TEXT,
    ArticleRecord,
    IdentifiedArticle,
    LabelRecord,
    Line,
    PageRecord,
    PictureRecord,
    Record,
    SentencesRecord,
    StoryRecord,
    Text,
    TextRecord,
)
from pipeline.intake.saved import is_page, saved_files
from pipeline.intake.tally import Intake

__all__ = [
    "MAX_TEXT",
    "STANDARD_INPUT",
    "ArticleRecord",
    "IdentifiedArticle",
    "Intake",
    "LabelRecord",
    "Line",
    "PageRecord",
    "Parsed",
    "PictureRecord",
    "Record",
    "Refusals",
    "SentencesRecord",
    "StoryRecord",
    "Text",
    "TextRecord",
    "crawl_into",
    "is_page",
    "read_into",
    "read_records",
    "read_whole",
    "saved_files",
]
