"""What a story page tells under its summary."""

import pytest

from pipeline.records import Disagreement, Figure, Passage, Version
from tests.support.sites import OUTLETS, edition, page_of, published, story, texts


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    figures = tuple(Figure(text=t, sentence=t, article=n) for n, t in enumerate(["12", "nine"]))
    told = story(
        "ferry",
        disagreements=(Disagreement(subject="dead", figures=figures, course="corrected"),),
        reaction=(Passage(text="Ada Quill blamed the owners.", article=1, speaker="Ada Quill"),),
        outlook=(Passage(text="An inquiry opens next week.", article=0),),
        versions=(
            Version(article=0, passage=("A ferry sank.",)),
            Version(article=2, passage=("The <Kessa> went down.", "More."), only="A pump failed."),
            Version(article=3, passage=(), current=False),
        ),
        absent=("Beacon",),
    )
    return page_of(published(tmp_path_factory.mktemp("depth"), [edition([told])]), told.path)


def test_each_part_is_cited_and_an_empty_one_is_not_shown(page):
    assert texts(page, "//*[@class='depth']") == [
        f"Reaction Ada Quill Ada Quill blamed the owners. {OUTLETS[1]}",
        f"What next An inquiry opens next week. {OUTLETS[0]}",
        f"From one outlet only A pump failed. {OUTLETS[2]}",
    ]
    assert page.xpath("//*[@class='depth']/p/@data-outlet") == [OUTLETS[n] for n in (1, 0, 2)]


def test_the_other_outlets_stand_beside_the_teller_with_their_first_sentences(page):
    cards = "//*[@class='versions']//li"
    assert page.xpath(f"{cards}/@data-outlet") == list(OUTLETS[2:])
    assert texts(page, f"{cards}/p[@class='opening']") == ["The <Kessa> went down."]
    assert texts(page, "//*[@class='versions']/p") == ["Nothing on it was found from: Beacon"]


def test_a_correction_is_not_shown_as_a_dispute(page):
    assert texts(page, "//*[@class='figures']/*[self::h2 or self::h3]") == [
        "The figures have changed",
        "Dead Corrected, oldest first",
    ]
    assert texts(page, "//*[@class='stands']/q") == ["nine"]
