"""Rebuilds the weights that choose gists and names: `python -m pipeline.recipes.gists DATA`.

`labelled/days/gists.tsv` has, for stories of real days, the phrases that a gist may hold, with
optional words in brackets. `names.tsv` has the kinds of their names. Both are model-labelled.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product
from pathlib import Path
from statistics import fmean

from pipeline.analysis import Analyzer, DigestRequest, Models, standalone_analyzer
from pipeline.recipes.days import DAY_SETS, label_rows, labelled_articles
from pipeline.recipes.inputs import arguments
from pipeline.recipes.ranking import fit_ranker, yes_or_no
from pipeline.recipes.summary_sets import SUMMARY_FILES, reference_stories, request_of
from pipeline.records import StoredArticle
from summarize import gist
from summarize.ranker import Ranker, write_rankers
from summarize.text import Agreement, share, terms

KINDS = ("person", "organization", "place")
FOLDS = 4


@dataclass(frozen=True)
class GistExample:
    """`news` has the stems of a reference headline, or else those of the `right` phrases."""

    source: str
    phrases: list[gist.Option]
    wanted: frozenset[str]
    names: list[gist.Name]
    news: frozenset[str]
    right: frozenset[tuple[str, ...]]

    def is_right(self, phrase: gist.Option) -> bool:
        """Is it a listed phrase, or two of them in a row?"""
        stems = tuple(terms(phrase.text))
        halves = ({stems[:cut], stems[cut:]} - {()} for cut in range(len(stems)))
        return any(pair <= self.right for pair in halves)


def examples_in(data: Path, analyzer: Analyzer) -> Iterator[GistExample]:
    for story in reference_stories(data, analyzer):
        yield _example(story.source, story.request, analyzer.models, story.headline, "")
    days = {name: labelled_articles(data, name) for name in DAY_SETS}
    for row in label_rows("gists.tsv"):
        articles = [
            StoredArticle(**vars(each.article), id=each.id, time=each.article.published)
            for each in days[row["set"]]
            if row["story"] in (each.story, each.id) and str(each.day) == row["day"]
        ]
        request = request_of(analyzer, articles, set())
        yield _example("days", request, analyzer.models, "", row["phrases"])


def _example(
    source: str, request: DigestRequest, models: Models, headline: str, phrases: str
) -> GistExample:
    sources = gist.Sources(
        Agreement(request.reports, request.headline),
        (),
        lambda statements: models.parse([each.text for each in statements]),
        models.embed,
        request.gamma,
    )
    right = frozenset(tuple(terms(text)) for text in _spelled_out(phrases))
    wanted = gist.wanted_slots(request.topics, request.event)
    options = list(gist.options_of(sources, wanted, lambda _: False))
    news = frozenset(chain(terms(headline), *right))
    names = list(gist.names_of(sources)) if right else []
    return GistExample(source, options, wanted, names, news, right)


def _spelled_out(phrases: str) -> Iterator[str]:
    for phrase in phrases.split("; ") if phrases else ():
        parts = re.split(r"[][]", phrase)
        yield from map("".join, product(*((p, "")[: 1 + n % 2] for n, p in enumerate(parts))))


def trained(examples: Sequence[GistExample], kinds: Mapping[str, str]) -> dict[str, Ranker]:
    pairs = [(each, phrase) for each in examples for phrase in each.phrases]
    names = [name for each in examples for name in each.names if name.text in kinds]
    answers = {
        # Of phrases with a word of the news, those that are not listed are mostly cut badly.
        "whole": [(p.features, e.is_right(p)) for e, p in pairs if e.right and p.stems & e.news],
        "telling": [
            (p.features, stem in e.news)
            for e, p in pairs
            if not e.right
            for stem in sorted(p.stems)
        ],
        **{kind: [(name.features, kinds[name.text] == kind) for name in names] for kind in KINDS},
    }
    return {
        model: fit_ranker(yes_or_no(gist.columns([r for r, _ in rows]), [y for _, y in rows]), 3)
        for model, rows in answers.items()
    }


def main() -> None:
    options = arguments(__doc__, SUMMARY_FILES, gist.WEIGHTS)
    kinds = {row["name"]: row["kind"] for row in label_rows("names.tsv")}
    with standalone_analyzer() as analyzer:
        examples = list(examples_in(options.data, analyzer))
    write_rankers(options.output, trained(examples, kinds))
    figures: dict[str, list[float]] = {}
    for fold in range(FOLDS):
        rankers = trained([e for n, e in enumerate(examples) if n % FOLDS != fold], kinds)
        for each in examples[fold::FOLDS]:
            for measure, value in _measures(each, rankers, kinds):
                figures.setdefault(f"{each.source}: {measure}", []).append(value)
    print(f"In {FOLDS} folds by story:")
    for measure, values in sorted(figures.items()):
        print(f"{measure:52} {fmean(values):.3f} of {len(values)}")


def _measures(
    example: GistExample, rankers: Mapping[str, Ranker], kinds: Mapping[str, str]
) -> Iterator[tuple[str, float]]:
    for guidance, wanted in (("", example.wanted), (", unguided", frozenset[str]())):
        phrases = gist.best_phrases(example.phrases, wanted, rankers)
        told = frozenset().union(*(phrase.stems for phrase in phrases))
        filled = frozenset().union(*(phrase.slots for phrase in phrases))
        yield f"words of the reference{guidance}", share(example.news, told)
        yield from ((f"slots filled{guidance}", slot in filled) for slot in example.wanted)
        if example.right and not guidance:
            yield from (("phrases as labelled", example.is_right(phrase)) for phrase in phrases)
    for name in example.names:
        if name.text in kinds:
            found = gist.kind_of(name, rankers)
            if found:
                yield "names shown with the right kind", found == kinds[name.text]
            if kinds[name.text] in KINDS:
                yield "names found", found == kinds[name.text]


if __name__ == "__main__":
    main()
