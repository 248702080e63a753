"""A story's headline, gist and summary, for the night and for `nightdesk summarize` alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from categorize.prefix import gist_prefix
from pipeline.analysis.analyst import Analyst
from pipeline.analysis.digests import Assignment, digest_stories
from pipeline.config import EditionTable
from pipeline.edition.records import Disagreement, Entity, Figure, Sentence
from pipeline.stories.coverage import Coverage, voice
from pipeline.stories.headline import headline
from pipeline.stories.titles import display_title, is_omnibus, is_opinion
from summarize import Report


@dataclass(frozen=True)
class WriteUp:
    headline: str
    gist: str
    summary: tuple[Sentence, ...]
    entities: tuple[Entity, ...]
    disagreements: tuple[Disagreement, ...]

    @property
    def has_news(self) -> bool:
        return any(sentence.new for sentence in self.summary)


def write_up(
    analyst: Analyst,
    stories: Sequence[Coverage],
    earlier: Sequence[tuple[str, ...]],
    settings: EditionTable,
) -> list[WriteUp]:
    """`earlier` has, for each story, the sentences that editions of earlier dates showed."""
    assignments = [
        # With no new report the story is told as on its first night, which the cache still has.
        assignment_of(story, said if story.fresh else (), settings)
        for story, said in zip(stories, earlier, strict=True)
    ]
    digests = digest_stories(analyst, assignments)
    return [
        WriteUp(
            headline=assignment.headline,
            gist=f"{gist_prefix(story.labels)}: {digest.gist}" if digest.gist else "",
            summary=tuple(
                Sentence(
                    text=s.text, article=s.article, new=s.new and story.fresh > 0, support=s.support
                )
                for s in digest.summary
            ),
            entities=tuple(Entity(**vars(entity)) for entity in digest.entities),
            disagreements=tuple(
                Disagreement(subject=d.subject, figures=tuple(Figure(**vars(f)) for f in d.figures))
                for d in digest.disagreements
            ),
        )
        for story, assignment, digest in zip(stories, assignments, digests, strict=True)
    ]


def assignment_of(story: Coverage, earlier: tuple[str, ...], settings: EditionTable) -> Assignment:
    reports = tuple(
        Report(
            source=article.source,
            title=display_title(article) if article.title else "",
            text=article.text,
            published=article.published,
            opinion=is_opinion(article),
            live=is_omnibus(article),
            publisher=voice(article),
            new=new or not earlier,
        )
        for article, new in zip(story.reports, story.new, strict=False)
    )
    return Assignment(
        reports=reports,
        headline=headline(story),
        topics=story.labels.topics,
        event=story.labels.event,
        words=settings.summary_words,
        gamma=settings.gamma,
        earlier=earlier,
    )
