"""What delivery needs of the site's templates."""

from typing import Protocol

from pipeline.runtime import Config


class Renderer(Protocol):
    config: Config

    def render(self, template: str, path: str, **context: object) -> tuple[str, bytes]: ...

    def phrase(self, name: str, **context: object) -> str:
        """A line of `delivery/phrases.txt`, as plain text."""
