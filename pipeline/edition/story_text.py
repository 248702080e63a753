"""A story's headline, gist and summary, for the night and for `nightdesk summarize` alike."""

from collections.abc import Sequence
from dataclasses import replace

from categorize.articles import gist_prefix
from pipeline.analysis import Analyzer, DigestRequest, digest_stories
from pipeline.runtime import EditionTable, batches
from pipeline.stories import Coverage
from summarize import Digest
from summarize.state import Teller

# A request holds its reports' texts in full, so more stories than this are told in parts.
STORIES_AT_ONCE = 500


def word_count(digest: Digest) -> int:
    """Of what the front page shows."""
    texts = [digest.headline, digest.gist, *(sentence.text for sentence in digest.summary)]
    return sum(len(text.split()) for text in texts)


def story_texts(
    analyzer: Analyzer,
    stories: Sequence[Coverage],
    tellers: Sequence[Teller],
    earlier: Sequence[tuple[str, ...]],
    settings: EditionTable,
) -> list[Digest]:
    """`earlier` has, for each story, the sentences that editions of earlier dates showed."""
    texts: list[Digest] = []
    for part in batches(list(zip(stories, tellers, earlier, strict=True)), STORIES_AT_ONCE):
        requests = [_request(story, teller, said, settings) for story, teller, said in part]
        digests = zip(part, digest_stories(analyzer, requests), strict=True)
        texts += [_text(story, teller, digest) for (story, teller, _), digest in digests]
    return texts


def _request(
    story: Coverage, teller: Teller, earlier: tuple[str, ...], settings: EditionTable
) -> DigestRequest:
    return DigestRequest(
        reports=tuple(witness.report for witness in story.in_full()),
        state=story.state.told_by(teller),
        topics=story.labels.topics,
        event=story.labels.event,
        words=settings.summary_words,
        gamma=settings.gamma,
        earlier=earlier if story.fresh else (),
    )


def _text(story: Coverage, teller: Teller, digest: Digest) -> Digest:
    gist = f"{gist_prefix(story.labels)}: {digest.gist}" if digest.gist else ""
    # An article with no title is headed by the start of its text.
    headline = story.title(teller.titled)
    return replace(digest, headline=headline, gist=gist)
