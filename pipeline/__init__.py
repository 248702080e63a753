"""Runs the night: commands, configuration, archive, stories, edition and site."""

__all__: list[str] = []
