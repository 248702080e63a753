import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from categorize import EVENTS, SECTIONS, TOPICS, Labels
from categorize.articles.prefix import gist_prefix
from categorize.records.documents import opening
from categorize.records.labels import PARENTS, labels_from, story_labels


def labels(section="world", topics=(), event="other", chance=0.9):
    probabilities = {
        "section": {section: chance},
        "topics": dict.fromkeys(topics, chance),
        "event": {event: chance},
    }
    return Labels(section, topics, event, probabilities)


def chances(names):
    return st.fixed_dictionaries(dict.fromkeys(names, st.floats(0, 1)))


def article_labels(section, topics, event):
    return labels_from({"section": section, "topics": topics, "event": event})


any_labels = st.builds(article_labels, chances(SECTIONS), chances(TOPICS), chances(EVENTS))


def test_a_topic_holds_from_six_tenths_and_a_subtopic_only_with_its_parent():
    topics = {"arts": 0.6, "health": 0.59, "disasters": 0.2, "flood": 0.9}
    assert article_labels({"us": 1}, topics, {"other": 1}).topics == ("arts",)


def test_the_majority_beats_one_confident_article():
    story = [labels("us", chance=0.4), labels("us", chance=0.4), labels("world", chance=1.0)]
    assert story_labels(story).section == "us"


@pytest.mark.parametrize(("surer", "other"), [("us", "world"), ("world", "us")])
def test_probability_settles_a_tie(surer, other):
    assert story_labels([labels(other, chance=0.5), labels(surer, chance=0.8)]).section == surer


@pytest.mark.parametrize("others", [1, 2, 10])
def test_one_stray_article_adds_no_topic(others):
    story = [labels(topics=("arts", "sports")), *[labels(topics=("sports",))] * others]
    assert story_labels(story).topics == ("sports",)


def test_a_story_needs_an_article():
    with pytest.raises(ValueError, match="at least one article"):
        story_labels([])


@given(any_labels)
def test_a_lone_article_gives_its_story_its_topics(article):
    assert story_labels([article]).topics == article.topics


@given(st.lists(any_labels, min_size=1, max_size=5))
def test_story_labels_ignore_order_and_survive_json(articles):
    story = story_labels(articles)
    assert story == story_labels(articles[::-1])
    assert story == Labels(**json.loads(json.dumps(asdict(story))))
    assert all(PARENTS.get(topic, topic) in story.topics for topic in story.topics)
    assert gist_prefix(story) not in ("EVENTS", "SINGLE", "MULTIPLE")


@pytest.mark.parametrize(
    ("story", "prefix"),
    [
        (labels("world", ("disasters", "flood"), "disaster"), "FLOOD DISASTER"),
        (labels("us", ("disasters", "storm"), "disaster"), "WEATHER DISASTER"),
        (labels("us", ("disasters",), "disaster"), "DISASTER"),
        (labels("us", (), "disaster"), "U.S."),
        (labels("world", ("politics",), "struggle"), "CONFLICT"),
        (labels("world", ("politics",), "struggle", chance=0.7), "NEWS"),
        (labels("us", (), "crime", chance=0.7), "NEWS"),
        (labels("world", ("health",), chance=0.7), "HEALTH"),
        (labels("us", (), "crime"), "CRIME"),
        (labels("us", ("politics",), "crime"), "U.S."),
        (labels("scitech", ("scitech", "space")), "SPACE"),
        (labels("finance", ("business", "scitech")), "BUSINESS"),
        (labels("us", ("events", "single")), "U.S."),
        (labels("sports", ("sports", "chess")), "CHESS"),
    ],
)
def test_gist_prefix(story, prefix):
    assert gist_prefix(story) == prefix


def test_the_opening_is_bounded_and_holds_the_title_once():
    assert opening("Dam opens", "Dam opens\nWater flows.") == "Dam opens\nWater flows."
    assert opening("", "Water flows.") == "Water flows."
    assert len(opening("Dam opens", "word " * 100_000)) == 420
