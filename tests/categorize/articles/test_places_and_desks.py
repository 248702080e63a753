import numpy as np
import pytest

from categorize import Document
from categorize.articles.places import place_evidence
from categorize.articles.publisher_sections import publisher_sections


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("Rain in New Mexico", 1),
        ("Rain in Mexico", -1),
        ("The U.S. votes", 1),
        ("LONDON (Wire) - Rain", -1),
        ("Canadians vote", -1),
        ("Latin America votes", -1),
        ("Pass us the turkey", 0),
        ("Ohio welcomes a visitor from Peru", 1),
        ("Rain in Birmingham, Alabama", 1),
        ("NHS nurses strike", -1),
        ("", 0),
    ],
)
def test_place_names_lean_home_or_abroad(text, lead):
    assert np.sign(place_evidence([text])[0, 2]) == lead


@pytest.mark.parametrize(
    ("url", "categories", "sections"),
    [
        ("https://post.example/sport/2031/final", (), {"sports"}),
        ("https://post.example/us-news/vote/", (), {"us"}),
        ("https://post.example/us/vote", (), set()),
        ("https://post.example/news/space?from=/tech/page", (), set()),
        ("", ("Entertainment & Arts", "Local"), {"entertainment"}),
        ("http://[broken", (), set()),
    ],
)
def test_publisher_sections_come_from_folders_and_categories(url, categories, sections):
    assert publisher_sections(Document("", "", url, categories)) == sections
