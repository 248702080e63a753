import numpy as np
import pytest

from pipeline.stories.crossing import joined
from tests.support.news import article


def at(*cosines):
    """Unit vectors, each with this cosine to the first axis."""
    return np.array([[cosine, (1 - cosine**2) ** 0.5] for cosine in cosines])


@pytest.mark.parametrize(
    ("title", "cosine", "joins"),
    [
        ("Fire in Zurich", 0.73, True),
        ("Fire in Delhi", 0.73, False),
        ("Fire in the Alps", 0.8, True),
        ("Football in Zurich", 0.5, False),
    ],
)
def test_stories_join_by_meaning_and_a_shared_name(title, cosine, joins):
    articles = [article(title=words, text="") for words in ("Brand in Zürich", title)]
    assert joined([[0]], [[1]], articles, at(1, cosine)) == ([[0, 1]] if joins else [[0], [1]])


def test_a_story_takes_only_its_nearest():
    articles = [article(title="Zurich", text="")] * 3
    assert joined([[0]], [[1], [2]], articles, at(1, 0.8, 0.9)) == [[0, 2], [1]]


def test_a_story_is_taken_only_by_its_nearest():
    articles = [article(title="Zurich", text="")] * 3
    assert joined([[1], [2]], [[0]], articles, at(1, 0.8, 0.9)) == [[1], [0, 2]]


def test_no_number_of_names_joins_unlike_stories():
    articles = [article(title="Aster Brock Corve Dunmow Elmet Forde Garth", text="")] * 2
    assert joined([[0]], [[1]], articles, at(1, 0.5)) == [[0], [1]]


def test_a_name_in_few_of_a_storys_articles_does_not_count():
    articles = [article(title=title, text="") for title in ("Zurich", "Zurich", "", "", "")]
    vectors = at(1, *[0.73] * 4)
    assert joined([[0]], [[1, 2, 3, 4]], articles, vectors) == [[0], [1, 2, 3, 4]]
