"""Runs the night: commands, configuration, archive, stories, edition and site."""

import os

# onnxruntime reads this on import, and nothing else stops its telemetry. Every process of ours,
# workers too, comes through here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__: list[str] = []
