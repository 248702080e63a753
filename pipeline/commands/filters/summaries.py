"""`summarize` and `chains`."""

from dataclasses import asdict

import summarize
from pipeline.analysis import (
    Analyzer,
    Models,
    article_vectors,
    label_articles,
    standalone_analyzer,
    with_languages,
)
from pipeline.commands.filters.streams import Files, emit, record_batches, records
from pipeline.edition import story_texts
from pipeline.intake import StoryRecord, TextRecord
from pipeline.records import SourceIndex, StoredArticle
from pipeline.runtime import find_config
from pipeline.stories import Coverage, gather


def summarize_stories(files: Files, language: str | None, home: str | None) -> None:
    config = find_config(None)
    settings, sources = config.edition, SourceIndex(config.sources)
    for batch in record_batches(files, StoryRecord, 16):
        with standalone_analyzer(language=language, home=home) as analyzer:
            stories = [coverage_of(analyzer, record, sources) for record in batch]
            tellers = [story.state.tellers[0] for story in stories]
            texts = story_texts(analyzer, stories, tellers, [()] * len(stories), settings)
        for record, story, words in zip(batch, stories, texts, strict=True):
            answer = asdict(words)
            figures = [figure for each in answer["disagreements"] for figure in each["figures"]]
            passages = (*answer["background"], *answer["reaction"], *answer["outlook"])
            for cited in (*answer["summary"], *figures, *passages, *answer["versions"]):
                cited["article"] = int(story.articles[cited["article"]].id)
            emit(id=record.id, **answer)


def find_chains(files: Files) -> None:
    config = find_config(None)
    models = Models(config.models)
    for record in records(files, TextRecord):
        (doc,) = models.parse([record.text])
        emit(id=record.id, chains=summarize.chains(doc, models.embed, config.edition.gamma))


def coverage_of(analyzer: Analyzer, record: StoryRecord, sources: SourceIndex) -> Coverage:
    """Each article's id is its index in the record."""
    articles = [
        StoredArticle(**vars(line.article()), id=str(index), time=line.published)
        for index, line in enumerate(record.articles)
    ]
    articles = with_languages(articles, analyzer.models.languages)
    vectors = article_vectors(analyzer, articles)
    labels = label_articles(analyzer, articles, vectors)
    rows, languages = range(len(articles)), analyzer.models.languages
    return gather(rows, articles, vectors, labels, (), sources.preference, languages)
