"""`cluster`."""

from pipeline.analysis import article_vectors, label_articles, standalone_analyzer, with_languages
from pipeline.commands.filters.streams import Files, emit, records
from pipeline.intake import IdentifiedArticle
from pipeline.runtime import id_of
from pipeline.stories import cluster


def cluster_articles(files: Files, language: str | None, home: str | None) -> None:
    lines = list(records(files, IdentifiedArticle))
    with standalone_analyzer(language=language, home=home) as analyzer:
        articles = with_languages([line.article() for line in lines], analyzer.models.languages)
        vectors = article_vectors(analyzer, articles)
        labels = label_articles(analyzer, articles, vectors)
        clusters = cluster(articles, vectors, analyzer.cache, labels, analyzer.models.embedder)
    story: dict[int, str] = {}
    for rows in clusters:
        story |= dict.fromkeys(rows, min(id_of(lines[row]) for row in rows))
    for row, line in enumerate(lines):
        emit(id=line.id, story=story[row])
