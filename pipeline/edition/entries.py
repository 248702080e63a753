"""Articles and stories as `edition.json` has them."""

from collections.abc import Mapping
from dataclasses import replace

from categorize import Labels
from categorize.articles import gist_prefix
from pipeline.records import Appearance, Listing, StoredArticle, Story, StoryPhoto, story_path
from pipeline.stories import Coverage, Lineage, display_title, story_shape
from summarize import Digest
from summarize.state import Teller


def listing_of(
    article: StoredArticle, labels: Labels, opening: str, language: str, *, new: bool
) -> Listing:
    return Listing(
        id=article.id,
        url=article.url,
        source=article.source,
        title=display_title(article),
        published=article.published,
        section=labels.section,
        topics=labels.topics,
        event=labels.event,
        new=new,
        opinion=labels.kind == "opinion",
        paywalled=article.paywalled,
        partial=article.partial,
        live=labels.kind == "live",
        kind=labels.kind,
        language=article.language,
        foreign=article.language != language,
        label=gist_prefix(labels),
        opening=opening,
    )


def story_of(
    coverage: Coverage,
    lineage: Lineage,
    teller: Teller,
    text: Digest,
    listings: Mapping[str, Listing],
    *,
    group: str,
    front: bool,
    pictures: tuple[StoryPhoto, ...],
    nights: tuple[Appearance, ...],
    follows: Appearance | None,
    absent: tuple[str, ...],
) -> Story:
    articles = tuple(
        replace(listings[article.id], copy_of=coverage.copy_of[row], agency=coverage.agencies[row])
        for row, article in enumerate(coverage.articles)
    )
    leader = articles[teller.titled]
    topics = [topic for topic in coverage.labels.topics if topic not in ("single", "multiple")]
    return Story(
        id=lineage.id,
        path=story_path(lineage.id),
        group=group,
        section=coverage.labels.section,
        topics=tuple(dict.fromkeys([*topics, *story_shape(coverage)])),
        event=coverage.labels.event,
        status="unchanged" if not coverage.fresh else "continuing" if lineage.told else "new",
        front=front,
        opinion=coverage.opinion,
        reports=coverage.size,
        outlets=coverage.outlets,
        articles=articles,
        pictures=pictures,
        nights=nights,
        follows=follows,
        absent=absent,
        byline=coverage.byline([teller.article, teller.titled, *(s.article for s in text.summary)]),
        language=leader.language if leader.foreign else None,
        **vars(text),
    )
