"""The command line. Commands import their work when they run, so that help is instant."""

import errno
import io
import sys
from typing import Annotated

import typer

from pipeline.commands import editions, night, sources, stages, teaching
from pipeline.runtime import NightdeskError, printable, start_logging

ADVICE = {
    errno.ENOSPC: " Free some space and run again.",
    errno.EACCES: " Give this user access to it, or name another place.",
}


def _app(description: str | None = None) -> typer.Typer:
    return typer.Typer(
        help=description,
        no_args_is_help=bool(description),
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


app = _app("A nightly news digest from the sites you choose. Try: nightdesk run --demo")
for command in night.COMMANDS + editions.COMMANDS + teaching.COMMANDS + stages.COMMANDS:
    app.command()(command)
app.add_typer(sources.app, name="sources")

run_app = _app()
run_app.command()(night.run)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"nightdesk {version('nightdesk')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


def call(command_line: typer.Typer) -> None:
    """An error that the owner can mend ends it with a message, and not a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Cron's locale may be ASCII.
    start_logging()
    try:
        command_line()
    except NightdeskError as error:
        _fail(str(error), error.exit_status)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}.{ADVICE.get(error.errno or 0, '')}", 1)


def _fail(message: str, status: int) -> None:
    print(f"Error: {printable(message)}", file=sys.stderr)
    sys.exit(status)
