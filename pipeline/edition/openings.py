"""The first sentence of an article, which stands for it where it has no summary."""

from pipeline.records import StoredArticle
from summarize import Report
from summarize.text import statements_of

# A longer one is a list or several run together, and would quote too much.
MOST_WORDS = 80


def opening_of(article: StoredArticle) -> str:
    """Without its dateline, and past any byline or caption. Empty if there is none."""
    report = Report(article.source, article.title, article.text, language=article.language or "en")
    texts = (statement.text for statement in statements_of(report, 0, most=1))
    return next((text for text in texts if len(text.split()) <= MOST_WORDS), "")
