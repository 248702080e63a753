"""Rebuilds the weights of states and ranks: `python -m pipeline.recipes.choices DATA`."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import numpy as np
from scipy.stats import spearmanr

from pipeline.recipes.choice_fitting import Example, fit_choice, fit_grade, fit_verdict, table_of
from pipeline.recipes.choice_lessons import LabelledNight, StoryNight, nights_in
from pipeline.recipes.days import DAY_FILES, DAY_SETS
from pipeline.recipes.inputs import CachedEmbedder, arguments
from pipeline.recipes.stories import FOLDS, fold_of
from pipeline.stories import CHOICE_WEIGHTS, Weights, importance_features, score
from pipeline.stories.state import (
    Account,
    currency_features,
    development_features,
    headline_features,
)
from summarize.text import share, terms

# Of two good titles, one that has a tenth more of the fact's words is worth e times as much.
FACT_SHARPNESS = 10
# To miss a development costs the reader more than to see a story twice.
MISSED_NEWS_COST = 1.5


def headline_examples(stories: Sequence[StoryNight]) -> Iterator[Example]:
    for night in stories:
        read = _read(night)
        news = [own for own in night.coverage.own_accounts if own.kind == "news"]
        fact = frozenset(terms(night.fact))
        worth = [
            (own.article.id in night.headlines)
            * np.exp(FACT_SHARPNESS * share(fact, own.title_terms))
            for own in read
        ]
        if len(read) > 1 and any(worth):
            yield Example(night.story, headline_features(read, news), np.divide(worth, sum(worth)))


def currency_examples(stories: Sequence[StoryNight]) -> Iterator[Example]:
    for night in stories:
        read = _read(night)
        for leader in [own for own in read if own.article.id in night.headlines][-2:]:
            rows = dict(zip(read, currency_features(read, leader), strict=True))
            del rows[leader]
            right = [own.article.id not in night.earlier for own in rows]
            yield Example(night.story, list(rows.values()), right)


def development_examples(stories: Sequence[StoryNight]) -> Iterator[Example]:
    for night in stories:
        accounts = night.coverage.own_accounts
        old = [own for own in accounts if not own.new]
        new = [own for own in accounts if own.new and own.kind == "news"]
        if old and night.news is not None:
            yield Example(night.story, [development_features(new, old)], [night.news])


def importance_examples(nights: Sequence[LabelledNight]) -> Iterator[tuple[Example, np.ndarray]]:
    for night in nights:
        rows = importance_features([own.coverage for own in night.stories])
        for own, row in zip(night.stories, rows, strict=True):
            if own.importance is not None:
                yield Example(own.story, [row], [own.importance]), own.coverage.centre


def _read(night: StoryNight) -> list[Account]:
    ids = night.headlines | night.earlier | night.others
    return [a for a in night.coverage.own_accounts if a.article.id in ids and a.kind == "news"]


class Lessons:
    def __init__(self, nights: Sequence[LabelledNight]) -> None:
        stories = [story for night in nights if night.whole for story in night.stories]
        graded = list(importance_examples(nights))
        self.meanings = np.array([meaning for _, meaning in graded])
        self.examples: Mapping[str, list[Example]] = {
            "headline": list(headline_examples(stories)),
            "current": list(currency_examples(stories)),
            "development": list(development_examples(stories)),
            "importance": [example for example, _ in graded],
        }

    def trained(self, without: int = -1) -> Weights:
        kept = {
            name: [example for example in own if fold_of(example.story) != without]
            for name, own in self.examples.items()
        }
        rows = [fold_of(example.story) != without for example in self.examples["importance"]]
        return Weights(
            fit_choice(kept["headline"]),
            fit_verdict(kept["current"]),
            fit_verdict(kept["development"], MISSED_NEWS_COST),
            *fit_grade(kept["importance"], self.meanings[rows]),
        )

    def report(self) -> Iterator[str]:
        """Each example is scored by weights that saw nothing of its story."""
        models = [self.trained(without=fold) for fold in range(FOLDS)]
        scores = {
            name: [
                [score(getattr(models[fold_of(each.story)], name), row) for row in each.rows]
                for each in own
            ]
            for name, own in self.examples.items()
        }
        pairs = list(zip(self.examples["headline"], scores["headline"], strict=True))
        chosen = fmean(each.right[np.argmax(own)] > 0 for each, own in pairs)
        chance = fmean(np.mean(np.greater(each.right, 0)) for each, _ in pairs)
        yield f"headline: good in {chosen:.3f} of {len(pairs)} stories; by chance {chance:.3f}"
        for name in ("current", "development"):
            right, said = table_of(self.examples[name])[2] > 0, np.concatenate(scores[name]) > 0
            yield (
                f"{name}: finds {said[right].mean():.3f} of {right.sum()} that are, "
                f"and {1 - said[~right].mean():.3f} of {(~right).sum()} that are not"
            )
        graded = self.examples["importance"]
        gravity = np.array([models[fold_of(each.story)].gravity for each in graded])
        guesses = np.concatenate(scores["importance"]) + (gravity * self.meanings).sum(axis=1)
        names, inputs, right = table_of(graded)
        outlets = inputs[:, names.index("outlets")]
        lone = outlets == 0
        yield (
            f"importance: rank correlation {spearmanr(guesses, right)[0]:.3f} in {len(right)}; "
            f"by outlets alone {spearmanr(outlets, right)[0]:.3f}; "
            f"among {lone.sum()} of one outlet {spearmanr(guesses[lone], right[lone])[0]:.3f}"
        )


def main() -> None:
    options = arguments(__doc__, DAY_FILES, CHOICE_WEIGHTS)
    embed = CachedEmbedder(options.cache)
    lessons = Lessons(
        [night for name in DAY_SETS for night in nights_in(options.data, name, embed)]
    )
    lessons.trained().save(options.output)
    print(f"In {FOLDS} folds by story:", *lessons.report(), sep="\n")


if __name__ == "__main__":
    main()
