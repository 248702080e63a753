"""An article as the archive hands it out."""

from dataclasses import dataclass
from datetime import datetime

from crawler import Article


@dataclass(frozen=True, kw_only=True)
class StoredArticle(Article):
    id: str
    time: datetime | None  # Of publication, else of first sight. None only outside an archive.

    # A window's texts are most of its memory. One curly quote doubles the size of a `str`, and
    # hashing one leaves a UTF-8 copy inside it, so they are held as bytes. That saves
    # 300 MB or more on 50,000 articles, which would otherwise not fit in 2 GB.
    @property  # type: ignore[misc]
    def text(self) -> str:
        return self.__dict__["utf8"].decode()

    @text.setter
    def text(self, text: str) -> None:
        self.__dict__["utf8"] = text.encode()
