"""The demo's articles as input for `--from`, and small articles made to order."""

from datetime import UTC, datetime

from crawler import Article
from pipeline.demo import newsroom
from pipeline.records.articles import StoredArticle

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)


def record(written):
    host = "".join(filter(str.isalnum, written.outlet.lower()))
    return {
        "id": written.path,
        "url": f"https://{host}.example{written.path}",
        "source": written.outlet,
        "title": written.title,
        "published": written.published.isoformat(),
        "text": written.text,
    }


def demo_records(night=None):
    return [record(a) for a in newsroom.articles() if night in (None, a.night)]


def article(url="https://post.example/dam", **fields):
    usual = {"source": "Post", "title": "Dam opens", "published": NOON, "text": "The dam opened."}
    return Article(url=url, **usual | fields)


def stored(name, **fields):
    made = article(**{"url": f"https://{name}.example/{name}", "source": name} | fields)
    return StoredArticle(**vars(made), id=name, time=made.published)
