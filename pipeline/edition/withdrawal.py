"""Takes withdrawn articles out of editions that were already made."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pipeline.records import Appearance, Counts, Edition, Listing, Sentence, Story

# By a story's id and a headline that was withdrawn, the one that stands in; None if none is left.
Headlines = dict[tuple[str, str], str | None]


def without_articles(editions: Iterable[Edition], gone: Set[str]) -> Iterator[Edition]:
    """Those of the editions that change. They come oldest first, as later ones cite headlines."""
    headlines: Headlines = {}
    for edition in editions:
        if (changed := _edition_without(edition, gone, headlines)) != edition:
            yield changed


def _edition_without(edition: Edition, gone: Set[str], headlines: Headlines) -> Edition:
    told = [_story_without(story, gone, headlines) for story in edition.stories]
    stories = tuple(_retitled(story, headlines) for story in told if story)
    if gone.isdisjoint(listing.id for listing in edition.listings()):
        return replace(edition, stories=stories)
    left = replace(_uncited(replace(edition, stories=()), gone), stories=stories)
    silenced = _sources(edition.listings()) - _sources(left.listings())
    paths, groups = {story.path for story in stories}, {story.group for story in stories}
    return replace(
        left,
        counts=Counts(
            articles=len(left.listings()),
            stories=len(stories),
            outlets=max(edition.counts.outlets - len(silenced), bool(left.listings())),
        ),
        groups=tuple(group for group in edition.groups if group.id in groups),
        moved={old: new for old, new in edition.moved.items() if new in paths},
    )


def _story_without(story: Story, gone: Set[str], headlines: Headlines) -> Story | None:
    rows = [row for row, listing in enumerate(story.articles) if listing.id not in gone]
    if len(rows) == len(story.articles):
        return story
    if not rows:
        headlines[story.id, story.headline] = None
        return None
    places = {row: place for place, row in enumerate(rows)}
    articles = tuple(_relinked(story.articles, places))
    silenced = _sources(story.articles) - _sources(articles)
    left = replace(
        _renumbered(story, places),
        articles=articles,
        outlets=max(1, story.outlets - len(silenced)),
        reports=min(story.reports, len(_sources(a for a in articles if a.copy_of is None))),
        byline=tuple(name for name in story.byline if name not in silenced),
    )
    left = replace(left, disagreements=tuple(d for d in left.disagreements if d.figures[1:]))
    if story.summary and story.summary[0].article not in places:
        left = _retold(left)
    if any(story.headline.casefold() in listing.title.casefold() for listing in articles):
        return left
    tellers = [articles[sentence.article] for sentence in left.summary[:1] if left.versions]
    headline = min([*tellers, *articles], key=lambda listing: listing.kind != "news").title
    headlines[story.id, story.headline] = headline
    return replace(left, headline=headline, gist=left.gist.replace(story.headline, headline))


def _retold(story: Story) -> Story:
    """By the next best report. The gist keeps only the phrases that this one has too."""
    version = next((version for version in story.versions if version.passage), None)
    if version is None:
        return story
    label, _, gist = story.gist.partition(": ")
    text = " ".join([story.articles[version.article].title, *version.passage]).casefold()
    phrases = [phrase for phrase in gist.split(", ") if phrase and phrase.casefold() in text]
    return replace(
        story,
        gist=f"{label}: {', '.join(phrases)}" if phrases else "",
        summary=tuple(
            Sentence(text=text, article=version.article, new=story.status == "new", support=0)
            for text in version.passage
        ),
    )


def _relinked(articles: tuple[Listing, ...], places: Mapping[int, int]) -> Iterator[Listing]:
    """The first copy of a withdrawn article stands for the others."""
    originals = dict(places)
    for row, place in places.items():
        listing = articles[row]
        original = (
            place if listing.copy_of is None else originals.setdefault(listing.copy_of, place)
        )
        yield replace(listing, copy_of=None if original == place else original)


def _renumbered(record: Any, places: Mapping[int, int]) -> Any:
    """Whatever a story quotes names its `article` by number. None if that article has gone."""
    if isinstance(record, tuple):
        return tuple(filter(None, (_renumbered(item, places) for item in record)))
    if not is_dataclass(record) or isinstance(record, type | Listing):
        return record
    values = {f.name: _renumbered(getattr(record, f.name), places) for f in fields(record)}
    if "article" in values:
        if values["article"] not in places:
            return None
        values["article"] = places[values["article"]]
    return replace(record, **values)


def _uncited(record: Any, gone: Set[str]) -> Any:
    """Outside a story, an `article` is a listing or its id. None if that article has gone."""
    if isinstance(record, tuple):
        return tuple(filter(None, (_uncited(item, gone) for item in record)))
    if not is_dataclass(record) or isinstance(record, type):
        return record
    article = record if isinstance(record, Listing) else getattr(record, "article", None)
    if getattr(article, "id", article) in gone:
        return None
    return replace(
        record, **{f.name: _uncited(getattr(record, f.name), gone) for f in fields(record)}
    )


def _retitled(story: Story, headlines: Headlines) -> Story:
    def cited(night: Appearance) -> Appearance | None:
        headline = headlines.get((night.id, night.headline), night.headline)
        return None if headline is None else replace(night, headline=headline)

    return replace(
        story,
        nights=tuple(filter(None, map(cited, story.nights))),
        follows=cited(story.follows) if story.follows else None,
    )


def _sources(listings: Iterable[Listing]) -> set[str]:
    return {listing.source for listing in listings}
