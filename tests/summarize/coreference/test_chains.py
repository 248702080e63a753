import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarize import chains
from summarize.coreference import chains_of
from summarize.names import mentions_of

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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada Quill thanked her.", []),
        ("Ada Quill hurt herself.", ["Ada Quill / herself"]),
        ("Ada Quill said that farmers thanked her.", ["Ada Quill / her"]),
        ("Ada Quill lost her seat.", ["Ada Quill / her"]),
        ("Mr Lind spoke. She left.", []),
        ("Ada Quill spoke. She left. He stayed.", ["Ada Quill / She"]),
        ("Officials spoke. He left.", []),
        (
            "A president spoke. She wept. A president left. He waved.",
            ["A president / She", "A president / He"],
        ),
        ("A storm struck. The wedding was late.", []),
        (
            "The International Fund (IMF) shut. The IMF reopened.",
            ["The International Fund (IMF) / IMF / The IMF"],
        ),
        ("We won. It broke.", []),
        ("Gaza farmers said it broke.", []),
        ("Two, both farmers, left.", []),
        ("An earthquake that caused the quake was strong.", []),
        ("Ada Quill is proud of her seat.", ["Ada Quill / her"]),
        ("Ada Quill knew that farmers liked her. She wept.", ["Ada Quill / her / She"]),
        ("We won. They left.", []),
        ("Ada Quill, Tom Lind's rival, spoke. Tom Lind left.", ["Tom Lind's / Tom Lind"]),
        (
            "A bridge in Peru fell. The bridge of Peru sank.",
            ["A bridge in Peru / The bridge of Peru", "Peru / Peru"],
        ),
        ("A dam broke. He left.", []),
        ("Ada Quill spoke. It broke.", []),
        ("Dams burst. It broke.", []),
        ("A dam burst. It was old.", ["A dam / It"]),
        ("Ada Quill built a dam. It broke.", []),
        ("A dam burst. Ada Quill left. Tom Lind wept. It was old.", []),
        ("A dam burst. They left.", []),
        ("A team won. They left.", ["A team / They"]),
        ("Ada Quill and Tom Lind won. They left.", ["Ada Quill / They"]),
        ("Ada Quill spoke. I left. I wept.", ["I / I"]),
        ("Two years passed. They left.", []),
        ("A man who hated him left.", []),
        ("Ada Quill, the mayor, spoke. The mayor left.", ["Ada Quill, the mayor / The mayor"]),
        ("Ada Quill is the mayor. The mayor left.", []),
        ("Rain fell in Dayton, Ohio. Snow fell in Ohio.", ["Ohio / Ohio"]),
        ("Ada Quill spoke. Ada left.", ["Ada Quill / Ada"]),
        ("Ada Quill spoke. AQ left.", []),
        ("The Bank of Peru shut. BP reopened.", ["The Bank of Peru / BP"]),
        ("Maria Elena Lopez spoke. Daniel Lopez left.", []),
        ("Two bridges fell. The bridge was old.", []),
        ("A red bridge fell. The blue bridge stood.", []),
        ("A bridge in Peru fell. The bridge in Chile stood.", []),
        ("A bridge in Peru fell. A bridge stood.", []),
        ("The Varn Bridge fell. The Kessa Bridge stood.", []),
        ("Boeing cut jobs. The company lost money.", ["Boeing / The company"]),
        ("Boeing cut jobs. The country lost money.", []),
        ("Boeing cut jobs. A company lost money.", []),
        ("Boeing cut jobs. The rival company lost money.", []),
        ("Boeing cut jobs. The company in Peru lost money.", []),
        ("Boeing cut jobs. Her company lost money.", []),
        ("A firm sued Boeing. The firm lost.", ["A firm / The firm"]),
        ("An earthquake struck. The quake was strong.", ["An earthquake / The quake"]),
        ("Earthquakes struck. The quake was strong.", []),
        ("Farmers fled after an earthquake. The quake was strong.", []),
    ],
)
def test_a_phrase_joins_only_what_it_agrees_with(models, text, expected):
    found = chains(*models.parse([text]), models.embed)
    assert [" / ".join(text[start:end] for start, end in chain) for chain in found] == expected


@pytest.mark.parametrize(
    "texts",
    [
        ("Ada Quill spoke.", "She left."),
        ("She spoke.", "She left."),
        ("Boeing shrank.", "The company left."),
    ],
)
def test_pronouns_and_near_meanings_do_not_link_two_reports(models, texts):
    docs = enumerate(models.parse(texts))
    mentions = [mention for row, doc in docs for mention in mentions_of(doc, row)]
    assert [len(chain) for chain in chains_of(mentions, models.embed, 0.4)] == [1, 1]


@pytest.mark.parametrize(
    ("text", "gamma"),
    [("Ada Quill spoke. Quill left.", 0.85), ("The dam fell. The dam sank.", 0.9)],
)
def test_a_surname_and_a_repeated_phrase_are_the_surest_links(models, text, gamma):
    assert len(chains(*models.parse([text]), models.embed, gamma)) == 1


def test_even_the_lowest_gamma_links_nothing_without_a_reason(models):
    text = "Rain fell. Ada Quill saw a bridge. A storm hit the wedding."
    assert chains(*models.parse([text]), models.embed, 0) == []


def test_two_people_who_are_both_he_are_not_joined(models):
    text = "Tom Lind said he won. John Marsh said he lost."
    assert [len(chain) for chain in chains(*models.parse([text]), models.embed, 0.4)] == [2, 2]


@pytest.mark.parametrize(
    "text",
    [
        "Peru's mayor left.",
        "Maria Elena Lopez spoke. Maria Sofia Lopez left.",
        "A bridge over the bridge fell.",
        "It rained in May. Snow fell on May 12.",
    ],
)
def test_an_owner_a_namesake_or_a_part_is_not_even_a_weak_link(models, text):
    assert chains(*models.parse([text]), models.embed, 0.3) == []


def test_one_phrase_at_the_same_place_in_two_reports_is_linked(models):
    docs = enumerate(models.parse(["A dam fell.", "The dam sank."]))
    mentions = [mention for row, doc in docs for mention in mentions_of(doc, row)]
    assert len(chains_of(mentions, models.embed, 0.5)) == 1
