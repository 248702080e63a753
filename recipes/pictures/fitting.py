"""Fits the picture labeller, chooses its thresholds, and reports cross-validated figures."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from PIL import Image
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GroupKFold

from categorize.pictures.captions import first_sentence, words
from categorize.pictures.judge import Guesses, Judge
from categorize.pictures.labeller import PictureLabeller, threshold_name
from categorize.pictures.records import KINDS, SCENES, WITH_VISION, PictureInput
from categorize.pictures.views import (
    Index,
    Parse,
    PictureViews,
    captions_of,
    parse_captions,
    views_of,
)
from categorize.records.documents import Embed
from recipes.pictures.judges import Plan, fit_judge
from recipes.pictures.sets import CROSS_VALIDATED, FICTION, ONLY_MEASURED, LabelledPicture
from recipes.pictures.thresholds import Trials, shown_unseen, threshold

FOLDS = 5
NO_FOLD = -1
# The story's background tells the event, and the opening clause tells what is in the frame.
_SCENE = Plan({"terms": 0.55, "sentence": 0.55, "focus": 0.5}, bins=True, rules=True)
PLANS = {
    "event": Plan({"terms": 0.55, "whole": 0.8}, bins=True),
    "setting": Plan({"terms": 0.3, "whole": 0.6, "colour": 0.8}),
    "people": Plan({"terms": 0.4, "sentence": 0.4, "focus": 0.2, "colour": 0.2}),
    "disaster": _SCENE,
    "politics": _SCENE,
    WITH_VISION["setting"]: Plan({"terms": 0.3, "whole": 0.6, "vision": 1.2}),
    WITH_VISION["people"]: Plan({"terms": 0.4, "sentence": 0.4, "focus": 0.2, "vision": 0.6}),
}
# Rooms against landscapes are far easier than news, and would set the bar too low.
NEWS = ("captions", "photos")

Report = Callable[[str], None]
See = Callable[[Image.Image], np.ndarray | None]


@dataclass(frozen=True)
class Corpus:
    """The labelled examples. In `gold`, an unknown label is the empty string."""

    indexes: dict[str, Index]
    views: PictureViews
    unlabelled: Any
    origins: np.ndarray
    folds: np.ndarray
    gold: dict[str, np.ndarray]

    @classmethod
    def of(cls, examples: Sequence[LabelledPicture], embed: Embed, parse: Parse, see: See) -> Self:
        labelled = [example for example in examples if example.labels]
        pictures = [
            PictureInput(e.caption, Image.open(e.path).copy() if e.path else None) for e in labelled
        ]
        pictures = [replace(p, embedding=see(p.image)) if p.image else p for p in pictures]
        parsed = parse_captions(captions_of(pictures), parse)
        barred = {e.caption for e in examples if e.origin == ONLY_MEASURED}
        usable = [e for e in examples if e.caption not in barred]
        indexes = {
            "words": _learn_index(map(_words, usable)),
            "terms": _learn_index(
                parsed_caption.terms
                for caption, parsed_caption in zip(captions_of(pictures), parsed, strict=True)
                if caption not in barred
            ),
        }
        views = views_of(pictures, parsed, indexes, embed)
        origins = np.array([example.origin for example in labelled])
        return cls(
            indexes=indexes,
            views=views,
            unlabelled=indexes["words"].transform(_words(e) for e in usable if not e.labels),
            origins=origins,
            folds=_with_fiction(_folds(labelled), origins, views),
            gold={kind: np.array([e.labels.get(kind, "") for e in labelled]) for kind in KINDS},
        )

    def fit(self, name: str, without: np.ndarray | None = None) -> Judge:
        gold = self.gold[_kind_of(name)]
        rows = (gold != "") & (self.origins != ONLY_MEASURED)
        if without is not None:
            rows &= ~without
        return fit_judge(_taken(self.views, rows), gold[rows], PLANS[name], self.unlabelled)

    def unseen_guesses(self, judges: Sequence[Judge], views: PictureViews) -> Guesses:
        """Each example's guess by the judge of its fold, or by the last judge if it has none."""
        names, probabilities = np.empty(len(self.folds), object), np.zeros(len(self.folds))
        for fold in np.unique(self.folds):
            in_fold = self.folds == fold
            made = judges[fold].guess(_taken(views, in_fold))
            names[in_fold], probabilities[in_fold] = made.names, made.probabilities
        return Guesses(names, probabilities)


def _learn_index(lists: Iterable[list[str]]) -> Index:
    fitted = TfidfVectorizer(analyzer=set, min_df=2).fit(lists)
    return Index(fitted.get_feature_names_out(), fitted.idf_)


def _taken(views: PictureViews, chosen: np.ndarray) -> PictureViews:
    """The pictures where the mask `chosen` is true."""
    text = {view: rows[chosen[views.captioned]] for view, rows in views.text.items()}
    pixels = {view: rows[chosen[views.seen]] for view, rows in views.pixels.items()}
    return PictureViews(views.captioned[chosen], text, views.seen[chosen], pixels)


def _kind_of(name: str) -> str:
    return name.partition(",")[0]


def _words(example: LabelledPicture) -> list[str]:
    return words(first_sentence(example.caption or ""))


def _folds(examples: Sequence[LabelledPicture]) -> np.ndarray:
    folds = np.full(len(examples), NO_FOLD)
    for origin in CROSS_VALIDATED:
        rows = [row for row, example in enumerate(examples) if example.origin == origin]
        groups = [examples[row].group for row in rows]
        for fold, (_, held_out) in enumerate(GroupKFold(FOLDS).split(rows, groups=groups)):
            folds[np.take(rows, held_out)] = fold
    return folds


def _with_fiction(folds: np.ndarray, origins: np.ndarray, views: PictureViews) -> np.ndarray:
    """Fictional captions may echo real ones, so each takes the fold of the most similar one."""
    written, measured = origins == FICTION, np.isin(origins, NEWS) & views.captioned
    ours, theirs = _taken(views, written).text, _taken(views, measured).text
    likeness = (ours["words"] @ theirs["words"].T).toarray() + ours["whole"] @ theirs["whole"].T
    folds = folds.copy()
    folds[written] = folds[measured][likeness.argmax(axis=1)]
    return folds


def report_accuracy(corpus: Corpus, guesses: dict[str, Guesses], report: Report) -> None:
    report(f"{'label':38}{'set':9}{'n':>5}{'accuracy':>10}")
    for name, made in guesses.items():
        gold = corpus.gold[_kind_of(name)]
        for origin in (*CROSS_VALIDATED, ONLY_MEASURED) if name in KINDS else ("photos",):
            if (rows := (corpus.origins == origin) & (gold != "")).any():
                report(
                    f"{name:38}{origin:9}{rows.sum():5}{(made.names == gold)[rows].mean():10.3f}"
                )


def choose_thresholds(
    corpus: Corpus, guesses: dict[str, Guesses], report: Report
) -> dict[str, float]:
    """Also reports what a reader gets. A scene is wrong, too, where its event is."""
    report(f"\n{'label':38}{'n':>5}{'shown':>7}{'then right':>12}{'threshold':>11}")
    thresholds, event_shown = {}, np.zeros(len(corpus.folds), bool)
    for name, made in guesses.items():
        gold, event = corpus.gold[_kind_of(name)], corpus.gold["event"]
        rows = np.isin(corpus.origins, NEWS)
        probabilities = made.probabilities
        if name in SCENES:
            probabilities = probabilities * guesses["event"].probabilities
            rows &= (
                event_shown & (guesses["event"].names == name) & ((gold != "") | (event != name))
            )
        else:
            rows &= gold != ""
        right = made.names == gold
        trials = Trials(corpus.folds[rows], probabilities[rows], right[rows])
        shown = shown_unseen(trials)
        if name == "event":
            event_shown[rows] = shown
        thresholds[name] = threshold(trials.probabilities, trials.right)
        then = f"{trials.right[shown].mean():.3f}" if shown.any() else "-"
        report(f"{name:38}{rows.sum():5}{shown.mean():7.2f}{then:>12}{thresholds[name]:11.2f}")
    return thresholds


def train_pictures(
    examples: Sequence[LabelledPicture], embed: Embed, parse: Parse, see: See, report: Report
) -> PictureLabeller:
    """`report` is given each line of the figures."""
    corpus = Corpus.of(examples, embed, parse, see)
    judges, guesses, abroad = {}, {}, {}
    captionless = replace(corpus.views, captioned=np.zeros(len(corpus.folds), bool), text={})
    for name, plan in PLANS.items():
        judges[name] = corpus.fit(name)
        by_fold = [*(corpus.fit(name, corpus.folds == fold) for fold in range(FOLDS)), judges[name]]
        guesses[name] = corpus.unseen_guesses(by_fold, corpus.views)
        blind = threshold_name(name, captioned=False)
        if plan.shares.keys() & corpus.views.pixels:
            guesses[blind] = corpus.unseen_guesses(by_fold, captionless)
        if _kind_of(name) == "setting":
            # Folds of one collection share its look. This judge has seen no photograph of it.
            judge = corpus.fit(name, corpus.origins == "photos")
            abroad[f"{name}, new set"] = judge.guess(corpus.views)
            abroad[f"{blind}, new set"] = judge.guess(captionless)
    report_accuracy(corpus, guesses | abroad, report)
    return PictureLabeller(corpus.indexes, judges, choose_thresholds(corpus, guesses, report))
