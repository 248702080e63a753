"""What a story page tells under its summary."""

import pytest

from pipeline.records import Disagreement, Figure, Passage
from tests.support.sites import OUTLETS, edition, page_of, published, story, texts


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    figures = tuple(Figure(text=t, sentence=t, article=n) for n, t in enumerate(["12", "nine"]))
    told = story(
        "ferry",
        disagreements=(Disagreement(subject="dead", figures=figures, course="corrected"),),
        reaction=(Passage(text="Ada Quill blamed the owners.", article=1, speaker="Ada Quill"),),
        outlook=(Passage(text="An inquiry opens next week.", article=0),),
    )
    return page_of(published(tmp_path_factory.mktemp("depth"), [edition([told])]), told.path)


def test_each_part_is_cited_and_an_empty_one_is_not_shown(page):
    assert texts(page, "//*[@class='depth']") == [
        f"Reaction Ada Quill Ada Quill blamed the owners. {OUTLETS[1]}",
        f"What next An inquiry opens next week. {OUTLETS[0]}",
    ]
    assert page.xpath("//*[@class='depth']/p/@data-outlet") == [OUTLETS[1], OUTLETS[0]]


def test_a_correction_is_not_shown_as_a_dispute(page):
    assert texts(page, "//*[@class='figures']/*[self::h2 or self::h3]") == [
        "The figures have changed",
        "Dead Corrected, oldest first",
    ]
    assert texts(page, "//*[@class='stands']/q") == ["nine"]
