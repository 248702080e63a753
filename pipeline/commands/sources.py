"""`sources`."""

import typer

app = typer.Typer(help="Add, list and check sources.", no_args_is_help=True, rich_markup_mode=None)
