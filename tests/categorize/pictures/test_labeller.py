import json
import random
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import sparse

from categorize.estimators.rules import NO_RULE, Rules
from categorize.pictures import captions, grammar, shipped_picture_labeller
from categorize.pictures.colour import colour_features, is_flat
from categorize.pictures.judge import Vote, Votes
from categorize.pictures.records import KINDS, PictureInput, PictureLabels
from pipeline.site.browser import LABEL_NAMES

RESCUE = "Rescue workers and firefighters search for survivors after an earthquake."


@pytest.fixture(scope="module")
def labeller(models):
    return shipped_picture_labeller(models.embedder)


@pytest.fixture(scope="module")
def label(labeller, models):
    return lambda *parts: labeller.label([PictureInput(*parts)], models.embed, models.parse)[0]


def meadow():
    pixels = np.random.default_rng(0).integers((20, 70, 10), (90, 190, 60), (96, 96, 3), np.uint8)
    pixels[:32] = (120, 170, 235)
    return Image.fromarray(pixels)


def test_a_clear_caption_outranks_its_article_and_is_shown(label):
    labels = label(RESCUE, None, "politics", True)
    assert (labels.shown["event"], labels.shown["scene"]) == ("disaster", "workers_responding")
    assert PictureLabels(**json.loads(json.dumps(asdict(labels)))) == labels


def test_the_subject_decides_between_captions_with_the_same_words(label):
    carrying = label("Rescuers carry an injured woman from her flooded home.", None)
    waiting = label("An injured woman waits for rescuers in her flooded home.", None)
    assert carrying.scenes["disaster"] == "workers_responding"
    assert waiting.scenes["disaster"] == "affected_people"


@pytest.mark.parametrize("caption", [None, "", " \n", "IMG_2041.jpg", "Image", "1 / 12"])
def test_a_picture_without_a_caption_takes_its_articles_event(label, caption):
    assert label(caption, None, "disaster", True).shown == {"event": "disaster"}


def test_an_articles_unsure_event_is_the_guess_but_is_not_shown(label):
    labels = label(None, None, "crime", False)
    assert (labels.event, labels.shown) == ("crime", {})


def test_without_evidence_all_is_guessed_and_nothing_shown(label):
    labels = label(None, None)
    assert labels.shown == {}
    assert (labels.event, set(labels.scenes)) == ("other", {"disaster", "politics"})


def test_colour_decides_the_setting_where_the_caption_does_not(label):
    assert label(None, meadow()).setting == "outdoor"
    assert label("Helen Marsh talks with a friend.", None).setting == "indoor"
    assert label("Helen Marsh talks with a friend.", meadow()).setting == "outdoor"


def test_a_pictures_labels_do_not_depend_on_its_batch(labeller, label, models):
    parts = [(None, meadow()), (RESCUE, None), (None, None), ("A senator speaks.", meadow())]
    together = labeller.label(
        [PictureInput(*fields) for fields in parts], models.embed, models.parse
    )
    assert together == [label(*fields) for fields in parts]
    assert labeller.label([], models.embed, models.parse) == []


def test_any_text_is_labelled(label):
    chance = random.Random(7)
    pieces = [
        "FILE - ",
        "In this ",
        "photo",
        ", ",
        "left",
        "(R)",
        ". ",
        "A ",
        "洪水",
        "\x00",
        "<b>",
    ]
    for _ in range(20):
        text = "".join(chance.choices(pieces, k=chance.choice([2, 5, 5000])))
        assert label(text, None).setting in ("indoor", "outdoor")


@pytest.mark.parametrize(
    ("caption", "sentence"),
    [
        ("FILE - Sen. J. Quill waves in the U.S. Capitol. She won.", "Sen. J. Quill waves in the U.S. Capitol."),  # noqa: E501
        ("In this May 3, 2021, file photo, a dam bursts. Two died.", "a dam bursts."),
        ("In this photo released by the army, troops\nrest", "troops rest"),
        ("In this town, photo shops thrive.", "In this town, photo shops thrive."),
        ("FILE -", "FILE -"),
    ],
)  # fmt: skip
def test_the_first_sentence_drops_provenance_and_background(caption, sentence):
    assert captions.first_sentence(caption) == sentence


@pytest.mark.parametrize(
    ("sentence", "subject", "verb"),
    [
        ("Philippine rescuers carry a fire victim.", "rescuers", "carry"),
        ("A fire victim is carried by rescuers.", "victim", "carried"),
        ("Minister Ada Quill, left, meets with Tom Reyl (R), May 3, 2021.", "Quill", "meets"),
        ("President Tom Reyl waves to his supporters during a meeting.", "Reyl", "waves"),
    ],
)
def test_the_main_subject_and_verb_are_found(models, sentence, subject, verb):
    [doc] = models.parse([captions.without_asides(sentence)])
    assert [token.text for token in grammar.subject_and_verb(doc)] == [subject, verb]


def test_a_rule_needs_many_captions_of_one_class_and_no_rule_against_it():
    # Words: only in class 0, only in class 1, in both, and rare.
    words = sparse.csr_array([[1, 0, 1, 0]] * 20 + [[0, 1, 1, 0]] * 19 + [[0, 1, 1, 1]])
    rules = Rules(15, 0.97).fit(words, np.repeat([0, 1], 20))
    assert rules.words_.tolist() == [0, 1]
    new = sparse.csr_array([[0, 1, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1]])
    assert rules.verdicts(new)[0].tolist() == [1, NO_RULE, NO_RULE]


def test_votes_add_their_log_odds_and_one_without_its_view_abstains():
    vote, one = Vote(np.array([[0.0, 1.5]]), np.zeros(2)), np.ones((1, 1))
    votes = Votes(("no", "yes"), {"words": vote, "colour": vote})
    assert votes.decision_function({"words": one}).tolist() == [[0, 1.5]]
    assert votes.decision_function({"words": one, "colour": one}).tolist() == [[0, 3]]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "CMYK", "I;16"])
@pytest.mark.parametrize("size", [(1, 1), (900, 2)])
def test_any_mode_and_shape_gives_a_full_row(mode, size):
    row = colour_features(Image.new(mode, size))
    assert row.shape == colour_features(meadow()).shape
    assert np.isfinite(row).all()


def test_a_logo_is_flat_and_a_landscape_is_not():
    logo = Image.new("RGB", (600, 315), "navy")
    ImageDraw.Draw(logo).text((90, 110), "The Post", "white", font_size=90)
    assert (is_flat(logo), is_flat(meadow())) == (True, False)


def test_every_class_of_the_shipped_weights_has_a_name_on_the_site(labeller):
    classes = {kind: set(labeller.judges[kind].votes.classes_) for kind in KINDS}
    classes["scene"] = classes.pop("disaster") | classes.pop("politics")
    assert classes == {kind: set(LABEL_NAMES[kind]) for kind in LABEL_NAMES.keys() - {"section"}}


@pytest.mark.parametrize(("sign", "setting"), [(-1, "indoor"), (1, "outdoor")])
def test_an_embedding_decides_in_place_of_the_colours(labeller, label, sign, setting):
    outdoors = labeller.judges["setting, vision"].votes.members["vision"].coefficients[:, 1]
    embedding = sign * 20 * outdoors / (outdoors @ outdoors)
    assert label(None, meadow(), None, False, embedding).shown["setting"] == setting
