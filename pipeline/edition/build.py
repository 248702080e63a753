"""Makes the edition of a window from the archive."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from categorize import Labels
from categorize.articles import gist_prefix
from pipeline.analysis import Analyzer, article_vectors, with_languages
from pipeline.edition.continuity import site_id, with_updates
from pipeline.edition.following import follow
from pipeline.edition.history import history_of
from pipeline.edition.missed import missed_nights
from pipeline.edition.mute import unmuted
from pipeline.edition.openings import openings_of
from pipeline.edition.photo_pages import PhotoPages
from pipeline.edition.photo_uses import picture_uses
from pipeline.edition.photos import choose_pictures
from pipeline.edition.sections import filed_labels, unhidden
from pipeline.edition.story_text import StoryText, story_texts
from pipeline.records import (
    Appearance,
    Counts,
    Edition,
    EditionPhoto,
    Group,
    Listing,
    Section,
    SourceHealth,
    SourceIndex,
    StoredArticle,
    Story,
    StoryPhoto,
    Window,
    story_path,
)
from pipeline.runtime import Config, NightdeskError, home_section
from pipeline.storage import Archive, open_lessons
from pipeline.stories import (
    Coverage,
    Lineage,
    cluster,
    display_title,
    front_page,
    gather,
    group_shape,
    importances,
    keywords,
    moves,
    outlet_keys,
    predecessors_of,
    related_stories,
    select,
    shipped_weights,
    story_shape,
    trace,
)


def build_edition(
    archive: Archive,
    analyzer: Analyzer,
    window: Window,
    config: Config,
    *,
    sources: Sequence[SourceHealth] = (),
    other_languages: Mapping[str, int] | None = None,
    fiction: bool = False,
) -> Edition:
    history = history_of(archive.editions, window, config.keep_days)
    if history.same_day and window.until >= history.same_day.until:
        # A later run adds to the day's edition, so nothing slides out of its window.
        window = replace(window, since=min(window.since, history.same_day.since))
    dated = archive.articles.within(window)
    if not dated:
        raise NightdeskError(_why_empty(window, sources))
    articles = with_languages(unmuted(dated, config.mute), config.languages)
    if not articles:
        raise NightdeskError("Every article is muted. Shorten mute.words or mute.outlets.")

    stage = analyzer.stages.stage
    with stage("analyse"):
        vectors = article_vectors(analyzer, articles)
    with stage("label"):
        labels = filed_labels(analyzer, articles, vectors, config)
    with stage("cluster"):
        analyzer.workers.processes.prepare(analyzer.models.load_parser)
        old, cache = history.article_ids(), analyzer.cache
        clusters = cluster(articles, vectors, cache, labels, analyzer.models.embedder)
        articles, vectors, labels, clusters = unhidden(articles, vectors, labels, clusters, config)
        preference = SourceIndex(config.sources).preference
        gathered = [
            gather(rows, articles, vectors, labels, old, preference, config.languages, cache)
            for rows in clusters
        ]
        traced = zip(gathered, trace(gathered, history, window.date), strict=True)
        lineages = {replace(story, read=lineage.read): lineage for story, lineage in traced}
        candidates = list(lineages)
        running = {story for story, lineage in lineages.items() if lineage.keeps(story)}
        fading = {story for story, lineage in lineages.items() if lineage.told} - running
        beats = {config.section_key(source.section) for source in config.sources if source.section}
        weighed = importances(candidates, shipped_weights(), [home_section(config.home), *beats])
        importance = {story: weighed[story] for story in candidates if story not in fading}
        minutes = config.edition.reading_minutes
        chosen = select(importance, minutes, config.edition.min_reports, running, beats)
        lines = [lineages[story] for story in chosen]
        moved = moves(lines)
        groups = _groups(chosen, lines)
        follows = predecessors_of(
            chosen, lines, history, moved, archive.articles.at, partial(article_vectors, analyzer)
        )
    with stage("summarize"):
        texts = story_texts(analyzer, chosen, [line.said for line in lines], config.edition)
        openings = openings_of(analyzer, articles)
    with stage("pictures"):
        shown = articles if config.site.pictures != "off" else []
        uses = picture_uses(analyzer, archive.pictures, shown, vectors, labels)
        pages = PhotoPages(archive.editions, window.date)
        photos, pictures = choose_pictures(analyzer, archive.pictures, uses, chosen, pages)

    listings = {
        article.id: _listing(article, own, opening, config.languages[0], new=article.id not in old)
        for article, own, opening in zip(articles, labels, openings, strict=True)
    }
    front = front_page(
        chosen,
        importance,
        [group.id for group in groups],
        {row: _length(words) for row, words in enumerate(texts) if words.has_news},
        minutes,
        beats,
    )
    stories = tuple(
        _story(
            coverage,
            lines[row],
            texts[row],
            listings,
            group=groups[row].id,
            front=row in front,
            pictures=pictures[row],
            nights=history.still_kept(lines[row].nights),
            follows=follows[row],
        )
        for row, coverage in enumerate(chosen)
    )
    story_of = {article.id: story.id for story in stories for article in story.articles}
    # A later run of the day may meet the same articles again, or pass over them.
    set_aside = Counter(history.same_day.other_languages if history.same_day else {})
    with open_lessons(analyzer.data) as lessons:
        topics = lessons.spellings()
    edition = Edition(
        date=window.date,
        since=window.since,
        until=window.until,
        fiction=fiction,
        counts=Counts(
            articles=len(articles),
            stories=len(stories),
            outlets=len(set(outlet_keys(articles))),
        ),
        stories=with_updates(stories, history, window.until),
        groups=tuple(dict.fromkeys(groups)),
        others=tuple(listing for listing in listings.values() if listing.id not in story_of),
        pictures=tuple(
            EditionPhoto(**vars(photo), article=listings[key], story=story_of.get(key))
            for key, own in photos.items()
            for photo in own
        ),
        sources=history.days_sources(sources),
        moved=moved,
        sections=tuple(Section(id=k, title=t) for k, t in config.section_titles().items()),
        language=config.languages[0],
        topics=topics,
        other_languages=dict(set_aside | Counter(other_languages)),
        site_id=site_id(archive.editions, config, list(listings)),
        missed=missed_nights(window, archive.editions, config.edition.window_hours, dated),
    )
    return replace(edition, following=follow(config.follow, edition, articles))


def _why_empty(window: Window, sources: Sequence[SourceHealth]) -> str:
    """Such a night has no closing report, so this says how each source fared."""
    cause = (
        f"No article is dated between {window.since:%Y-%m-%d %H:%M} and "
        f"{window.until:%Y-%m-%d %H:%M} UTC. Choose another --date, add sources, "
        "or raise edition.window_hours."
    )
    return "\n".join([cause, *(f"  {s.name} ({s.url}): {s.status}" for s in sources)])


def _listing(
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


def _groups(stories: Sequence[Coverage], lines: Sequence[Lineage]) -> list[Group]:
    """The group of each story. It takes its id from its leading story."""
    groups: dict[int, Group] = {}
    for rows in related_stories(stories):
        members = [stories[row] for row in rows]
        group = Group(
            id=lines[rows[0]].id,
            section=members[0].labels.section,
            keywords=keywords(members),
            topics=group_shape(members),
        )
        groups |= dict.fromkeys(rows, group)
    return [groups[row] for row in range(len(stories))]


def _length(words: StoryText) -> int:
    texts = [words.headline, words.gist, *(sentence.text for sentence in words.summary)]
    return sum(len(text.split()) for text in texts)


def _story(
    coverage: Coverage,
    lineage: Lineage,
    words: StoryText,
    listings: Mapping[str, Listing],
    *,
    group: str,
    front: bool,
    pictures: tuple[StoryPhoto, ...],
    nights: tuple[Appearance, ...],
    follows: Appearance | None,
) -> Story:
    articles = tuple(
        replace(listings[article.id], copy_of=coverage.copy_of[row], agency=coverage.agencies[row])
        for row, article in enumerate(coverage.articles)
    )
    if not words.has_news and lineage.told:
        words = replace(words, headline=lineage.headline(coverage, listings) or words.headline)
    leader = listings[coverage.state.leader.article.id]
    topics = [topic for topic in coverage.labels.topics if topic not in ("single", "multiple")]
    return Story(
        id=lineage.id,
        path=story_path(lineage.id),
        group=group,
        section=coverage.labels.section,
        topics=tuple(dict.fromkeys([*topics, *story_shape(coverage)])),
        event=coverage.labels.event,
        status="unchanged" if not words.has_news else "continuing" if lineage.told else "new",
        front=front,
        opinion=coverage.opinion,
        reports=coverage.size,
        outlets=coverage.outlets,
        articles=articles,
        pictures=pictures,
        nights=nights,
        follows=follows,
        byline=coverage.byline({sentence.article for sentence in words.summary}),
        language=leader.language if leader.foreign else None,
        **vars(words),
    )
