"""What goes where on a page: leads, sections, groups, and the sentences that are shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pipeline.edition.records import Edition, Sentence, Story
from pipeline.site.wording import SECTION_NAMES

LEADS = 3


@dataclass(frozen=True)
class Band:
    """The stories of one group, or all those that stand alone, which have no keywords."""

    keywords: tuple[str, ...]
    stories: tuple[Story, ...]


@dataclass(frozen=True)
class FrontSection:
    name: str
    bands: list[Band]
    inside: list[Story]  # Those that are not on the front page.


@dataclass(frozen=True)
class Front:
    leads: list[Story]
    sections: list[FrontSection]


def front_of(edition: Edition, room: int) -> Front:
    """`room` is the most stories that the page may show."""
    shown = [story for story in edition.stories if story.front][:room]
    ids = {story.id for story in shown}
    leads = ([story for story in shown if not story.opinion] or shown)[:LEADS]
    lead_ids = {story.id for story in leads}
    sections = []
    for name in SECTION_NAMES:
        own = [s for s in edition.stories if s.section == name and s.id not in lead_ids]
        if own:
            bands = bands_of([story for story in own if story.id in ids], edition)
            sections.append(FrontSection(name, bands, [s for s in own if s.id not in ids]))
    return Front(leads, sections)


def bands_of(stories: Sequence[Story], edition: Edition) -> list[Band]:
    """In the order of their leading stories."""
    keywords = {group.id: group.keywords for group in edition.groups}
    members: dict[str, list[Story]] = {}
    for story in stories:
        members.setdefault(story.group, []).append(story)
    bands: dict[str, list[Story]] = {}
    for story in stories:
        grouped = len(members[story.group]) > 1 and keywords.get(story.group)
        bands.setdefault(story.group if grouped else "", []).append(story)
    return [Band(keywords.get(group, ()), tuple(own)) for group, own in bands.items()]


def sentences_of(story: Story) -> list[Sentence]:
    """The summary, without any sentence that is only the headline again."""
    headline = set(_words(story.headline))
    return [s for s in story.summary if not headline.issuperset(_words(s.text))]


def opening(story: Story, count: int) -> list[Sentence]:
    """The first sentences and, if they hold none of a continuing story's news, its first."""
    sentences = sentences_of(story)
    shown = sentences[:count]
    if story.status == "continuing" and not any(sentence.new for sentence in shown):
        shown += [sentence for sentence in sentences if sentence.new][:1]
    return shown


def last_report(story: Story) -> datetime | None:
    """When the story last had news. A wire copy is none."""
    times = (a.published for a in story.articles if a.published and a.copy_of is None)
    return max(times, default=None)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
