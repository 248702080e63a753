"""Makes the edition of a window from the archive."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from categorize import Labels
from pipeline.analysis.analyst import Analyst
from pipeline.analysis.labels import label_articles
from pipeline.analysis.vectors import article_vectors
from pipeline.archive import Archive
from pipeline.archive.articles import StoredArticle
from pipeline.config import Config
from pipeline.edition.history import history_of
from pipeline.edition.mute import unmuted
from pipeline.edition.photos import photos_by_article, story_pictures
from pipeline.edition.records import (
    Counts,
    Edition,
    EditionPhoto,
    Group,
    Listing,
    SourceHealth,
    Story,
    StoryPhoto,
)
from pipeline.edition.writeup import WriteUp, write_up
from pipeline.errors import NightdeskError
from pipeline.stories.clustering import cluster
from pipeline.stories.coverage import Coverage, gather, voice
from pipeline.stories.groups import keywords, related_stories
from pipeline.stories.headline import display_title, is_opinion
from pipeline.stories.ranking import select
from pipeline.stories.tracking import story_ids
from pipeline.window import Window


def build_edition(
    archive: Archive,
    analyst: Analyst,
    window: Window,
    config: Config,
    *,
    sources: Sequence[SourceHealth] = (),
    fiction: bool = False,
) -> Edition:
    history = history_of(archive.editions, window)
    if history.same_day and window.until > history.same_day.until:
        # A later run adds to the day's edition, so nothing slides out of its window.
        window = replace(window, since=min(window.since, history.same_day.since))
    articles = unmuted(archive.articles.within(window), config.mute)
    if not articles:
        raise NightdeskError(
            f"No article is dated between {window.since:%Y-%m-%d %H:%M} and "
            f"{window.until:%Y-%m-%d %H:%M} UTC. Choose another --date, add sources, "
            "or raise edition.window_hours."
        )

    stage = analyst.stages.stage
    with stage("analyse"):
        vectors = article_vectors(analyst, articles)
    with stage("label"):
        labels = label_articles(analyst, articles, vectors)
    with stage("cluster"):
        candidates = [
            gather(rows, articles, vectors, labels) for rows in cluster(articles, vectors)
        ]
        chosen = select(candidates, window, config.edition.min_reports)
        ids = story_ids(chosen, history.editions, window)
    with stage("summarize"):
        said = history.sentences_by_story()
        write_ups = write_up(analyst, chosen, [said.get(i, ()) for i in ids], config.edition)
    with stage("pictures"):
        photos = photos_by_article(analyst, archive.pictures, articles, labels, config.site)
        pictures = story_pictures(analyst, chosen, photos)

    old = history.article_ids()
    listings = {
        article.id: _listing(article, own, new=article.id not in old)
        for article, own in zip(articles, labels, strict=True)
    }
    groups = _groups(chosen, ids, write_ups)
    stories = tuple(
        _story(story_id, coverage, words, group, listings, shown, told=story_id in said)
        for story_id, coverage, words, group, shown in zip(
            ids, chosen, write_ups, groups, pictures, strict=True
        )
    )
    story_of = {article.id: story.id for story in stories for article in story.articles}
    return Edition(
        date=window.date,
        since=window.since,
        until=window.until,
        fiction=fiction,
        counts=Counts(
            articles=len(articles), stories=len(stories), outlets=len(set(map(voice, articles)))
        ),
        stories=stories,
        groups=tuple(dict.fromkeys(groups)),
        others=tuple(listing for listing in listings.values() if listing.id not in story_of),
        pictures=tuple(
            EditionPhoto(**vars(photo), article=listings[key], story=story_of.get(key))
            for key, own in photos.items()
            for photo in own
        ),
        sources=tuple(sources) or (history.same_day.sources if history.same_day else ()),
    )


def _listing(article: StoredArticle, labels: Labels, *, new: bool) -> Listing:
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
        opinion=is_opinion(article),
        paywalled=article.paywalled,
        partial=article.partial,
        live=article.live,
    )


def _groups(stories: list[Coverage], ids: list[str], write_ups: list[WriteUp]) -> list[Group]:
    """The group of each story. It takes its id from its leading story."""
    groups: dict[int, Group] = {}
    for rows in related_stories(stories):
        names = [[entity.name for entity in write_ups[row].entities] for row in rows]
        section = stories[rows[0]].labels.section
        group = Group(id=ids[rows[0]], section=section, keywords=keywords(names))
        groups |= dict.fromkeys(rows, group)
    return [groups[row] for row in range(len(stories))]


def _story(
    story_id: str,
    coverage: Coverage,
    words: WriteUp,
    group: Group,
    listings: Mapping[str, Listing],
    pictures: tuple[StoryPhoto, ...],
    *,
    told: bool,
) -> Story:
    articles = tuple(
        replace(listings[article.id], copy_of=original)
        for article, original in zip(coverage.articles, coverage.copy_of, strict=True)
    )
    grew = any(article.new and article.copy_of is None for article in articles)
    return Story(
        id=story_id,
        path=f"stories/{story_id}/index.html",
        group=group.id,
        section=group.section,
        topics=coverage.labels.topics,
        event=coverage.labels.event,
        status="new" if not told else "continuing" if grew else "unchanged",
        reports=coverage.size,
        outlets=coverage.outlets,
        articles=articles,
        pictures=pictures,
        **vars(words),
    )
