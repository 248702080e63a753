"""`summarize` and `chains`."""

from dataclasses import asdict

import summarize
from pipeline.analysis.analyst import Analyst, lone_analyst
from pipeline.analysis.labels import label_articles
from pipeline.analysis.vectors import article_vectors
from pipeline.archive.articles import StoredArticle
from pipeline.config import find_config
from pipeline.edition.writeup import write_up
from pipeline.filters.streams import Files, emit, record_batches, records
from pipeline.inputs.records import StoryRecord, TextRecord
from pipeline.language.models import Models
from pipeline.stories.coverage import Coverage, gather


def summarize_stories(files: Files) -> None:
    settings = find_config(None).edition
    for batch in record_batches(files, StoryRecord, 16):
        with lone_analyst() as analyst:
            stories = [coverage_of(analyst, record) for record in batch]
            write_ups = write_up(analyst, stories, [()] * len(stories), settings)
        for record, story, words in zip(batch, stories, write_ups, strict=True):
            answer = asdict(words)
            figures = [figure for each in answer["disagreements"] for figure in each["figures"]]
            for cited in (*answer["summary"], *figures):
                cited["article"] = int(story.articles[cited["article"]].id)
            emit(id=record.id, **answer)


def find_chains(files: Files) -> None:
    config = find_config(None)
    models = Models(config.models)
    for record in records(files, TextRecord):
        (doc,) = models.parse([record.text])
        emit(id=record.id, chains=summarize.chains(doc, models.embed, config.edition.gamma))


def coverage_of(analyst: Analyst, record: StoryRecord) -> Coverage:
    """Each article's id is its index in the record."""
    articles = [
        StoredArticle(**vars(line.article()), id=str(index), time=line.published)
        for index, line in enumerate(record.articles)
    ]
    vectors = article_vectors(analyst, articles)
    labels = label_articles(analyst, articles, vectors)
    return gather(range(len(articles)), articles, vectors, labels)
