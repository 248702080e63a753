"""Managing the sources in `nightdesk.toml`."""
