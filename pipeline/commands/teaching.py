"""`serve`, `review` and `train`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.commands.options import ConfigFile, DataFolder, OutputFolder, beside
from pipeline.runtime import DATA_FOLDER, OUTPUT_FOLDER, UsageError, counted, find_config, printable


def serve(
    suggestions: Annotated[
        bool, Option("--suggestions", help="Show each article's labels, with a form.")
    ] = False,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes a free one.")] = 8000,
    config_file: ConfigFile = None,
    output: OutputFolder = None,
    data: DataFolder = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="0.0.0.0 shares the site on the home network.")
    ] = "127.0.0.1",
) -> None:
    """Show the site on this machine or the home network.

    Example: nightdesk serve --suggestions
    """
    from pipeline.teaching import addresses_of, open_server

    find_config(config_file)
    data = data or beside(config_file, DATA_FOLDER)
    output = output or beside(config_file, OUTPUT_FOLDER)
    with open_server(output, port, data if suggestions else None, host) as server:
        print(f"Serving {' and '.join(addresses_of(server))} until Ctrl-C.", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def review(config_file: ConfigFile = None, data: DataFolder = None) -> None:
    """Accept, delete or postpone each suggested label.

    Example: nightdesk review
    """
    from pipeline.teaching import review_suggestions

    find_config(config_file)
    review_suggestions(data or beside(config_file, DATA_FOLDER))


def train(
    examples: Annotated[
        list[Path] | None,
        Argument(metavar="EXAMPLES", help="A folder of texts, CSV or JSON Lines."),
    ] = None,
    topic: Annotated[
        str | None, Option(metavar="NAME", help="Learn a topic of your own from EXAMPLES.")
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Remove the topic of --topic.")] = False,
    undo: Annotated[bool, Option("--undo", help="Take back the last training.")] = False,
    config_file: ConfigFile = None,
    data: DataFolder = None,
) -> None:
    """Learn from accepted suggestions, or learn a new topic.

    Example: nightdesk train --topic cycling examples.csv
    """
    if undo and (topic or examples or remove):
        raise UsageError("--undo takes back the last training, whichever it was: give it alone.")
    if topic is None and (examples or remove):
        raise UsageError("Name the topic, as in: nightdesk train --topic cycling examples.csv")
    if topic is not None and bool(examples) == remove:
        raise UsageError("--topic needs either its examples or --remove.")
    config, data = find_config(config_file), data or beside(config_file, DATA_FOLDER)

    from pipeline.storage import open_lessons
    from pipeline.teaching import (
        Change,
        add_topic,
        fold_in_accepted,
        read_examples,
        remove_topic,
        run_training,
        topic_named,
        undo_training,
    )

    change: Change = undo_training if undo else fold_in_accepted
    if topic is not None:
        with open_lessons(data) as store:
            name = topic_named(topic, store.topics())
        change = partial(remove_topic, name.lower())
        if examples:
            change = partial(add_topic, name, read_examples(examples, name.lower()))
    elif not undo:
        with open_lessons(data) as store:
            if not store.accepted():
                waiting = counted(len(store.waiting()), "suggestion")
                print(f"Nothing new to learn from. `nightdesk review` has {waiting} to accept.")
                return
    for line in run_training(config, data, change):
        print(printable(line), flush=True)


COMMANDS: tuple[Callable[..., None], ...] = (serve, review, train)
