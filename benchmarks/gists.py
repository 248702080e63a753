"""What topic guidance does for a gist: `python -m benchmarks.gists STORIES`.

STORIES is input for `nightdesk summarize`, with a `reference_headline` in each record.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from spacy.tokens import Doc

from pipeline.analysis.analyzer import standalone_analyzer
from pipeline.analysis.digests import DigestRequest
from pipeline.analysis.models import Models
from pipeline.commands.filters.summaries import coverage_of
from pipeline.edition.story_text import digest_request
from pipeline.intake.records import StoryRecord
from pipeline.recipes.inputs import read_records
from pipeline.records import SourceIndex
from pipeline.runtime.config import EditionTable
from summarize import digest
from summarize.gist import roles_of, wanted_roles
from summarize.text import share, terms


def guided_stories(path: Path) -> Iterator[tuple[DigestRequest, str]]:
    """Those with a label that guides the gist, each with its reference headline."""
    with standalone_analyzer() as analyzer:
        for record in read_records(path):
            coverage = coverage_of(analyzer, StoryRecord.model_validate(record), SourceIndex(()))
            story = digest_request(coverage, (), EditionTable())
            if wanted_roles(story.topics, story.event):
                yield story, record["reference_headline"]


def gist_and_roles(story: DigestRequest, models: Models) -> tuple[str, set[str]]:
    """The roles are those that its phrases have in the sentences that were parsed."""
    docs: list[Doc] = []

    def parse(texts: Sequence[str]) -> list[Doc]:
        parsed = models.parse(texts)
        docs.extend(parsed)
        return parsed

    gist = digest(parse=parse, embed=models.embed, **vars(story)).gist
    spans = (
        doc.char_span(start, start + len(phrase))
        for phrase in gist.lower().split(", ")
        for doc in docs
        if (start := doc.text.lower().find(phrase)) >= 0
    )
    return gist, {role for span in spans if span for role in roles_of(span)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", type=Path, metavar="STORIES")
    stories = list(guided_stories(parser.parse_args().stories))
    if not stories:
        parser.error("no story has a label that guides its gist")
    models = Models()
    print("guidance  stories  roles wanted  filled  headline recall")
    for guided in (True, False):
        wanted = filled = 0
        recalls = []
        for story, headline in stories:
            told = story if guided else replace(story, topics=(), event="other")
            gist, roles = gist_and_roles(told, models)
            wants = wanted_roles(story.topics, story.event)
            wanted += len(wants)
            filled += len(wants & roles)
            recalls.append(share(frozenset(terms(headline)), frozenset(terms(gist))))
        name = "on" if guided else "off"
        print(f"{name:8} {len(stories):8} {wanted:13} {filled:7} {fmean(recalls):16.3f}")


if __name__ == "__main__":
    main()
