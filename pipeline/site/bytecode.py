"""Keeps compiled templates in the user's cache, as Python keeps compiled modules."""

from contextlib import suppress

from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket
from platformdirs import user_cache_path


class CompiledTemplates(FileSystemBytecodeCache):
    """A cache that cannot be used costs only time."""

    def __init__(self, version: str) -> None:
        self._folder = user_cache_path("nightdesk") / "templates"
        self._version = version
        super().__init__(str(self._folder))

    def get_source_checksum(self, source: str) -> str:
        # Jinja applies filters to constants as it compiles, and ours depend on the configuration.
        return super().get_source_checksum(self._version + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # A damaged file can raise anything, and is written anew.
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
