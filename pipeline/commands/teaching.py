"""`serve`, `review` and `train`."""

from collections.abc import Callable

COMMANDS: tuple[Callable[..., None], ...] = ()
