import pytest

from categorize import Document
from categorize.articles import at_home
from categorize.articles.home import outlet_country
from categorize.records.labels import labels_from

PLACELESS = "A man was charged on Tuesday after a fire at a school."


def labels(us=0.1, world=0.6, sports=0.3):
    sections = {"us": us, "world": world, "sports": sports}
    return labels_from({"section": sections, "topics": {}, "event": {"other": 1.0}})


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("NHS waiting lists grow again, Labour admits.", "GB"),
        ("Queensland police closed the highway.", "AU"),
        ("Matatu drivers strike in Kisumu.", "KE"),
        ("Storm closes schools in Dunedin and Invercargill.", "NZ"),
        ("Bayern streitet über den Haushalt.", "DE"),
        ("Floods reach Victoria, British Columbia.", "CA"),
    ],
)
def test_news_is_at_home_in_one_country_and_abroad_in_the_others(text, country):
    homes = ("GB", "AU", "KE", "NZ", "DE", "CA")
    sections = {home: at_home(Document("", text), labels(), home).section for home in homes}
    assert sections == dict.fromkeys(homes, "world") | {country: "home"}


@pytest.mark.parametrize(
    ("url", "categories", "section"),
    [
        ("https://post.co.uk/a", (), "home"),
        ("https://post.com.au/a", (), "world"),
        ("https://post.co.uk/world/a", (), "world"),
        ("https://post.example/a", ("US news",), "world"),
        ("https://post.example/uk-news/a", (), "home"),
    ],
)
def test_the_outlet_and_its_desk_place_news_that_names_no_place(url, categories, section):
    assert at_home(Document("", PLACELESS, url, categories), labels(), "GB").section == section


def test_a_subject_keeps_its_section_and_the_chances_their_sum():
    found = at_home(Document("", "Leeds win in London."), labels(0.1, 0.1, 0.8), "GB")
    assert found.section == "sports"
    assert set(found.probabilities["section"]) == {"home", "world", "sports"}
    assert sum(found.probabilities["section"].values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("url", ["", "http://[broken", "https://post.io/", "http://127.0.0.10:80/"])
def test_an_address_may_tell_no_country(url):
    assert outlet_country(url) is None
