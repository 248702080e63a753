"""The stories that the summarizer learns from, as the night would hand them to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from pipeline.analysis import Analyzer, DigestRequest, article_vectors, label_articles
from pipeline.edition import digest_request
from pipeline.intake import ArticleRecord
from pipeline.recipes.days import DAY_FILES, DAY_SETS, facts_of, labelled_articles
from pipeline.recipes.inputs import read_records
from pipeline.records import StoredArticle
from pipeline.runtime import EditionTable
from pipeline.stories import gather

REFERENCE_SETS = ("allsides", "groundnews")
SUMMARY_FILES = (*(f"summaries/{name}.jsonl.gz" for name in REFERENCE_SETS), *DAY_FILES)


@dataclass(frozen=True, eq=False)
class ReferenceStory:
    """`reference` is a whole summary, or for a real day one sentence of the main news."""

    source: str  # The name of its set.
    id: str
    night: str
    request: DigestRequest
    reference: str
    headline: str = ""


def reference_stories(data: Path, analyzer: Analyzer) -> Iterator[ReferenceStory]:
    for name in REFERENCE_SETS:
        for record in read_records(data / f"summaries/{name}.jsonl.gz"):
            found = (ArticleRecord.model_validate(each).article() for each in record["articles"])
            articles = [
                StoredArticle(**vars(article), id=f"{record['id']}-{n}", time=article.published)
                for n, article in enumerate(found)
            ]
            request = request_of(analyzer, articles, set())
            summary, headline = record["reference_summary"], record["reference_headline"]
            yield ReferenceStory(name, record["id"], "", request, summary, headline)


def day_stories(data: Path, analyzer: Analyzer) -> Iterator[ReferenceStory]:
    """Each story on each night that brought it news, with its articles of two days."""
    for name in DAY_SETS:
        stories = defaultdict(list)
        for each in labelled_articles(data, name):
            stories[each.story].append(each)
        for (story, day), fact in facts_of(name).items():
            own = [each for each in stories[story] if day - timedelta(days=1) <= each.day <= day]
            articles = [
                StoredArticle(**vars(each.article), id=each.id, time=each.article.published)
                for each in own
            ]
            request = request_of(analyzer, articles, {e.id for e in own if e.day < day})
            yield ReferenceStory(name, story, str(day), request, fact)


def request_of(
    analyzer: Analyzer, articles: Sequence[StoredArticle], old: set[str]
) -> DigestRequest:
    vectors = article_vectors(analyzer, articles)
    labels = label_articles(analyzer, articles, vectors)
    story = replace(gather(range(len(articles)), articles, vectors, labels, old), read=bool(old))
    earlier = tuple(article.title for article in story.articles if article.id in old)[:1]
    return digest_request(story, earlier, EditionTable())
