"""Lessons from a few examples, with the real embedder and the shipped weights."""

import random

import numpy as np
import pytest

from categorize import SECTIONS, Document, Labeller
from categorize.owner.background import ArticleFeatures, Background, shipped_background
from categorize.owner.learning import learn_corrections, learn_topic
from categorize.owner.lessons import Lesson, Lessons
from categorize.owner.profiles import Profile, fit_profile
from categorize.records.documents import opening
from tests.support.lessons import BEES, OLYMPICS
from tests.support.news import demo_records

NEWS = [Document(record["title"], record["text"]) for record in demo_records()]
SPORTS = Lesson("section", "sports")


class Corpus:
    def __init__(self, models):
        documents = BEES + OLYMPICS + NEWS
        vectors = models.embed([opening(one.title, one.text) for one in documents])
        self.vectors = dict(zip(documents, vectors, strict=True))
        labels = Labeller.load().label(documents, lambda _: vectors)
        self.shipped = dict(zip(documents, labels, strict=True))

    def _given(self, documents):
        return documents, np.array([self.vectors[one] for one in documents])

    def topic(self, name, examples, against=()):
        sides = [True] * len(examples) + [False] * len(against)
        return learn_topic(
            name, *self._given([*examples, *against]), sides, shipped_background(Labeller.embedder)
        )

    def corrections(self, wanted):
        untaught = [self.shipped[one] for one in wanted]
        lessons = [[lesson] for lesson in wanted.values()]
        return learn_corrections(
            *self._given([*wanted]), untaught, lessons, shipped_background(Labeller.embedder)
        )

    def labels(self, lessons, documents):
        stored, read = (
            Lessons.from_bytes(lessons.to_bytes()),
            shipped_background(Labeller.embedder).read,
        )
        return [stored.applied(d, read(d, self.vectors[d]), self.shipped[d]) for d in documents]


@pytest.fixture(scope="module")
def corpus(models):
    return Corpus(models)


def test_a_word_weighs_by_its_share_of_the_examples_and_its_rarity():
    general = Background({"bee": 0.5, "said": 499.5}, 1000, frozenset(), np.zeros(2), np.eye(2))
    examples = [
        ArticleFeatures(
            {"bee": 0.1, "said": 0.5, "wax": 0.4}, {"bee": 0.5, "said": 0.9, "wax": 1}, np.eye(2)[0]
        ),
        ArticleFeatures({"bee": 0.1, "said": 0.4}, {"bee": 0.5, "said": 0.9}, np.eye(2)[0]),
        ArticleFeatures({"bee": 0.1}, {"bee": 0.5}, np.eye(2)[0]),
    ]
    profile, recognised = fit_profile(examples, [], general)
    # "said" is no commoner than in general, and one example alone has "wax".
    assert profile.words == {"bee": 1.0}
    assert profile.threshold == pytest.approx(0.75 * (0.5 + 2))
    assert recognised == 3


def test_a_topic_holds_exactly_from_its_threshold():
    features = ArticleFeatures({"bee": 1}, {"bee": 0.8}, np.zeros(2))
    assert Profile({"bee": 1}, np.zeros(2), 0.8).chance(features) == pytest.approx(0.6)


def test_a_topic_finds_unseen_articles_and_touches_nothing_else(corpus):
    lessons, recognised = corpus.topic("bees", BEES[:8])
    assert recognised >= 7
    assert all("bees" in labels.topics for labels in corpus.labels(lessons, BEES[8:]))
    for document, labels in zip(NEWS, corpus.labels(lessons, NEWS), strict=True):
        assert labels.probabilities["topics"].pop("bees") < 0.1
        assert labels == corpus.shipped[document]


def test_examples_against_a_topic_narrow_it(corpus):
    bids = [one for one in OLYMPICS if "bid" in one.text + one.title]
    rest = [one for one in OLYMPICS if one not in bids]
    wide, narrow = corpus.topic("games", rest)[0], corpus.topic("games", rest, bids[:2])[0]
    assert ["games" in one.topics for one in corpus.labels(wide, bids[:2])] == [True, True]
    assert ["games" in one.topics for one in corpus.labels(narrow, bids[:2])] == [False, False]
    before, after = (corpus.labels(one, bids[2:])[0].probabilities for one in (wide, narrow))
    assert after["topics"]["games"] < before["topics"]["games"]


def test_ten_corrections_move_the_olympics_and_leave_the_rest(corpus):
    wanted = Lesson("section", "entertainment")
    assert not any(wanted.is_met_by(corpus.shipped[one]) for one in OLYMPICS)
    lessons = corpus.corrections(dict.fromkeys(OLYMPICS[:10], wanted))
    assert sum(map(wanted.is_met_by, corpus.labels(lessons, OLYMPICS[10:]))) >= 4
    assert [one.section for one in corpus.labels(lessons, NEWS)] == [
        corpus.shipped[one].section for one in NEWS
    ]


def test_two_kinds_moved_to_one_section_are_learned_apart(corpus):
    wanted = Lesson("section", "entertainment")
    lessons = corpus.corrections(dict.fromkeys(OLYMPICS[:8] + BEES[:8], wanted))
    best_words = {next(iter(profile.words), "")[:3] for profile, _ in lessons.kinds}
    assert "oly" in best_words
    assert sum(map(wanted.is_met_by, corpus.labels(lessons, BEES[8:]))) >= 3


def test_a_confirmed_article_stays_while_its_kind_moves(corpus):
    confirmed = Lesson("section", corpus.shipped[BEES[9]].section)
    lessons = corpus.corrections(dict.fromkeys(BEES[:8], SPORTS) | {BEES[9]: confirmed})
    assert corpus.labels(lessons, [BEES[9]])[0].section == confirmed.name


@pytest.mark.parametrize("seed", range(5))
def test_any_correction_holds_for_its_article_and_leaves_probabilities(corpus, seed):
    dice = random.Random(seed)
    choices = [Lesson("section", name) for name in SECTIONS]
    choices += [Lesson("topics", "health"), Lesson("topics", "politics", holds=False)]
    wanted = {one: dice.choice(choices) for one in dice.sample(NEWS, dice.randint(1, 30))}
    lessons = corpus.corrections(wanted)
    for lesson, labels in zip(wanted.values(), corpus.labels(lessons, wanted), strict=True):
        assert lesson.is_met_by(labels)
    taught = corpus.labels(lessons, NEWS)
    assert [labels.kind for labels in taught] == [corpus.shipped[one].kind for one in NEWS]
    assert {labels.kind for labels in taught} > {"news"}
    for labels in taught:
        assert sum(labels.probabilities["section"].values()) == pytest.approx(1, abs=0.001)
        assert all(0 <= p <= 1 for p in labels.probabilities["topics"].values())
