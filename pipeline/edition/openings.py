"""The first sentence of an article, which stands for it where it has no summary."""

from itertools import islice

from pipeline.records import StoredArticle
from summarize import Report
from summarize.text import language_for
from summarize.text.prose import paragraphs
from summarize.text.sentences import sentences_of

# Only the top is read: a sentence from further down would not be the article's first.
CHARACTERS = 2500
PARAGRAPHS = 3
# A longer one is a list or several run together, and would quote too much.
MOST_WORDS = 70


def opening_of(article: StoredArticle) -> str:
    """Without its dateline, and past any byline or caption. Empty if there is none."""
    top = article.text[:CHARACTERS]
    report = Report(article.source, article.title, top, language=article.language or "en")
    for paragraph in islice(paragraphs(report), PARAGRAPHS):
        first = sentences_of(paragraph, language_for(article.language))[0]
        if len(first.split()) <= MOST_WORDS:
            return first
    return ""
