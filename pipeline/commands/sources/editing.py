"""Adds sources to the configuration file, and leaves all else in it as it was."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

import tomlkit
from filelock import FileLock
from tomlkit.items import Array

from crawler.addresses import clean_url, url_key
from crawler.records import Source
from crawler.text import tidy
from pipeline.runtime import MAX_BYTES, UsageError, load_config, write_atomically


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
        raise UsageError(f'"{typed[:200]}" is not a web address. {example}') from None
    if parts.username:
        raise UsageError(f"The address of {parts.hostname} has a login. nightdesk never logs in")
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
    path = path.resolve() if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        if new := new_among(path, sources):
            _replace(path, _with_sources(path.read_bytes() if path.exists() else b"", new))
    return new


def _with_sources(before: bytes, sources: list[Source]) -> bytes:
    text = before.decode("utf-8-sig").replace("\r\n", "\n")
    document = tomlkit.parse(text)
    tables = [{"name": source.name, "url": source.url} for source in sources]
    if isinstance(inline := document.get("sources"), Array):
        inline.extend(tables)
        text = document.as_string()
    else:
        # At the end: among the others, it could part a comment from the table that it is about.
        added = tomlkit.dumps({"sources": tables})
        text = f"{text.rstrip()}\n\n{added}" if text.strip() else added
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    return mark + text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()


def _replace(path: Path, data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise UsageError(f"With these sources {path} would pass 1 MB. It was left as it is.")
    write_atomically(path, data)
