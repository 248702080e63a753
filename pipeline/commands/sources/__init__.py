"""Managing the sources in `nightdesk.toml`."""

from pipeline.commands.sources.commands import app

__all__ = ["app"]
