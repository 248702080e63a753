import pytest

from pipeline.recipes.targets import subject_of, topic_of


@pytest.mark.parametrize(
    ("topic", "text", "known", "taught"),
    [
        ("politics", "A burglar is jailed", {}, "no"),
        ("politics", "A minister is jailed", {}, None),
        ("politics", "A burglar is jailed", {"politics": True}, "yes"),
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
