"""Runs the night: commands, configuration, archive, stories, edition and site."""

import atexit
import gc
import os

# onnxruntime reads this on import, and nothing else stops its telemetry. Every process of ours,
# workers too, comes through here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# The libraries and a night's records are millions of objects that live to the end. By default the
# collector goes over them again and again, and once more at exit.
gc.set_threshold(20_000)
atexit.register(gc.freeze)

__all__: list[str] = []
