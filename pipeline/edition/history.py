"""The editions that bear on tonight's, and what it takes over from them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from pipeline.records import Edition, History, Story, Window
from pipeline.runtime import Config, hosts_only, id_of
from pipeline.storage import Editions

# How long after its last report a story can still be followed by another.
MEMORY = timedelta(days=14)
# The least by which a story's time moves on.
TICK = timedelta(seconds=1)


def history_of(editions: Editions, window: Window, keep_days: int) -> History:
    days = list(editions.digests())
    # A day's margin, since dates are the owner's and the window's ends are in UTC.
    reach = window.until - window.since + timedelta(days=1)
    earlier, article_ids = [], set[str]()
    for edition in (
        editions.of(d) for d in days if window.since.date() - MEMORY <= d < window.date
    ):
        article_ids.update(article.id for article in edition.listings())
        earlier.append(_stories_only(edition))
    return History(
        tuple(earlier),
        _stories_only(editions.of(window.date)) if window.date in days else None,
        tuple(
            _stories_only(editions.of(d)) for d in days if window.date < d <= window.date + reach
        ),
        window.date - timedelta(days=keep_days),
        article_ids,
    )


def with_updates(stories: Sequence[Story], history: History, until: datetime) -> tuple[Story, ...]:
    """A story's time moves on with each report that it gains, whatever that report's date."""
    told = {
        story.id: (story, story.last_news() or edition.since)
        for edition in (*history.earlier, history.same_day)
        if edition
        for story in edition.stories
    }

    def updated(story: Story) -> datetime:
        newest = story.last_news() or until
        if story.id not in told:
            return newest
        before, time = told[story.id]
        known = {article.id for article in before.articles}
        if all(a.id in known or a.copy_of is not None for a in story.articles):
            return time
        return newest if newest > time else max(until, time + TICK)

    return tuple(replace(story, updated=updated(story)) for story in stories)


def site_id(editions: Editions, config: Config, article_ids: Sequence[str]) -> str:
    """Chosen once. A site with an address takes that, since its feeds' ids are made from it."""
    days = editions.digests()
    chosen = editions.of(max(days)).site_id if days else ""
    sources = [hosts_only(source.url) for source in config.sources]
    return chosen or config.site.base_url or id_of(config.site.title, sources, sorted(article_ids))


def _stories_only(edition: Edition) -> Edition:
    """Two weeks of lone articles would take more memory than tonight's texts."""
    return replace(edition, others=(), pictures=(), following=())
