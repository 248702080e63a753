import json
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image

from categorize.pictures import PictureInput, PictureLabeller, PictureLabels
from categorize.pictures.colour import colour_features
from pipeline.recipes.pictures import NEVER_SHOWN, Guess, threshold

RESCUE = "Rescue workers and firefighters search for survivors after an earthquake."


@pytest.fixture(scope="module")
def label(models):
    labeller = PictureLabeller.load()
    return lambda *parts: labeller.label([PictureInput(*parts)], models.embed)[0]


def test_a_clear_caption_outranks_its_article_and_is_shown(label):
    labels = label(RESCUE, None, "politics")
    assert (labels.shown["event"], labels.shown["scene"]) == ("disaster", "workers_responding")
    assert PictureLabels(**json.loads(json.dumps(asdict(labels)))) == labels


@pytest.mark.parametrize("caption", [None, "", " \n"])
def test_a_picture_without_a_caption_takes_its_articles_event(label, caption):
    assert label(caption, None, "disaster").shown == {"event": "disaster"}


def test_without_evidence_all_is_guessed_and_nothing_shown(label):
    labels = label(None, None)
    assert labels.shown == {}
    assert (labels.event, set(labels.scenes)) == ("other", {"disaster", "politics"})


def test_sky_above_grass_is_outdoors(label):
    pixels = np.random.default_rng(0).integers((20, 70, 10), (90, 190, 60), (96, 96, 3), np.uint8)
    pixels[:48] = (120, 170, 235)
    assert label(None, Image.fromarray(pixels)).shown["setting"] == "outdoor"


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "CMYK", "I;16"])
@pytest.mark.parametrize("size", [(1, 1), (900, 2)])
def test_any_mode_and_shape_gives_a_full_row(mode, size):
    expected = colour_features(Image.new("RGB", (50, 50)))
    assert colour_features(Image.new(mode, size)).shape == expected.shape


def test_the_threshold_stops_where_accuracy_falls_short():
    sure = [Guess("photos", 0.9, True)] * 20
    unsure = [Guess("photos", 0.9 - step / 100, False) for step in range(1, 10)]
    assert threshold(sure + unsure) == pytest.approx(0.88)
    assert threshold(sure[:5]) == NEVER_SHOWN
