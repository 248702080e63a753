"""Saved responses from a WARC file."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crawler.packing import GZIP_MAGIC, PackingError, unpack

MAX_BYTES = 20 * 2**20
_DAMAGED = "it is not a WARC file, or the rest of it is damaged or missing"


def read_warc(path: Path) -> Iterator[tuple[str, str, bytes | PackingError]]:
    """Yield the address, media type and unpacked body of each 200 response of up to 20 MiB.

    A body that cannot be unpacked gives the error in its place.
    Raises ValueError at the point where the file stops being a WARC.
    """
    from warcio.archiveiterator import ArchiveIterator
    from warcio.exceptions import ArchiveLoadFailed

    with path.open("rb") as file:
        # warcio unpacks a file that was gzipped record by record, but not one gzipped whole.
        stream = gzip.open(file) if file.peek(2)[:2] == GZIP_MAGIC else file  # noqa: SIM115
        try:
            records = ArchiveIterator(stream)
            for record in records:
                yield from _response(record)
            # warcio takes a sudden end for the end.
            if stream.read(1) or records.offset < stream.tell():
                raise ValueError(_DAMAGED)
        # AttributeError is warcio's answer to a response without an address.
        except (ArchiveLoadFailed, AttributeError, EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise ValueError(_DAMAGED) from error


def _response(record: Any) -> Iterator[tuple[str, str, bytes | PackingError]]:
    headers = record.http_headers
    if record.rec_type != "response" or not headers or headers.get_statuscode() != "200":
        return
    codings = headers.get_header("Content-Encoding", "")
    headers.remove_header("Content-Encoding")  # warcio would pass brotli and zstd on as they are.
    body = record.content_stream().read(MAX_BYTES + 1)
    if len(body) > MAX_BYTES:
        return
    record.raw_stream.read(MAX_BYTES)
    if record.raw_stream.limit:  # The file ends before the record does.
        raise ValueError(_DAMAGED)
    try:
        body = unpack(body, codings, MAX_BYTES)
    except PackingError as error:
        body = error
    media_type = headers.get_header("Content-Type", "").partition(";")[0]
    yield record.rec_headers.get_header("WARC-Target-URI"), media_type.strip().lower(), body
