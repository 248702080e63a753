"""The choices from which the summarizer's models learn: by reference texts, and by marks.

`labelled/summaries.tsv` has model-labelled marks for some sentences of a story, each known by a
checksum. `openers` tell the main news alone, and `main` tell it less well. Each group of `points`
makes one further point in different words. `details` may be printed, and `unwanted` are filler,
colour, captions, slant or strays. `labelled/drafts.tsv` has whole summaries, in which a minus marks
each sentence that read badly where it stood.
"""

import csv
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations, takewhile
from pathlib import Path

import numpy as np

from pipeline.recipes.ranking import Choice, yes_or_no
from pipeline.recipes.summary_sets import ReferenceStory
from summarize.ranker import Features
from summarize.records import Embed
from summarize.summary import Candidates, meaning_features, word_features
from summarize.text import Statement, needs_context, sentences_of, share

MARKS = Path(__file__).with_name("labelled") / "summaries.tsv"
DRAFTS = MARKS.with_name("drafts.tsv")
STEPS = 3
# The higher the power, the more of a choice's weight goes to its best sentence.
POWER = 6
OPENER_WORDS = 32
# A marked opener counts for this many of those that only share words with a reference.
MARKED = 5
# And a sentence that was read in its place, for this many of those that were marked in a list.
IN_PLACE = 2

Examples = defaultdict[str, list[Choice]]


def checksum(statement: Statement) -> str:
    return f"{zlib.crc32(statement.text.encode()) % 16**5:05x}"


def examples_of(story: ReferenceStory, candidates: Candidates, embed: Embed) -> Examples:
    """The choices that one story offers each model."""
    examples: Examples = defaultdict(list)
    if len(candidates.statements) > 1:
        known = _marks().get((story.id, story.night), {})
        marks = {s: known[checksum(s)] for s in candidates.statements if checksum(s) in known}
        for model, (features, answer) in [
            *_by_reference(story, candidates),
            *_by_marks(marks, candidates, embed),
            *_by_drafts(story, candidates),
        ]:
            seen = {name: own for name, own in features.items() if _sees(model, name)}
            examples[model].append((seen, answer))
    return examples


def _sees(model: str, feature: str) -> bool:
    """`next` weighs content, by route. `wanted` has too few marks to learn each route apart."""
    routed = feature.endswith(")")
    if model == "next":
        return routed or feature.startswith("adds ")
    return not (routed and model == "wanted")


def _by_reference(story: ReferenceStory, candidates: Candidates) -> Iterator[tuple[str, Choice]]:
    news = Statement.of(sentences_of(story.reference)[0]).stems
    told = candidates.column(
        lambda s: share(news, s.stems) * min(1, OPENER_WORDS / s.length) ** 0.5 * _fits(s, [])
    )
    if not told.any():
        return
    yield "opener", (candidates.features([]), _shares(told**POWER))
    said, left = [candidates.statements[told.argmax()]], Statement.of(story.reference).features
    for _ in range(STEPS):
        left -= said[-1].features
        gains = np.array([len(left & s.features) * _fits(s, said) for s in candidates.statements])
        if gains.max() < 3:
            break
        gains = gains / candidates.column(lambda s: s.length + 10)
        yield "next", (candidates.features(said), _shares(gains**POWER))
        said.append(candidates.statements[gains.argmax()])


def _by_marks(
    marks: Mapping[Statement, str], candidates: Candidates, embed: Embed
) -> Iterator[tuple[str, Choice]]:
    def among(options: Sequence[Statement], said: Sequence[Statement]) -> Features:
        rows = [candidates.statements.index(each) for each in options]
        return {name: values[rows] for name, values in candidates.features(said).items()}

    openers = [each for each, mark in marks.items() if mark == "openers"]
    if openers:
        right = np.array([mark == "openers" for mark in marks.values()])
        yield "opener", (among(list(marks), []), MARKED * _shares(right))
    points = {each: "main" if mark == "openers" else mark for each, mark in marks.items()}
    for turn, opener in enumerate(openers[:2]):
        said = [opener]
        for _ in range(STEPS):
            options = [each for each in points if _fits(each, said)]
            covered = {"unwanted", *(points[each] for each in said)} - {"details"}
            wanted = [each for each in options if points[each] not in covered]
            if not wanted:
                break
            for rows, answer in yes_or_no(among(options, said), [s in wanted for s in options]):
                yield "wanted", (rows, answer / STEPS)
            good = [each for each in wanted if points[each] != "details"] or wanted
            said.append(good[turn % len(good)])
    yield from _pairs({s: p for s, p in points.items() if p != "unwanted"}, candidates, embed)


def _by_drafts(story: ReferenceStory, candidates: Candidates) -> Iterator[tuple[str, Choice]]:
    rows = {checksum(each): row for row, each in enumerate(candidates.statements)}
    for draft in _drafts()[story.id, story.night]:
        said: list[Statement] = []
        for mark in takewhile(lambda mark: mark.lstrip("-") in rows, draft):
            row = rows[mark.lstrip("-")]
            if said:
                features = {name: own[[row]] for name, own in candidates.features(said).items()}
                ((options, answer),) = yes_or_no(features, [mark[0] != "-"])
                yield "wanted", (options, IN_PLACE * answer)
            said.append(candidates.statements[row])


def _pairs(
    points: Mapping[Statement, str], candidates: Candidates, embed: Embed
) -> Iterator[tuple[str, Choice]]:
    vectors = dict(zip(points, embed([each.text for each in points]), strict=True))
    for one, other in permutations(points, 2):
        if points[one] != "details":  # Two details may or may not be one.
            same = [points[one] == points[other]]
            words = word_features(one, [other], candidates.agreement)
            meaning = meaning_features(words, [vectors[one] @ vectors[other]])
            yield "same words", yes_or_no(words, same)[0]
            yield "same meaning", yes_or_no(meaning, same)[0]


def _fits(statement: Statement, said: Sequence[Statement]) -> bool:
    follows = any(map(statement.follows, said[-1:]))
    return statement not in said and (follows or not needs_context(statement))


def _shares(values: np.ndarray) -> np.ndarray:
    return values / values.sum()


@cache
def _marks() -> dict[tuple[str, str], dict[str, str]]:
    """By story and night, the mark of each checksum."""
    found = {}
    with MARKS.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            key = row.pop("story"), row.pop("night")
            groups = {f"point {n}": group for n, group in enumerate(row.pop("points").split(";"))}
            found[key] = {
                own: mark for mark, group in (row | groups).items() for own in group.split()
            }
    return found


@cache
def _drafts() -> defaultdict[tuple[str, str], list[list[str]]]:
    found = defaultdict(list)
    with DRAFTS.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            found[row["story"], row["night"]].append(row["sentences"].split())
    return found
