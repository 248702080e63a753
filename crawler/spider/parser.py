"""Parses what was fetched, off the event loop and under a watchdog."""

import asyncio
import faulthandler
import os
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from crawler.extraction import PictureError
from crawler.listings import FeedError
from crawler.spider.failures import FetchError

Result = TypeVar("Result")
READ_SECONDS = 60.0
ADVICE = "If this lasts, give another feed of the site"


class ParserThread:
    """A file that crashes or hangs a parser ends the process, which is started anew without it.

    `announce` tells the parent which address is being parsed. `fatal` ended earlier processes.
    """

    def __init__(self, announce: Callable[[str], None], fatal: Collection[str]) -> None:
        self._announce = announce
        self._fatal = fatal
        self._thread = ThreadPoolExecutor(1)
        self._silence = Path(os.devnull).open("w")  # noqa: SIM115

    async def read(self, url: str, parse: Callable[[], Result]) -> Result:
        if url in self._fatal:
            raise FetchError(f"could not be read in {READ_SECONDS:g} seconds", ADVICE)
        return await asyncio.wrap_future(self._thread.submit(self._watched, url, parse))

    def _watched(self, url: str, parse: Callable[[], Result]) -> Result:
        self._announce(url)
        # This timer needs no interpreter lock, so it also ends a parser that is stuck in C.
        faulthandler.dump_traceback_later(READ_SECONDS, exit=True, file=self._silence)
        try:
            return parse()
        except (FeedError, PictureError):
            raise
        except Exception as error:
            raise FetchError(f"could not be read ({type(error).__name__})", ADVICE) from error
        finally:
            faulthandler.cancel_dump_traceback_later()
            self._announce("")
