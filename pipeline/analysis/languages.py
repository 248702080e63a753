"""Which of the paper's languages each article is in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from crawler import Article
from crawler.extraction import likeliest_language

AnyArticle = TypeVar("AnyArticle", bound=Article)


def with_languages(articles: Sequence[AnyArticle], languages: Sequence[str]) -> list[AnyArticle]:
    return [
        replace(each, language=likeliest_language(f"{each.title}\n{each.text}", languages))
        for each in articles
    ]
