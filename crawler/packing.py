"""HTTP's content codings. Unlike Scrapy's and warcio's, a body that is cut short is an error."""

import sys
import zlib
from collections.abc import Callable
from typing import Any

CODINGS = "gzip, deflate, br, zstd"
GZIP_MAGIC, ZSTD_MAGIC = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
MAX_MEMBERS = 1000


class PackingError(ValueError):
    """The packed body is damaged or cut short."""


class UnpackedTooLargeError(PackingError):
    pass


def unpack(body: bytes, codings: str, limit: int) -> bytes:
    """Undo a Content-Encoding. Proxies and archivers often unpack a body and leave the header."""
    for coding in reversed(codings.lower().split(",")):
        if body and (undo := UNPACKERS.get(coding.strip())):
            try:
                body = undo(body, limit)
            except UnpackedTooLargeError:
                raise
            except Exception as error:  # Each library has its own.
                if not body.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", b"{", b"\xff\xd8")):
                    raise PackingError(f"its {coding.strip()} data is damaged or cut") from error
    return body


def _checked(data: bytes, is_whole: bool, limit: int) -> bytes:
    if len(data) > limit:
        raise UnpackedTooLargeError(f"it unpacks to more than {limit >> 20} MiB")
    if not is_whole:
        raise EOFError
    return data


def _members(body: bytes, limit: int, magic: bytes, start: Callable[[], Any]) -> bytes:
    """gzip and zstd may come in several members, and servers append stray bytes."""
    if not body.startswith(magic):
        return body
    data = b""
    for _ in range(MAX_MEMBERS):
        stream = start()
        data = _checked(data + stream.decompress(body, limit + 1 - len(data)), stream.eof, limit)
        if not (body := stream.unused_data).startswith(magic):
            return data
    raise EOFError


def _gzip(body: bytes, limit: int) -> bytes:
    return _members(body, limit, GZIP_MAGIC, lambda: zlib.decompressobj(31))


def _zstd(body: bytes, limit: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return _members(body, limit, ZSTD_MAGIC, zstd.ZstdDecompressor)


def _deflate(body: bytes, limit: int) -> bytes:
    has_header = body[0] & 15 == 8 and int.from_bytes(body[:2]) % 31 == 0  # Some servers omit it.
    stream = zlib.decompressobj(15 if has_header else -15)
    return _checked(stream.decompress(body, limit + 1), stream.eof, limit)


def _brotli(body: bytes, limit: int) -> bytes:
    import brotli

    stream = brotli.Decompressor()
    return _checked(
        stream.process(body, output_buffer_limit=limit + 1), stream.is_finished(), limit
    )


UNPACKERS = {"gzip": _gzip, "x-gzip": _gzip, "deflate": _deflate, "br": _brotli, "zstd": _zstd}
