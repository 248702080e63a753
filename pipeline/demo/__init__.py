"""A small web of invented news, served on loopback for the real crawler to read."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from crawler.records import Source

__all__ = ["NIGHTS", "serve"]

NIGHTS: tuple[date, date] = (date(2026, 3, 10), date(2026, 3, 11))


@contextmanager
def serve(night: date) -> Iterator[list[Source]]:
    """Serve every outlet as it stood at the end of `night`, and yield them as sources."""
    # Jinja2 and Pillow load only when the demo runs.
    from pipeline.demo.server import serve_outlets

    with serve_outlets(night) as sources:
        yield sources
