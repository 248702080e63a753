"""Papers in other languages. These tests share the multilingual embedder, a 480 MB download."""

import logging

import pytest

from categorize import Document
from categorize.articles import MeaningLabeller
from pipeline.analysis import Models, fit_topic, standalone_analyzer, with_languages
from pipeline.analysis.labels import document_of
from pipeline.demo import NIGHTS, demo_nights, newsroom
from pipeline.night import open_night
from pipeline.runtime import Config, UsageError
from pipeline.storage import Example
from tests.support.commands import json_lines
from tests.support.news import article, record

GERMAN = newsroom.articles("de")


def test_the_german_demo_is_crawled_labelled_and_told_in_german(tmp_path):
    [night] = demo_nights(Config(), NIGHTS[0], tmp_path, tmp_path / "site", 1, "de")
    stories = {story.section: story for story in night.edition.stories}
    assert {name: len(story.articles) for name, story in stories.items()} == {
        "world": 2,
        "scitech": 2,
        "finance": 2,
    }
    assert "Mosambik" in stories["world"].gist
    assert "flood" in stories["world"].topics
    assert "64" in " ".join(sentence.text for sentence in stories["world"].summary)
    texts = "\n".join(written.text for written in GERMAN)
    for story in stories.values():
        assert story.summary
        assert all(each.text in texts and not each.text[-2].isdigit() for each in story.summary)
    assert [photo.labels for photo in night.edition.pictures] == [{}] * 5
    assert '<html lang="de">' in night.page.read_text()


def test_the_demo_names_its_languages(tmp_path):
    with pytest.raises(UsageError, match="news in en and de"):
        next(demo_nights(Config(), None, tmp_path, tmp_path / "site", 1, "fr"))


@pytest.mark.parametrize(("length", "quoted"), [(None, "de"), (90, "en")])
def test_one_event_is_one_story_in_the_first_language_with_a_sentence(tmp_path, length, quoted):
    def first_two(articles, story):
        return [record(one) for one in articles if one.story == story][:2]

    lines = [
        *first_two(newsroom.articles(), "moon-landing"),
        *(one | {"text": one["text"][:length]} for one in first_two(GERMAN, "moon-landing")),
        *first_two(GERMAN, "shipyard-cuts"),
    ]
    (saved := tmp_path / "news.jsonl").write_text(json_lines(lines))
    with open_night(Config(language=["de", "en"]), tmp_path, tmp_path / "site", 1) as runner:
        edition = runner.saved_night([saved], NIGHTS[0]).edition
    moon, shipyard = sorted(edition.stories, key=lambda story: -len(story.articles))
    assert sorted(one.language for one in moon.articles) == ["de", "de", "en", "en"]
    assert {one.language for one in shipyard.articles} == {"de"}
    assert {moon.articles[each.article].language for each in moon.summary} == {quoted}
    assert "Sonde" in moon.headline
    page = (tmp_path / "site" / moon.path).read_text()
    assert (f'<span lang="en">{moon.summary[0].text[:20]}' in page) == (quoted == "en")
    assert ("auf Englisch" in page) == (quoted == "en")


def test_the_owners_topic_is_not_learned_from_stop_words():
    examples = [Example(one.title, one.text, True) for one in GERMAN if "flood" in one.story]
    with standalone_analyzer(language="de") as analyzer:
        lessons, _ = fit_topic(analyzer, "Fluten", examples, [])
    [(profile, _)] = lessons.kinds
    assert "mosambik" in profile.words
    assert {"der", "und", "nach"}.isdisjoint(profile.words)


def test_a_language_with_no_row_is_named_once(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("pipeline"), "propagate", True)
    with standalone_analyzer(language="de,it"):
        [line] = caplog.messages
    assert '"it" is not supported' in line


def test_weights_refuse_another_embedder():
    with pytest.raises(ValueError, match=r"was trained on .*multilingual"):
        MeaningLabeller(Models().embedder).label([Document("Damm", "")], Models().embed)


def test_a_desk_or_a_label_is_read_in_its_language():
    column = article("https://blatt.example/Economía/x", title="Opinión: El dólar no espera")
    [read] = with_languages([column], ["es"])
    assert document_of(read).categories == ("business", "opinion")
