"""The words that decided each article's labels, the owner's lessons included."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from categorize import Document, Labels
from categorize.articles import place_names
from categorize.owner import Lessons
from categorize.records import SHOWN_WORDS, Reasons, counted_text
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.lessons import background_for, weights_in_force
from pipeline.analysis.shipped import shipped_labeller, shipped_labels


def reasons_for(
    analyzer: Analyzer, documents: Sequence[Document], vectors: np.ndarray, labels: Sequence[Labels]
) -> Iterator[Reasons]:
    taught = [Lessons.from_bytes(data) for data in weights_in_force(analyzer, documents)]
    kinds = [kind for lessons in taught for kind in lessons.kinds]
    untaught = shipped_labels(analyzer, documents, vectors)
    for document, vector, before, after in zip(documents, vectors, untaught, labels, strict=True):
        reasons = _shipped_reasons(document, after, analyzer)
        if kinds:
            reading = background_for(analyzer.models.languages).read(document, vector)
            # The surest lesson has the last word, as it had on the label.
            for profile, lesson in sorted(kinds, key=lambda kind: kind[0].chance(reading)):
                if lesson.holds and lesson.is_met_by(after) and not lesson.is_met_by(before):
                    reasons[lesson.kind][lesson.name] = _best(profile.word_scores(reading))
        yield reasons


def _shipped_reasons(document: Document, labels: Labels, analyzer: Analyzer) -> Reasons:
    labeller, home = shipped_labeller(analyzer.models), analyzer.home
    if home == "US" or labels.section not in ("home", "world"):
        return labeller.explain(document, labels)
    places = place_names(counted_text(document), home, at_home=labels.section == "home")
    reasons = labeller.explain(document, replace(labels, section="world"))
    return reasons | {"section": {labels.section: places[:SHOWN_WORDS]}}


def _best(scores: Mapping[str, float]) -> list[str]:
    return sorted(scores, key=lambda word: -scores[word])[:SHOWN_WORDS]
