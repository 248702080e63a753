"""The installed commands. They import the rest as they run, so that Ctrl-C is always quiet."""

import os
import sys

INTERRUPTED = 130


def main() -> None:
    _enter(only_run=False)


def run_pipeline() -> None:
    _enter(only_run=True)


def _enter(*, only_run: bool) -> None:
    # The matrices are small: threads would only add CPU time. --workers is the way to more cores.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    try:
        from pipeline.commands import cli

        cli.call(cli.run_app if only_run else cli.app)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
