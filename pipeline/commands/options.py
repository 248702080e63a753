"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

ConfigFile = Annotated[
    Path | None,
    Option("--config", metavar="FILE", help="The configuration.  [default: nightdesk.toml]"),
]
DataFolder = Annotated[
    Path | None,
    Option(
        "--data",
        metavar="DIR",
        help="Holds archive and training.  [default: .nightdesk]",
    ),
]
OutputFolder = Annotated[
    Path | None,
    Option("--output", metavar="DIR", help="Holds the site.  [default: output]"),
]
WorkerCount = Annotated[
    int, Option("--workers", min=1, max=256, metavar="N", help="Processes to use.")
]
SchedulerAddress = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Use the workers of this Dask scheduler."),
]


def beside(config: Path | None, name: str) -> Path:
    """A default folder: beside the named configuration, else in the working folder."""
    return config.parent / name if config else Path(name)
