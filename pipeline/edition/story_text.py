"""A story's headline, gist and summary, for the night and for `nightdesk summarize` alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from categorize.articles import gist_prefix
from pipeline.analysis import Analyzer, DigestRequest, digest_stories
from pipeline.records import Disagreement, Entity, Figure, Passage, Sentence
from pipeline.runtime import EditionTable, batches
from pipeline.stories import Coverage, display_title
from summarize import Report

# A request holds its reports' texts in full, so more stories than this are told in parts.
STORIES_AT_ONCE = 500


@dataclass(frozen=True)
class StoryText:
    headline: str
    gist: str
    summary: tuple[Sentence, ...]
    entities: tuple[Entity, ...]
    disagreements: tuple[Disagreement, ...]
    background: tuple[Passage, ...]
    reaction: tuple[Passage, ...]
    outlook: tuple[Passage, ...]

    @property
    def has_news(self) -> bool:
        return any(sentence.new for sentence in self.summary)

    @property
    def word_count(self) -> int:
        """Of what the front page shows."""
        texts = [self.headline, self.gist, *(sentence.text for sentence in self.summary)]
        return sum(len(text.split()) for text in texts)


def story_texts(
    analyzer: Analyzer,
    stories: Sequence[Coverage],
    earlier: Sequence[tuple[str, ...]],
    settings: EditionTable,
) -> list[StoryText]:
    """`earlier` has, for each story, the sentences that editions of earlier dates showed."""
    parts = batches(list(zip(stories, earlier, strict=True)), STORIES_AT_ONCE)
    return [text for part in parts for text in _texts(analyzer, part, settings)]


def _texts(
    analyzer: Analyzer, stories: Sequence[tuple[Coverage, tuple[str, ...]]], settings: EditionTable
) -> list[StoryText]:
    # With no news a story is told as on its first night, which the cache still has.
    requests = [digest_request(own, said if own.fresh else (), settings) for own, said in stories]
    digests = digest_stories(analyzer, requests)
    return [
        StoryText(
            headline=request.headline,
            gist=f"{gist_prefix(story.labels)}: {digest.gist}" if digest.gist else "",
            summary=tuple(
                Sentence(
                    text=s.text, article=s.article, new=s.new and story.fresh, support=s.support
                )
                for s in digest.summary
            ),
            entities=tuple(Entity(**vars(entity)) for entity in digest.entities),
            disagreements=tuple(
                Disagreement(
                    subject=d.subject,
                    figures=tuple(Figure(**vars(figure)) for figure in d.figures),
                    course=d.course,
                )
                for d in digest.disagreements
            ),
            background=tuple(Passage(**vars(passage)) for passage in digest.background),
            reaction=tuple(Passage(**vars(passage)) for passage in digest.reaction),
            outlook=tuple(Passage(**vars(passage)) for passage in digest.outlook),
        )
        for (story, _), request, digest in zip(stories, requests, digests, strict=True)
    ]


def digest_request(
    story: Coverage, earlier: tuple[str, ...], settings: EditionTable
) -> DigestRequest:
    reports = tuple(
        Report(
            source=article.source,
            title=display_title(article) if article.title else "",
            text=article.text,
            published=article.published,
            opinion=account.kind == "opinion",
            live=account.is_omnibus,
            publisher=account.outlet,
            new=account.new or not earlier,
            kind=account.kind,
            partial=article.partial,
            current=account in story.state.current,
            preference=account.preference,
            language=article.language or "en",
        )
        for article, account in zip(story.reports, story.own_accounts, strict=True)
    )
    return DigestRequest(
        reports=reports,
        headline=story.headline,
        topics=story.labels.topics,
        event=story.labels.event,
        words=settings.summary_words,
        gamma=settings.gamma,
        earlier=earlier,
    )
