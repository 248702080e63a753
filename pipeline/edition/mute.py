"""Leaves out the articles that the owner never wants to see. The archive keeps them."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from pipeline.records import StoredArticle
from pipeline.runtime import MuteTable


def unmuted(articles: Sequence[StoredArticle], mute: MuteTable) -> list[StoredArticle]:
    phrases = [_words(phrase) for phrase in mute.words if _words(phrase).strip()]
    outlets = {outlet.casefold().removeprefix("www.") for outlet in mute.outlets}
    if not phrases and not outlets:
        return list(articles)

    def is_muted(article: StoredArticle) -> bool:
        title, host = _words(article.title), f".{urlsplit(article.url).hostname}"
        return (
            article.source.casefold() in outlets
            or any(host.endswith(f".{outlet}") for outlet in outlets)
            or any(phrase in title for phrase in phrases)
        )

    return [article for article in articles if not is_muted(article)]


def _words(text: str) -> str:
    """With a space on both sides of each, so that only whole words match."""
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
