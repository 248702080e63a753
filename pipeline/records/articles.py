"""An article as the archive hands it out."""

from dataclasses import dataclass
from datetime import datetime

from crawler import Article


@dataclass(frozen=True, kw_only=True)
class StoredArticle(Article):
    id: str
    time: datetime | None  # Of publication, else of first sight. None only outside an archive.
