import pytest

from pipeline.analysis import digest_stories, digests, standalone_analyzer
from pipeline.runtime import NightdeskError


def test_weights_of_another_embedder_are_refused(monkeypatch):
    with standalone_analyzer() as analyzer:
        assert digest_stories(analyzer, []) == []
        monkeypatch.setattr(digests, "shipped_embedder", lambda: "another")
        with pytest.raises(NightdeskError, match="trained on another"):
            digest_stories(analyzer, [])
