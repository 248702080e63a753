import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarize import chains

TEXT = (
    "Maria Lopez visited the International Monetary Fund on Monday. She praised the doctors. "
    "The doctors said they were tired. Lopez promised a new hospital. The hospital will open "
    "in Mexico. The IMF has no office in New Mexico. Doctors want a bigger hospital."
)


@pytest.fixture(scope="module")
def doc(models):
    return models.parse([TEXT])[0]


def test_names_pronouns_heads_and_acronyms_are_joined(doc, models):
    found = [[TEXT[start:end] for start, end in chain] for chain in chains(doc, models.embed)]
    assert found == [
        ["Maria Lopez", "She", "Lopez"],
        ["the International Monetary Fund", "The IMF"],
        ["the doctors", "The doctors", "they"],
        ["a new hospital", "The hospital"],
    ]


@given(st.floats(0, 1), st.floats(0, 1))
def test_a_higher_gamma_only_splits(doc, models, one, other):
    loose = [set(chain) for chain in chains(doc, models.embed, min(one, other))]
    for chain in chains(doc, models.embed, max(one, other)):
        assert any(set(chain) <= wider for wider in loose)


def test_a_surname_does_not_join_two_people(models):
    text = "Maria Lopez met Daniel Lopez in Lima. Lopez smiled. Maria Lopez then left."
    for chain in chains(models.parse([text])[0], models.embed):
        assert not {"Maria Lopez", "Daniel Lopez"} <= {text[start:end] for start, end in chain}


def test_empty_text_has_no_chains(models):
    assert chains(models.parse([""])[0], models.embed) == []


def test_gamma_out_of_range_is_refused(doc, models):
    with pytest.raises(ValueError, match="between 0 and 1, not 2"):
        chains(doc, models.embed, 2)


@pytest.mark.parametrize(
    "text",
    [
        "The trial began on May 2, 1783. It ended on May 12, 1784.",
        "The union gave their support. The mayor withdrew her support.",
        "Healthy ants avoid the poison. Nobody feeds healthy ants.",
    ],
)
def test_like_phrases_for_different_things_stay_apart(models, text):
    for chain in chains(models.parse([text])[0], models.embed):
        assert len({text[start:end].lower().split()[-1] for start, end in chain}) == len(chain)
        assert sum("May" in text[start:end] for start, end in chain) < 2
