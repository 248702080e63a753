"""The texts that the label weights learn from."""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from categorize import Document
from categorize.articles.views import words_of
from categorize.records import counted_text
from recipes.inputs import LABELLED, Record, read_records

FILED_SETS = [
    f"topics/train/{name}.jsonl.gz"
    for name in ("huffpost", "huffpost-headlines", "portal", "wikinews")
]
STREAM = "stream/allsides.jsonl.gz"
# These measure stories. The articles that the stream shares with them are left out.
HELD_OUT = ["stories/allsides.jsonl.gz", "stories/night.jsonl.gz"]
# Credits and page furniture, which many outlets share.
FURNITURE = "advertisement afp ap bbc caption cnn getty guardian huffpost newsletter reuters toggle"


def text_of(record: Record) -> str:
    return counted_text(Document(record["title"], record["text"]))


def filed_records(data: Path) -> list[Record]:
    """Records labelled by their publisher's section. Ids are hashes, so the order is a shuffle."""
    records = [record for name in FILED_SETS for record in read_records(data / name)]
    return sorted(records, key=lambda record: record["id"])


def stream_articles(data: Path) -> list[Record]:
    held = [article for name in HELD_OUT for article in read_records(data / name)]
    marks = {article[key] for article in held for key in ("url", "title")}
    return [a for a in read_records(data / STREAM) if marks.isdisjoint((a["url"], a["title"]))]


def model_labelled(stream: Sequence[Record], folder: Path = LABELLED) -> Iterator[Record]:
    """The project's own examples. A row with an id labels that article of the stream."""
    articles = {article["id"]: article for article in stream}
    for path in sorted([*folder.glob("fiction-*.tsv"), *folder.glob("stream.tsv")]):
        with path.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        for row in rows:
            if "id" in row and row["id"] not in articles:
                raise ValueError(f"{path} labels {row['id']}, which is not in {STREAM}")
            article = articles[row["id"]] if "id" in row else row
            yield {
                "title": article["title"],
                "text": article["text"],
                "origin": "stream" if "id" in row else "fiction",
                "sections": row["sections"].split(),
                "events": row["events"].split(),
                "holding": row["topics"].split(),
            }


def outlet_words(stream: Sequence[Record], fewest: int = 8, share: float = 0.8) -> set[str]:
    """Words that tell the outlet and not the subject (Sable 2003, app. P): those that at least
    `fewest` articles have, `share` of them from one source."""
    sources: dict[str, Counter[str]] = defaultdict(Counter)
    for article in stream:
        for word in set(words_of(text_of(article))):
            sources[word][article["source"]] += 1
    return set(FURNITURE.split()) | {
        word
        for word, found in sources.items()
        if found.total() >= fewest and max(found.values()) >= share * found.total()
    }
