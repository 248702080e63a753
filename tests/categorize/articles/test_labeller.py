import json
import subprocess
import sys
from dataclasses import asdict

import pytest

from categorize import EVENTS, SECTIONS, Document, Labeller, Labels
from categorize.articles.prefix import gist_prefix
from categorize.records.documents import opening

FLOOD = (
    "Floods swamp towns in {0}",
    "Rivers burst their banks in {0}, and thousands fled the water.",
)
NEWS = [
    (*(part.format("Kentucky") for part in FLOOD), "us", "FLOOD DISASTER"),
    (*(part.format("Malawi") for part in FLOOD), "world", "FLOOD DISASTER"),
    ("Man jailed for murder", "A judge in Leeds sentenced him over a stabbing.", "world", "CRIME"),
    ("Shares slide", "The retailer's profit fell and investors sold.", "finance", "BUSINESS"),
    ("Late goal wins cup", "The striker scored twice in the final.", "sports", "SPORTS"),
    ("Probe reaches Saturn", "The spacecraft entered orbit, NASA said.", "scitech", "SPACE"),
    ("Singer tops chart", "Her new album and tour delight fans.", "entertainment", "ENTERTAINMENT"),
]


@pytest.fixture(scope="module")
def labeller():
    return Labeller.load()


@pytest.mark.parametrize(("title", "text", "section", "prefix"), NEWS)
def test_plain_news_gets_its_section_and_prefix(labeller, models, title, text, section, prefix):
    [labels] = labeller.label([Document(title, text)], models.embed)
    assert (labels.section, gist_prefix(labels)) == (section, prefix)


def test_labels_do_not_depend_on_the_batch_and_only_openings_are_embedded(labeller, models):
    documents, asked = [Document(title, text) for title, text, *_ in NEWS], []

    def embed(texts):
        asked.extend(texts)
        return models.embed(texts)

    together = labeller.label(documents, embed)
    assert asked == [opening(document.title, document.text) for document in documents]
    [alone] = labeller.label(documents[:1], models.embed)
    assert alone.probabilities["topics"] == pytest.approx(
        together[0].probabilities["topics"], abs=2e-4
    )


def test_the_publishers_desk_counts_but_clear_text_wins(labeller, models):
    vague, clear = ("A new season begins", ""), NEWS[4][:2]
    documents = [Document(*vague), Document(*vague, "", ("Film",)), Document(*clear, "", ("Film",))]
    plain, filed, misfiled = labeller.label(documents, models.embed)
    before, after = (labels.probabilities["section"] for labels in (plain, filed))
    assert after["entertainment"] > before["entertainment"]
    assert misfiled.section == "sports"


@pytest.mark.parametrize("text", ["", "\x00 ☃ 洪水", "word " * 100_000], ids=len)
def test_any_text_gets_whole_labels_that_survive_json(labeller, models, text):
    [labels] = labeller.label([Document("", text)], models.embed)
    assert Labels(**json.loads(json.dumps(asdict(labels), allow_nan=False))) == labels
    for kind, names in (("section", SECTIONS), ("event", EVENTS)):
        assert tuple(labels.probabilities[kind]) == names
        assert sum(labels.probabilities[kind].values()) == pytest.approx(1, abs=1e-3)


def test_no_documents_give_no_labels(labeller, models):
    assert labeller.label([], models.embed) == []


def test_importing_loads_no_heavy_library_and_the_weights_are_small(labeller):
    code = (
        "import sys, categorize.articles, categorize.owner, categorize.pictures, "
        "categorize.records, categorize.weights; categorize.Labeller.load(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sklearn", "scipy", "spacy"} & set(modules)
    assert labeller.path.stat().st_size < 10_000_000


def test_labelling_articles_and_pictures_needs_no_scikit_learn():
    code = """import sys, numpy, categorize, categorize.pictures
categorize.Labeller.load().label([categorize.Document("Dam", "")], lambda _: numpy.ones((1, 384)))
categorize.pictures.shipped_picture_labeller(categorize.Labeller.embedder)
print(*sys.modules)"""
    assert "sklearn" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
