"""Saved responses from a WARC file."""

from collections.abc import Iterator
from pathlib import Path

MAX_BYTES = 20 * 2**20


def read_warc(path: Path) -> Iterator[tuple[str, str, bytes]]:
    """Yield the address, media type and unpacked body of each 200 response of up to 20 MiB.

    Raises ValueError at the point where the file stops being a WARC.
    """
    from warcio.archiveiterator import ArchiveIterator
    from warcio.exceptions import ArchiveLoadFailed

    with path.open("rb") as file:
        try:
            for record in ArchiveIterator(file):
                headers = record.http_headers
                if (
                    record.rec_type != "response"
                    or not headers
                    or headers.get_statuscode() != "200"
                ):
                    continue
                media_type = headers.get_header("Content-Type", "").partition(";")[0]
                body = record.content_stream().read(MAX_BYTES + 1)
                if len(body) <= MAX_BYTES:
                    url = record.rec_headers.get_header("WARC-Target-URI")
                    yield url, media_type.strip().lower(), body
        except ArchiveLoadFailed as error:
            raise ValueError(f"{path} is not a WARC file, or is damaged") from error
