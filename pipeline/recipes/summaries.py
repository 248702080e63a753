"""Rebuilds the weights that choose a summary: `python -m pipeline.recipes.summaries DATA`."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from pipeline.analysis import Models, standalone_analyzer
from pipeline.recipes.inputs import CachedEmbedder, arguments
from pipeline.recipes.ranking import fit_ranker
from pipeline.recipes.summary_examples import Examples, examples_of
from pipeline.recipes.summary_sets import (
    SUMMARY_FILES,
    ReferenceStory,
    day_stories,
    reference_stories,
)
from summarize.figures import Disputes
from summarize.ranker import Ranker, write_rankers
from summarize.summary import (
    WEIGHTS,
    Candidates,
    Cohesion,
    Novelty,
    ParsedSentences,
    Summarizer,
    Support,
    route,
)
from summarize.text import Agreement, Statement, is_reply, stem, words_of

PENALTIES = {"opener": 20, "next": 20, "wanted": 60, "same words": 5, "same meaning": 5}
FOLDS = 5
WORDS = 100


def candidates_of(story: ReferenceStory) -> Candidates:
    agreement = Agreement(story.request.reports, story.request.headline)
    return Candidates(agreement, route(agreement, story.request.topics))


def lone_reports(stories: Sequence[ReferenceStory]) -> list[ReferenceStory]:
    """Every other story again, with only its most central report."""
    alone = [(story, story.request.reports[0]) for story in stories[::2]]
    return [
        replace(
            story, night="alone", request=replace(story.request, reports=(own,), headline=own.title)
        )
        for story, own in alone
    ]


def trained(examples: Sequence[Examples]) -> dict[str, Ranker]:
    return {
        model: fit_ranker([choice for own in examples for choice in own[model]], penalty)
        for model, penalty in PENALTIES.items()
    }


def fold_of(story: ReferenceStory) -> int:
    return zlib.crc32(story.id.encode()) % FOLDS


def summary_of(
    story: ReferenceStory, candidates: Candidates, rankers: Mapping[str, Ranker], models: Models
) -> list[Statement]:
    agreement = candidates.agreement
    support = Support(agreement, models.embed, rankers)
    cohesion = Cohesion(agreement, ParsedSentences(agreement, models.parse), support, models.embed)
    so_far = Novelty(agreement, story.request.earlier).so_far
    is_outdated = Disputes(agreement).is_outdated
    return Summarizer(candidates, cohesion, rankers, is_outdated, so_far).summary(WORDS)


def recall(text: str, reference: str, size: int = 1) -> float:
    """ROUGE: the share of the reference's runs of `size` stems in the text's first words."""
    found, wanted = (
        Counter(tuple(stems[at : at + size]) for at in range(len(stems) - size + 1))
        for each in (" ".join(text.split()[:WORDS]), reference)
        for stems in [[stem(word) for word in words_of(each)]]
    )
    return (found & wanted).total() / wanted.total()


def figures_of(
    story: ReferenceStory, agreement: Agreement, summary: Sequence[Statement]
) -> dict[str, float]:
    text, reports = " ".join(each.text for each in summary), agreement.reports
    found = {
        "ROUGE-1": recall(text, story.reference),
        "ROUGE-2": recall(text, story.reference, 2),
        "opener": recall(summary[0].text, story.reference),
        "words": len(text.split()),
    }
    if len({report.outlet for report in reports}) >= 3:
        found["several outlets"] = len({reports[each.article].outlet for each in summary}) > 1
    if len({each.article for each in agreement.replies if each.position < 10}) >= len(reports) / 2:
        found["reply"] = any(map(is_reply, summary))
    return found


def main() -> None:
    options = arguments(__doc__, SUMMARY_FILES, WEIGHTS)
    with standalone_analyzer() as analyzer:
        references = list(reference_stories(options.data, analyzer))
        scored = [*references, *day_stories(options.data, analyzer)]
    candidates = {story: candidates_of(story) for story in [*scored, *lone_reports(references)]}
    embed = CachedEmbedder(options.cache)
    examples = {story: examples_of(story, own, embed) for story, own in candidates.items()}
    write_rankers(options.output, trained(list(examples.values())))
    figures = defaultdict(list)
    for fold in range(FOLDS):
        rankers = trained([own for story, own in examples.items() if fold_of(story) != fold])
        for story in (story for story in scored if fold_of(story) == fold):
            summary = summary_of(story, candidates[story], rankers, analyzer.models)
            for name, value in figures_of(story, candidates[story].agreement, summary).items():
                figures[story.source, name].append(value)
    print(f"In {FOLDS} folds by story:")
    for (source, name), values in sorted(figures.items()):
        print(f"{source:12}{name:16}{fmean(values):8.3f} of {len(values)}")


if __name__ == "__main__":
    main()
