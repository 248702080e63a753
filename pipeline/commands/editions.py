"""`send` and `remove-edition`."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from typer import Argument

from pipeline.commands.options import ConfigFile, DataFolder, OutputFolder, beside
from pipeline.runtime import DATA_FOLDER, OUTPUT_FOLDER, find_config


def remove_edition(
    date: Annotated[datetime, Argument(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD")],
    config_file: ConfigFile = None,
    output: OutputFolder = None,
    data: DataFolder = None,
) -> None:
    """Take one edition out of the archive and the site.

    Example: nightdesk remove-edition 2027-03-10
    """
    config = find_config(config_file)
    data = data or beside(config_file, DATA_FOLDER)
    output = output or beside(config_file, OUTPUT_FOLDER)

    from pipeline.night import open_upkeep

    with open_upkeep(config, data, output) as upkeep:
        upkeep.remove(date.date())
    print(*upkeep.remarks, f"Removed the edition of {date:%Y-%m-%d}.", sep="\n")


COMMANDS: tuple[Callable[..., None], ...] = (remove_edition,)
