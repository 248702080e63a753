import numpy as np
import pytest

from categorize import EVENTS, SECTIONS, TOPICS
from categorize.records.labels import PARENTS
from recipes.inputs import LABELLED
from recipes.labels.sets import model_labelled, outlet_words
from recipes.labels.targets import evened, subject_of, topic_of


@pytest.mark.parametrize(
    ("topic", "text", "known", "taught"),
    [
        ("politics", "A burglar is jailed", {}, "no"),
        ("politics", "A minister is jailed", {}, None),
        ("politics", "A burglar is jailed", {"politics": True}, "yes"),
        ("scitech", "A burglar is jailed", {"scitech": False}, "no"),
        ("scitech", "A hacker is jailed", {"scitech": False}, None),
        ("people", "The painter dies aged 90", {}, "yes"),
        ("flood", "A match is won", {"disasters": False, "flood": False}, None),
        ("flood", "The ground shakes", {"disasters": True, "flood": False}, "no"),
    ],
)
def test_what_a_record_teaches_a_topic(topic, text, known, taught):
    assert topic_of(topic, {"title": "", "text": text, "topics": known}) == taught


@pytest.mark.parametrize(
    ("sections", "taught"), [(["us", "world"], "general"), (["us", "scitech"], None), ([], None)]
)
def test_only_a_settled_subject_is_taught(sections, taught):
    assert subject_of({"title": "", "text": "", "sections": sections}) == taught


def test_every_model_labelled_example_has_known_labels():
    ids = [line.split()[0] for line in (LABELLED / "stream.tsv").read_text().splitlines()]
    examples = list(model_labelled([{"id": one, "title": "A", "text": "B"} for one in ids]))
    assert len(examples) > len(ids)
    for one in examples:
        assert one["title"] and one["text"] and one["sections"] and one["events"], one
        assert set(one["sections"]) <= set(SECTIONS) and set(one["events"]) <= set(EVENTS), one
        assert {PARENTS.get(t, t) for t in one["holding"]} <= set(one["holding"]) <= set(TOPICS), (
            one
        )


def test_a_word_that_one_outlet_alone_uses_is_left_out():
    articles = [
        {"source": name, "title": "Dam opens", "text": name} for name in ["post", "wire"] * 8
    ]
    assert outlet_words(articles) & {"dam", "post", "wire"} == {"post", "wire"}


def test_each_kind_of_event_weighs_the_same_at_home_and_abroad():
    records = [{"title": "", "event": "disaster"}] * 5
    weights = evened(records, np.array(["us", *["world"] * 4]))
    assert weights.tolist() == [2, 0.5, 0.5, 0.5, 0.5]
