"""`sources add`, `remove`, `import`, `export`, `list` and `check`."""

import sys
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer
from typer import Argument, Option

from pipeline.commands.options import ConfigFile
from pipeline.runtime import (
    CONFIG_FILE,
    Config,
    NightdeskError,
    UsageError,
    counted,
    keys_in,
    load_config,
    masked,
    printable,
)

app = typer.Typer(
    help="Add, remove, list and check sources.", no_args_is_help=True, rich_markup_mode=None
)


def _say(*lines: str) -> None:
    print(printable("\n".join(lines)), flush=True)


@app.command()
def add(
    url: Annotated[str, Argument(metavar="URL", help="A home page, a feed or a sitemap.")],
    name: Annotated[
        str, Option("--name", metavar="NAME", help="The outlet's name, if not its own.")
    ] = "",
    check: Annotated[bool, Option(help="Try the source, and learn its name.")] = True,
    config_file: ConfigFile = None,
) -> None:
    """Add a source, and say what a night would make of it.

    Example: nightdesk sources add https://post.example/
    """
    from dataclasses import replace

    from crawler.records import Source
    from crawler.text import tidy
    from pipeline.commands.sources import editing, trial

    path = config_file or Path(CONFIG_FILE)
    source = Source(tidy(name), editing.address(url))
    if not editing.new_among(path, [source]):
        _say(f"{masked(source.url)} is already in {path}.")
        return
    config = load_config(path) if path.exists() else Config()
    trials = list(trial.try_sources([source], config)) if check else []
    found = trials[0].name if trials else None
    source = replace(source, name=source.name or found or editing.host_name(source.url))
    editing.add_sources(path, [source])
    _say(f"Added {source.name} to {path}.")
    for each in trials:
        _say(*trial.describe(replace(each, report=replace(each.report, source=source))))
        if not each.report.answered:
            which = "ADDRESS" if keys_in(source.url) else quote(source.url)
            _say(f"If the address was wrong, run: nightdesk sources remove {which}")


@app.command()
def remove(
    sources: Annotated[
        list[str],
        Argument(metavar="SOURCE", help="A feed's address; or a name or host, for all its feeds."),
    ],
    config_file: ConfigFile = None,
) -> None:
    """Remove sources. Their articles stay in the editions that have them.

    Example: nightdesk sources remove https://post.example/feed
    """
    from pipeline.commands.sources.editing import remove_sources

    path = config_file or Path(CONFIG_FILE)
    for source in remove_sources(path, sources):
        _say(f"Removed {source.name} ({masked(source.url)}) from {path}.")


@app.command("import")
def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="OPML, or - for standard input.")],
    config_file: ConfigFile = None,
) -> None:
    """Add the feeds that a feed reader exported. No site is contacted.

    Example: nightdesk sources import subscriptions.opml
    """
    from crawler import FeedError
    from crawler.listings import read_opml
    from crawler.records import Source
    from pipeline.commands.sources import editing
    from pipeline.intake import read_whole

    path, sources = config_file or Path(CONFIG_FILE), []
    try:
        entries = read_opml(read_whole(file))
    except FeedError as error:
        raise NightdeskError(f"{file}: {error}.") from None
    for entry in entries:
        try:
            url = editing.address(entry.url)
            sources.append(Source(entry.title or editing.host_name(url), url))
        except UsageError as error:
            print(printable(f"Skipped {entry.title or 'a feed'}: {error}"), file=sys.stderr)
    if not sources:
        raise NightdeskError(f"{file} lists no feed with a web address in xmlUrl.")
    added = editing.add_sources(path, sources)
    known = f" {len(sources) - len(added):,} already there." * (len(added) < len(sources))
    _say(f"Added {counted(len(added), 'source')} to {path}.{known}")
    if added:
        _say("To see which of them work, run: nightdesk sources check")


@app.command()
def export(config_file: ConfigFile = None) -> None:
    """Write the sources as OPML, to standard output.

    Example: nightdesk sources export > sources.opml
    """
    from crawler.listings import write_opml
    from pipeline.commands.sources.editing import sources_in

    sources = sources_in(config_file or Path(CONFIG_FILE))
    keyed = ", ".join(dict.fromkeys(source.name for source in sources if keys_in(source.url)))
    warning = "Some of these addresses may hold a password or a key. Keep this file private."
    sys.stdout.buffer.write(write_opml(sources, warning if keyed else ""))
    if keyed:
        print(printable(f"{warning} They are those of: {keyed}"), file=sys.stderr)


@app.command("list")
def list_(config_file: ConfigFile = None) -> None:
    """Print each source's name and address.

    Example: nightdesk sources list
    """
    sources = load_config(config_file or Path(CONFIG_FILE)).sources
    width = min(40, max((len(source.name) for source in sources), default=0))
    for source in sources:
        _say(f"{source.name:<{width}}  {masked(source.url)}")
    if not sources:
        print("No sources yet. Add one with: nightdesk sources add URL", file=sys.stderr)


@app.command()
def check(
    words: Annotated[
        list[str] | None,
        Argument(metavar="WORD", help="Only sources with one of these in name or address."),
    ] = None,
    config_file: ConfigFile = None,
) -> None:
    """Try each source, and say what needs attention.

    Nothing is stored. The exit status is 1 if any source needs attention.

    Example: nightdesk sources check post.example
    """
    from pipeline.commands.sources import editing, trial

    path = config_file or Path(CONFIG_FILE)
    sources = [
        source
        for source in editing.sources_in(path)
        if any(
            word.casefold() in f"{source.name} {source.url}".casefold() for word in words or [""]
        )
    ]
    if not sources:
        which = f" with {' or '.join(words)} in its name or address" if words else ""
        raise UsageError(f"{path} has no source{which}. Add one with: nightdesk sources add URL")
    troubled = 0
    for each in trial.try_sources(sources, load_config(path)):
        _say(*trial.describe(each))
        troubled += bool(each.report.advice)
    verdict = f"{counted(troubled, 'needs', 'need')} attention" if troubled else "all is well"
    _say("", f"Checked {counted(len(sources), 'source')}: {verdict}.")
    if troubled:
        raise typer.Exit(1)
