import numpy as np

from pipeline.analysis import Models
from pipeline.analysis.readings import Readings

OLD, NEW = "Mayor Ada Quill closed the harbour on Monday.", "The ferries stayed in port."


def test_only_what_is_new_reaches_the_models(monkeypatch):
    models, asked = Models(), []
    first = Readings(models)
    first.parse([OLD]), first.embed([OLD])
    docs, vectors = models.parse([NEW, OLD]), models.embed([NEW, OLD])

    def spying(real):
        return lambda self, texts, *rest: asked.extend(texts) or real(self, texts, *rest)

    for name in ("parse", "embed"):
        monkeypatch.setattr(Models, name, spying(getattr(Models, name)))
    second = Readings(models, [first.packed()])
    assert [doc.to_json() for doc in second.parse([NEW, OLD])] == [doc.to_json() for doc in docs]
    assert np.array_equal(second.embed([NEW, OLD]), vectors)
    assert asked == [NEW, NEW]
    assert Readings(models, [second.packed()]).packed() == Readings(models).packed()
