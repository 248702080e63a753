"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from pipeline.runtime import country_code, language_codes, printable


def _checked_language(text: str | None) -> str | None:
    try:
        return None if text is None else ",".join(language_codes(text))
    except ValueError:
        raise BadParameter(f"{text!r} is not a two-letter code. Write it as de or de,en") from None


def _checked_country(text: str | None) -> str | None:
    try:
        return None if text is None else country_code(text)
    except ValueError as error:
        raise BadParameter(printable(str(error))) from None


ConfigFile = Annotated[
    Path | None,
    Option("--config", metavar="FILE", help="The configuration.  [default: nightdesk.toml]"),
]
DataFolder = Annotated[
    Path | None,
    Option("--data", metavar="DIR", help="Holds the archive.  [default: .nightdesk]"),
]
HomeCode = Annotated[
    str | None,
    Option(
        "--home",
        metavar="CODE",
        callback=_checked_country,
        help="Your country, such as GB.  [default: as configured, or US]",
    ),
]
LanguageCodes = Annotated[
    str | None,
    Option(
        "--language",
        metavar="CODE",
        callback=_checked_language,
        help="Such as de, or de,en for both.  [default: as configured, or en]",
    ),
]
OutputFolder = Annotated[
    Path | None,
    Option("--output", metavar="DIR", help="Holds the site.  [default: output]"),
]
WorkerCount = Annotated[
    int | None,
    Option(
        "--workers",
        min=1,
        max=256,
        metavar="N",
        help="Processes to use.  [default: as work, cores and memory allow]",
    ),
]
SchedulerAddress = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Use the workers of this Dask scheduler."),
]


def beside(config: Path | None, name: str) -> Path:
    """A default folder: beside the named configuration, else in the working folder."""
    return config.parent / name if config else Path(name)
