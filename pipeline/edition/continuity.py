"""What feed readers and read marks need to stay the same, or to move, from night to night."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from pipeline.records import History, Story
from pipeline.runtime import Config, hosts_only, id_of
from pipeline.storage import Editions

TICK = timedelta(seconds=1)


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
