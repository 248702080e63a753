import numpy as np
import pytest

from pipeline.runtime import NightdeskError
from pipeline.stories.events import FEATURES, Model
from pipeline.stories.events.model import ANGLE_ALLOWANCE, LARGE


def test_size_beyond_what_the_network_learned_gains_only_the_allowance():
    model = Model({}, np.full((len(FEATURES) + 1, 1), 0.1), np.ones(2))
    pairs = np.zeros((2, len(FEATURES)))
    pairs[:, list(FEATURES).index("smaller size")] = np.log(4)
    pairs[:, list(FEATURES).index("larger size")] = np.log([LARGE, 5000])
    large, huge = model.judge(pairs)
    assert huge - large == pytest.approx(ANGLE_ALLOWANCE)


def test_weights_of_another_format_are_refused(tmp_path):
    np.savez(tmp_path / "weights.npz", format=1)
    with pytest.raises(NightdeskError, match="has format 1"):
        Model.load(tmp_path / "weights.npz")
