from pipeline.stories.lookalikes import parted
from tests.support.news import article

TITLES = [
    "Brand in Aukenbrück: Hoher Schaden",
    "Aukenbrück nach dem Brand",
    "Feuerwehr: Hoher Schaden bei Brand",
    "Notfälle: Hoher Schaden bei Brand",
    *["Hoher Schaden durch Brand im Stall"] * 5,
]


def test_common_words_hold_no_story_together():
    articles = [article(title=title, text="", language="de") for title in TITLES]
    assert parted([[0, 1, 2, 3]], articles) == [[0, 1], [2, 3]]


def test_a_small_night_has_no_common_words():
    articles = [article(title=title, text="", language="de") for title in TITLES[:4]]
    assert parted([[0, 1, 2, 3]], articles) == [[0, 1, 2, 3]]
