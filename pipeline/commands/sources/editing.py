"""Adds and removes sources in the configuration file, and leaves all else in it as it was."""

import codecs
import re
import tomllib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import tomlkit
from filelock import FileLock
from tomlkit.items import Array

from crawler.addresses import clean_url, url_key
from crawler.records import Source
from crawler.text import tidy
from pipeline.runtime import (
    MAX_BYTES,
    UsageError,
    hosts_only,
    load_config,
    parse_config,
    write_atomically,
)

_TABLE = re.compile(r"(?m)^(?=[ \t]*\[)")
_SOURCE = re.compile(r"""\s*\[\[\s*["']?sources["']?\s*\]\]""")


def address(typed: str) -> str:
    """The address that was meant by `post.example`, `feed://…` or `<https://…>`."""
    url = re.sub(r"(?i)^feed:(?:(?=http)|//)", "", tidy(typed).strip("<>\"'“”"))
    if not re.match(r"(?i)[a-z][a-z+-]*:(?!\d+(/|$))", url):
        url = f"https://{url.removeprefix('//')}"
    try:
        clean_url(url)
        parts = urlsplit(url)
        if parts.port == 0 or not re.search(r"[.:]|^localhost$", parts.netloc):
            raise ValueError(url)
    except ValueError:
        example = "Write it as https://post.example/feed"
        raise UsageError(f'"{hosts_only(typed)[:200]}" is not a web address. {example}') from None
    return url


def host_name(url: str) -> str:
    return re.sub(r"^(www|feeds?|rss)\.(?=.+\.)", "", urlsplit(url).hostname or url)


def sources_in(path: Path) -> list[Source]:
    return [Source(table.name, table.url) for table in dict.fromkeys(load_config(path).sources)]


def new_among(path: Path, sources: Iterable[Source]) -> list[Source]:
    """Those that the file lacks, each once, however their addresses are spelt."""
    by_key = {url_key(source.url): source for source in (sources_in(path) if path.exists() else ())}
    return [each for each in sources if by_key.setdefault(url_key(each.url), each) is each]


def add_sources(path: Path, sources: Iterable[Source]) -> list[Source]:
    """Add all that are new, or none. The file is made if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _lock(path):
        if new := new_among(path, sources):
            _rewrite(path, lambda text: _with_sources(text, new))
    return new


def remove_sources(path: Path, typed: Iterable[str]) -> list[Source]:
    """Remove those with these addresses, names or hosts, or none if one is unknown."""
    load_config(path)  # A missing file is named before its folder is asked for a lock.
    with _lock(path):
        sources = [Source(table.name, table.url) for table in load_config(path).sources]
        gone = {source for one in typed for source in _called(one, sources, path)}
        _rewrite(path, lambda text: _without_sources(text, [one in gone for one in sources]))
    return [source for source in dict.fromkeys(sources) if source in gone]


def _called(typed: str, sources: list[Source], path: Path) -> list[Source]:
    name = tidy(typed).casefold()
    found = [source for source in sources if source.name.casefold() == name]
    with suppress(UsageError):  # It is no address.
        url = address(typed)
        found = found or [source for source in sources if url_key(source.url) == url_key(url)]
        if not found and not urlsplit(url).path.strip("/"):
            found = [source for source in sources if host_name(source.url) == host_name(url)]
    if not found:
        raise UsageError(
            f'{path} has no source with the name or address "{typed[:200]}", and was left as it '
            "is. To see them, run: nightdesk sources list"
        )
    return found


def _with_sources(text: str, sources: list[Source]) -> str:
    document = tomlkit.parse(text)
    tables = [{"name": source.name, "url": source.url} for source in sources]
    if isinstance(inline := document.get("sources"), Array):
        inline.extend(tables)
        return document.as_string()
    # At the end: among the others, it could part a comment from the table that it is about.
    added = tomlkit.dumps({"sources": tables})
    return f"{text.rstrip()}\n\n{added}" if text.strip() else added


def _without_sources(text: str, gone: list[bool]) -> str:
    document = tomlkit.parse(text)
    if isinstance(inline := document["sources"], Array):
        for row in reversed([row for row, goes in enumerate(gone) if goes]):
            del inline[row]
        return document.as_string()
    # By lines, since tomlkit would take the comments about the next table with this one.
    tables, goes = _TABLE.split(text), iter(gone)
    for row, table in enumerate(tables):
        if _SOURCE.match(table) and next(goes):
            lines = table.splitlines(keepends=True)
            last = max(at for at, line in enumerate(lines) if line.strip()[:1] not in "#")
            tables[row] = "".join(lines[last + 1 :]).lstrip("\n")
    return "".join(tables)


def _lock(path: Path) -> FileLock:
    real = path.resolve()
    return FileLock(real.with_name(f".{real.name}.lock"))


def _rewrite(path: Path, edit: Callable[[str], str]) -> None:
    """The file keeps its byte order mark and line ends, and stays a valid configuration."""
    before = path.read_bytes() if path.exists() else b""
    text = edit(before.decode("utf-8-sig").replace("\r\n", "\n"))
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    data = mark + text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()
    if len(data) > MAX_BYTES:
        raise UsageError(f"With these sources {path} would pass 1 MB. It was left as it is.")
    try:
        parse_config(tomllib.loads(text), path)
    except UsageError as error:
        raise UsageError(
            f"{path} was left as it is, since the change would give:\n{error}"
        ) from None
    write_atomically(path.resolve(), data)
