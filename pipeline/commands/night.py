"""`run`, `schedule` and `init`."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.commands.alerts import failure_mailed
from pipeline.commands.options import (
    ConfigFile,
    DataFolder,
    HomeCode,
    LanguageCodes,
    OutputFolder,
    SchedulerAddress,
    WorkerCount,
    beside,
)
from pipeline.runtime import (
    CONFIG_FILE,
    DATA_FOLDER,
    OUTPUT_FOLDER,
    Config,
    UsageError,
    find_config,
    language_codes,
    load_config,
    salvaged_config,
)


def run(
    more: Annotated[list[Path] | None, Argument(metavar="PATH", hidden=True)] = None,
    demo: Annotated[bool, Option("--demo", help="Crawl a fictional web on this machine.")] = False,
    saved: Annotated[
        list[Path] | None,
        Option("--from", metavar="PATH...", help="Read JSON Lines, HTML or WARC; do not crawl."),
    ] = None,
    date: Annotated[
        datetime | None,
        Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The day of the edition."),
    ] = None,
    config_file: ConfigFile = None,
    output: OutputFolder = None,
    data: DataFolder = None,
    workers: WorkerCount = None,
    scheduler: SchedulerAddress = None,
    language: LanguageCodes = None,
) -> None:
    """Run one night: crawl the sources, and publish the edition.

    Example: nightdesk run --from articles.jsonl --output site
    """
    if more and not saved:
        raise UsageError(f"To read {more[0]}, put --from before it.")
    if demo and saved:
        raise UsageError("--demo is fiction and --from is news: choose one.")
    if scheduler and workers and workers > 1:
        raise UsageError("--scheduler brings its own workers: leave out --workers.")
    path = config_file or Path(CONFIG_FILE)
    with failure_mailed(Config() if demo else salvaged_config(path)):
        config = find_config(config_file) if demo or saved else _with_sources(path)
    if language:
        config = config.model_copy(update={"language": language})
    data = data or beside(config_file, DATA_FOLDER)
    output = output or beside(config_file, OUTPUT_FOLDER)
    day = date.date() if date else None

    from crawler.records import Source
    from pipeline.intake import saved_files
    from pipeline.night import closing_report, open_night

    if demo:
        from pipeline.demo import demo_nights

        for outcome in demo_nights(
            config, day, data, output, scheduler or workers, language or "en"
        ):
            print(closing_report(outcome), flush=True)
        return
    inputs = saved_files([*(saved or ()), *(more or ())])
    sources = [Source(source.name, source.url) for source in dict.fromkeys(config.sources)]
    with failure_mailed(config), open_night(config, data, output, scheduler or workers) as runner:
        outcome = runner.saved_night(inputs, day) if saved else runner.crawl_night(sources, day)
    print(closing_report(outcome))


def schedule(
    config_file: ConfigFile = None,
    output: OutputFolder = None,
    data: DataFolder = None,
    workers: WorkerCount = None,
    scheduler: SchedulerAddress = None,
) -> None:
    """Run a night at each configured time, until stopped.

    Example: nightdesk schedule --config news/nightdesk.toml
    """
    path = config_file or Path(CONFIG_FILE)
    config = _with_sources(path)
    data = data or beside(config_file, DATA_FOLDER)
    output = output or beside(config_file, OUTPUT_FOLDER)

    from pipeline.commands.schedule.service import Service

    options = {
        "config": path,
        "output": output,
        "data": data,
        "workers": workers,
        "scheduler": scheduler,
    }
    arguments = [f"--{name}={value}" for name, value in options.items() if value]
    Service(config, data, output, arguments, path).serve()


def _with_sources(path: Path) -> Config:
    config = load_config(path)
    if not config.sources:
        raise UsageError(f"{path}: sources is missing. Add [[sources]] with a name and a url.")
    return config


def init(
    config_file: ConfigFile = None, home: HomeCode = None, language: LanguageCodes = None
) -> None:
    """Write a starter nightdesk.toml for your country.

    Example: nightdesk init --home GB
    """
    from pipeline.commands.starter import starter_for

    path = config_file or Path(CONFIG_FILE)
    if path.exists():
        raise UsageError(f"{path} exists and was left as it is. Name a new file with --config.")
    starter = starter_for(home, language_codes(language) if language else ())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(starter.text(), encoding="utf-8")
    print(
        f"Wrote {path}: home {starter.home}, language {','.join(starter.languages)}, "
        f"time zone {starter.timezone}, {len(starter.feeds)} feeds."
    )
    if not starter.has_home_feeds:
        print("None of them is from your country. Add yours with: nightdesk sources add URL")
    print("Look it over, then run: nightdesk run")


COMMANDS: tuple[Callable[..., None], ...] = (run, init, schedule)
