"""Desks are the sections and the topics: each has a page and a feed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from categorize import TOPICS
from pipeline.records import Listing, Story
from pipeline.site.addresses import topic_folder
from pipeline.site.wording import topic_name

# These tell a story's shape, which nobody would browse by.
SHAPES = ("events", "single", "multiple")


@dataclass(frozen=True)
class Desk:
    name: str
    folder: str
    section: str | None = None
    topics: frozenset[str] = frozenset()  # Several, if they differ only as "AI" and "ai" do.
    owners: bool = False

    def covers(self, item: Story | Listing) -> bool:
        return item.section == self.section or not self.topics.isdisjoint(item.topics)


def topics_with_pages(topics: Iterable[str]) -> list[str]:
    return [topic for topic in topics if topic not in SHAPES]


def section_desks(names: Mapping[str, str]) -> list[Desk]:
    return [Desk(name, f"sections/{key}/", section=key) for key, name in names.items()]


def topic_desks(seen: Iterable[str]) -> list[Desk]:
    """Every built-in topic has one always, so that a feed outlives a quiet month."""
    by_folder: dict[str, list[str]] = {}
    for topic in topics_with_pages(sorted({*TOPICS, *seen})):
        by_folder.setdefault(topic_folder(topic), []).append(topic)
    return [
        Desk(topic_name(own[0]), folder, topics=frozenset(own), owners=own[0] not in TOPICS)
        for folder, own in sorted(by_folder.items())
    ]
