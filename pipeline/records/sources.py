"""Finds what the owner's `[[sources]]` say about an article."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from crawler import Article
from crawler.addresses import publisher_of
from pipeline.runtime import SourceTable, id_of


class SourceIndex:
    def __init__(self, sources: Sequence[SourceTable]) -> None:
        self._by_id = {id_of(source.url): source for source in sources}
        self._by_name: dict[str, list[SourceTable]] = {}
        self._by_publisher: dict[str, list[SourceTable]] = {}
        for source in sources:
            self._by_name.setdefault(source.name.casefold(), []).append(source)
            self._by_publisher.setdefault(publisher_of(source.url), []).append(source)

    def desks(self, article: Article) -> tuple[str, ...]:
        """The folders in the addresses of its feeds, such as "world" in /news/world/rss.xml."""
        return tuple(desk for source in self._listing(article) for desk in _folder(source.url)[1:])

    def section(self, article: Article) -> str | None:
        """A saved article has no known feed, so the likely ones must agree."""
        if listed := self._listing(article):
            return next((source.section for source in listed if source.section), None)
        sources = self._outlet(article)
        depths = [_depth(_folder(source.url), _folder(article.url)) for source in sources]
        nearest = {s.section for s, d in zip(sources, depths, strict=True) if d == max(depths)}
        return nearest.pop() if len(nearest) == 1 else None

    def preference(self, article: Article) -> int:
        """1 to prefer its words and -1 to avoid them. One feed speaks for its whole outlet."""
        quote = next((source.quote for source in self._outlet(article) if source.quote), None)
        return {"prefer": 1, "avoid": -1, None: 0}[quote]

    def _listing(self, article: Article) -> list[SourceTable]:
        return [source for key, source in self._by_id.items() if key in article.listed_by]

    def _outlet(self, article: Article) -> list[SourceTable]:
        if not self._by_id:
            return []
        named = self._by_name.get(article.source.casefold())
        return named or self._by_publisher.get(publisher_of(article.url), [])


def _folder(url: str) -> tuple[str, ...]:
    """The host and path, without a last part such as "feed" or "rss.xml"."""
    parts = urlsplit(url)
    steps = [step for step in parts.path.split("/") if step]
    if steps and ("." in steps[-1] or steps[-1] in ("feed", "rss", "atom")):
        steps.pop()
    return (parts.hostname or "").removeprefix("www."), *steps


def _depth(folder: tuple[str, ...], address: tuple[str, ...]) -> int:
    return len(folder) if address[: len(folder)] == folder else 0
