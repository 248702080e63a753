"""What the weights for other languages learn from: English texts, and two days of teasers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.analysis import with_languages
from recipes.days import DayArticle, labelled_articles
from recipes.inputs import Record
from recipes.labels.sets import filed_records, model_labelled, stream_articles
from recipes.labels.targets import event_of, subject_of

OTHER_DAYS = {"german": "de", "spanish": "es"}
TEASER_CHARACTERS = 170
# The multilingual embedder is slow, so it reads this many filed records of each class and style.
PER_CLASS = 150


def teaser_of(text: str) -> str:
    lead = text.strip().partition("\n")[0]
    return lead if len(lead) <= TEASER_CHARACTERS else lead[:TEASER_CHARACTERS].rpartition(" ")[0]


def other_day(data: Path, name: str) -> list[DayArticle]:
    """Its labelled articles, as a night reads them."""
    rows = labelled_articles(data, name)
    articles = with_languages([row.article for row in rows], [OTHER_DAYS[name]])
    return [replace(row, article=article) for row, article in zip(rows, articles, strict=True)]


def label_records(data: Path) -> list[Record]:
    """The project's own examples, and an even sample of the filed ones."""
    examples = model_labelled(stream_articles(data))
    return [*examples, *_even_sample(filed_records(data))]


def _even_sample(records: Sequence[Record]) -> list[Record]:
    taken: Counter[object] = Counter()
    sample = []
    # Headlines that come alone are in lower case, and this embedder heeds case.
    for record in (record for record in records if record["text"]):
        topics = frozenset(name for name, holds in record.get("topics", {}).items() if holds)
        kind = bool(record["title"]), subject_of(record), event_of(record), topics
        taken[kind] += 1
        # The special sections have few kinds of record, and general news has many.
        if taken[kind] <= PER_CLASS * (1 if kind[1] in ("general", None) else 2):
            sample.append(record)
    return sample
