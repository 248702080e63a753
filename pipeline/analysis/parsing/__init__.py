"""spaCy's pipelines, made quick at a sentence or two at a time. The parses are spaCy's own.

Importing this imports spaCy.
"""

from pipeline.analysis.parsing.parser import Parser

__all__ = ["Parser"]
