"""One night from start to end, and its report."""

from pipeline.night.report import Outcome, closing_report
from pipeline.night.runner import open_night

__all__ = ["Outcome", "closing_report", "open_night"]
