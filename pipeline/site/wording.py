"""The site's names for labels, and its way of naming outlets and languages."""

from collections.abc import Mapping

from pipeline.records import Story
from pipeline.site.phrases import Phrases

TOPIC_NAMES = {
    "earthquake": "Earthquakes",
    "flood": "Floods",
    "storm": "Storms",
    "scitech": "Science & Technology",
}
OUTLETS_NAMED = 2
BYLINE_LETTERS = 20  # More would not fit on the line, beside the date.


def topic_name(topic: str, typed: Mapping[str, str] | None = None) -> str:
    """`typed` has the owner's topics as they were spelled. Any capitals there are meant."""
    name = TOPIC_NAMES.get(topic) or (typed or {}).get(topic, topic)
    return name[:1].upper() + name[1:].replace("_", " ") if name.islower() else name


def shown_gist(story: Story, phrases: Phrases) -> str:
    label, colon, rest = story.gist.partition(": ")
    return phrases.name(label) + colon + rest


def tagged(text: str, language: str | None) -> str:
    """For plain text, which has no `lang`. `language` is given only if it is not the paper's."""
    return f"{text} [{language.upper()}]" if language else text


def outlets_of(story: Story) -> list[str]:
    return list(dict.fromkeys(article.source for article in story.articles))


def byline_of(story: Story) -> list[str]:
    """One name for each outlet. Two sources of one publisher count as one."""
    return list(story.byline) or outlets_of(story)[: story.outlets]


def named_outlets(story: Story, phrases: Phrases) -> str:
    """Such as "Post, Ledger and 4 more"."""
    names = byline_of(story)[:OUTLETS_NAMED]
    if story.outlets > len(names) and sum(map(len, names)) > BYLINE_LETTERS:
        names = names[:1]
    more = story.outlets - len(names)
    if more:
        names.append(phrases.ngettext("{n}\xa0more", "{n}\xa0more", more))
    return phrases.listed(names)
