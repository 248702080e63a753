import gzip
import sys
import zlib

import brotli
import pytest

from crawler.packing import PackingError, UnpackedTooLargeError, unpack

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PAGE = b"<p>" + b" ".join(b"gate %d" % n for n in range(500))
PACKERS = [
    ("gzip", gzip.compress),
    ("deflate", zlib.compress),
    ("deflate", lambda data: zlib.compress(data, wbits=-15)),
    ("br", lambda data: brotli.compress(data, quality=1)),
    ("ZSTD", zstd.compress),
    ("gzip, br", lambda data: brotli.compress(gzip.compress(data), quality=1)),
]


@pytest.mark.parametrize(("coding", "pack"), PACKERS)
def test_a_body_is_whole_or_an_error(coding, pack):
    packed = pack(PAGE)
    assert unpack(packed, coding, len(PAGE)) == unpack(PAGE, coding, len(PAGE)) == PAGE
    for length in range(5, len(packed), 97):
        with pytest.raises(PackingError, match="cut"):
            unpack(packed[:length], coding, len(PAGE))
    with pytest.raises(UnpackedTooLargeError):
        unpack(pack(PAGE * 400), coding, 2**20)


def test_members_are_joined_and_stray_bytes_left():
    assert unpack(gzip.compress(PAGE) * 2 + b"\n", "gzip", 2**20) == PAGE * 2
