"""A story's headline, gist and summary, for the night and for `nightdesk summarize` alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from categorize import gist_prefix
from pipeline.analysis.analyst import Analyst
from pipeline.analysis.digests import Assignment, digest_stories
from pipeline.config import EditionTable
from pipeline.edition.records import Entity, Sentence
from pipeline.stories.coverage import Coverage
from pipeline.stories.headline import headline
from pipeline.stories.titles import display_title, is_opinion
from summarize import Report


@dataclass(frozen=True)
class WriteUp:
    headline: str
    gist: str
    summary: tuple[Sentence, ...]
    entities: tuple[Entity, ...]


def write_up(
    analyst: Analyst,
    stories: Sequence[Coverage],
    earlier: Sequence[tuple[str, ...]],
    settings: EditionTable,
) -> list[WriteUp]:
    """`earlier` has, for each story, the sentences that editions of earlier dates showed."""
    assignments = [
        Assignment(_reports(story), story.labels.topics, settings.summary_words, said)
        for story, said in zip(stories, earlier, strict=True)
    ]
    return [
        WriteUp(
            headline=headline(story),
            gist=f"{gist_prefix(story.labels)}: {digest.gist}",
            summary=tuple(
                Sentence(text=s.text, article=s.article, new=s.new, support=s.support)
                for s in digest.summary
            ),
            entities=tuple(
                Entity(name=e.name, kind=e.kind, names=e.names) for e in digest.entities
            ),
        )
        for story, digest in zip(stories, digest_stories(analyst, assignments), strict=True)
    ]


def _reports(story: Coverage) -> tuple[Report, ...]:
    return tuple(
        Report(
            source=article.source,
            title=display_title(article) if article.title else "",
            text=article.text,
            published=article.published,
            opinion=is_opinion(article),
            live=article.live,
        )
        for article in story.reports
    )
