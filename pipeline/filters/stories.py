"""`cluster`."""

from pipeline.analysis.analyst import lone_analyst
from pipeline.analysis.vectors import article_vectors
from pipeline.filters.streams import Files, emit, records
from pipeline.hashing import id_of
from pipeline.inputs.records import IdentifiedArticle
from pipeline.stories.clustering import cluster


def cluster_articles(files: Files) -> None:
    lines = list(records(files, IdentifiedArticle))
    articles = [line.article() for line in lines]
    with lone_analyst() as analyst:
        clusters = cluster(articles, article_vectors(analyst, articles), analyst.cache)
    story: dict[int, str] = {}
    for rows in clusters:
        story |= dict.fromkeys(rows, min(id_of(lines[row]) for row in rows))
    for row, line in enumerate(lines):
        emit(id=line.id, story=story[row])
