"""Builds the edition of one date from the archive."""

from pipeline.edition.build import build_edition
from pipeline.edition.sources import source_health
from pipeline.edition.story_text import digest_request, story_texts
from pipeline.edition.withdrawal import without_articles

__all__ = ["build_edition", "digest_request", "source_health", "story_texts", "without_articles"]
