import numpy as np
import pytest

from categorize import Document, Labeller
from categorize.articles.kind_views import declared_kinds
from categorize.articles.kinds import KindModel
from categorize.records import KINDS
from recipes.kinds import fit_kinds

PIECES = {
    "news": Document(
        "Three killed as ferry sinks off Tolvara",
        "Three people died when a ferry sank off Tolvara on Tuesday, the coastguard said. Police "
        "said that 40 others had been rescued, and that the captain was arrested.",
    ),
    "analysis": Document(
        "What to know about the Tolvara ferry inquiry, and what happens next",
        "The inquiry into the sinking opens this week. Here is what it could mean for the "
        "government, and why the ferry's owners are under pressure.",
    ),
    "opinion": Document(
        "The Harbour Lights review – a tender, overlong drama",
        "Ann Lee's debut film is beautifully acted, but its plot drifts and the ending is a mess.",
    ),
    "live": Document("Rovers 3-1 Tolvara: cup final – as it happened", "Okafor scored twice."),
    "feature": Document(
        "‘I never thought I would sing again’: Ann Lee on fame, grief and her childhood",
        "The singer talks about her life on the road, her mother and the years that she lost.",
    ),
    "service": Document(
        "The best headphone deals today: save 40% in the weekend sale",
        "You can get our favourite pair for $59.99, down from $99.99, with free shipping.",
    ),
}


@pytest.fixture(scope="module")
def kinds_of(models):
    labeller = Labeller.load()
    return lambda *documents: [one.kind for one in labeller.label(documents, models.embed)]


def test_each_kind_is_known_by_its_words_and_by_its_title_alone(kinds_of):
    assert kinds_of(*PIECES.values()) == list(PIECES)
    assert kinds_of(*(Document(piece.title, "") for piece in PIECES.values())) == list(PIECES)


def test_what_the_page_declares_outweighs_a_plain_text(kinds_of):
    plain = "Tolvara's ferries are too old", "The fleet was built forty years ago."
    marked = Document(*plain, opinion=True), Document(*plain, live=True)
    assert kinds_of(*marked) == ["opinion", "live"]
    assert kinds_of(Document(*plain))[0] not in ("opinion", "live")


@pytest.mark.parametrize(
    ("fields", "kinds"),
    [
        ({"title": "Editorial: Open the dam"}, {"opinion"}),
        ({"title": "Open the dam | Opinion"}, {"opinion"}),
        ({"url": "https://post.example/opinion/2026/dam"}, {"opinion"}),
        ({"categories": ("Comment",)}, {"opinion"}),
        ({"title": "The Latest: Dam opens"}, {"live"}),
        ({"title": "Dam opening, as it happened"}, {"live"}),
        ({"url": "https://post.example/world/live/2026/dam"}, {"live"}),
        ({"title": "Analysis: The dam's cost"}, {"analysis"}),
        ({"title": "Court's opinion lets villagers live by the dam"}, set()),
        ({"url": "https://post.example/news/opinion"}, set()),
        ({"url": "http://[broken/dam"}, set()),
    ],
)
def test_a_publisher_declares_a_kind(fields, kinds):
    assert declared_kinds(Document(**{"title": "Dam opens", "text": ""} | fields)) == kinds


def test_a_model_of_any_embedder_is_stored_whole_and_skips_one_publishers_words(tmp_path):
    documents = [*PIECES.values()] * 3 + [Document("Gazetteer", "")]
    publishers = [*np.repeat(["a", "b", "c"], len(PIECES)), "a"]
    vectors = np.random.default_rng(0).normal(0, 0.1, (len(documents), 5))
    fitted = fit_kinds(documents, vectors, [*PIECES] * 3 + ["news"], publishers)
    fitted.write(tmp_path / "kinds.npz", "noise")
    found = KindModel.read(tmp_path / "kinds.npz", "noise").probabilities(documents, vectors)
    assert found == pytest.approx(fitted.probabilities(documents, vectors), abs=0.01)
    assert [KINDS[best] for best in found.argmax(axis=1)[: len(PIECES)]] == list(PIECES)
    assert "ferry" in fitted.vocabulary["title"]
    assert "gazetteer" not in fitted.vocabulary["title"]
