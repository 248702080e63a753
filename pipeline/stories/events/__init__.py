"""The machinery of clustering. It needs SciPy, so `clustering` imports it late."""

from pipeline.stories.events.evidence import FEATURES, Evidence, evidence_of
from pipeline.stories.events.fitting import fit
from pipeline.stories.events.linkage import Judge, link
from pipeline.stories.events.model import Model
from pipeline.stories.events.terms import stems

__all__ = ["FEATURES", "Evidence", "Judge", "Model", "evidence_of", "fit", "link", "stems"]
