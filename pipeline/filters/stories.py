"""`cluster`."""

from pipeline.analysis.analyst import lone_analyst
from pipeline.analysis.vectors import article_vectors
from pipeline.filters.streams import Files, emit, records
from pipeline.hashing import id_of
from pipeline.inputs.records import IdentifiedArticle
from pipeline.stories.clustering import cluster


def cluster_articles(files: Files) -> None:
    lines = list(records(files, IdentifiedArticle))
    # The night, too, clusters in an order that does not depend on the input's.
    order = sorted(range(len(lines)), key=lambda row: id_of(lines[row]))
    articles = [lines[row].article() for row in order]
    with lone_analyst() as analyst:
        clusters = cluster(articles, article_vectors(analyst, articles))
    story = {order[row]: id_of(lines[order[min(rows)]]) for rows in clusters for row in rows}
    for row, line in enumerate(lines):
        emit(id=line.id, story=story[row])
