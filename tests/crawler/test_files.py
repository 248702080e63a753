import gzip
from io import BytesIO

import pytest
from PIL import Image
from warcio import StatusAndHeaders, WARCWriter

from crawler import PictureError, copy_picture, read_warc
from tests.crawler.samples import photo

URL = "https://post.example/dam"


def test_a_copy_is_small_and_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    copy = copy_picture(URL, photo((1600, 1200), exif=exif))
    assert Image.open(BytesIO(copy.jpeg)).size == (copy.width, copy.height) == (960, 1280)


def test_sizes_of_one_photo_have_close_fingerprints():
    files = photo(), photo((600, 400)), photo(seed=1)
    large, small, other = (int(copy_picture(URL, data).fingerprint, 16) for data in files)
    assert (large ^ small).bit_count() <= 4 < 16 <= (large ^ other).bit_count()


@pytest.mark.parametrize(
    ("data", "reason"),
    [(photo()[:900], "unreadable"), (photo((32, 32)), "small"), (photo((900, 120)), "banner")],
    ids=range(3),
)
def test_refused_pictures(data, reason):
    with pytest.raises(PictureError, match=reason):
        copy_picture(URL, data)


def test_a_warc_gives_its_good_responses_unpacked(tmp_path):
    path = tmp_path / "night.warc.gz"
    headers = [("Content-Type", "text/html; charset=utf-8"), ("Content-Encoding", "gzip")]
    body = gzip.compress(b"<p>Dam")
    with path.open("wb") as file:
        writer = WARCWriter(file)
        for status in ("404 Not Found", "200 OK"):
            http = StatusAndHeaders(status, headers, protocol="HTTP/1.1")
            writer.write_record(
                writer.create_warc_record(
                    URL, "response", BytesIO(body), len(body), http_headers=http
                )
            )
    assert list(read_warc(path)) == [(URL, "text/html", b"<p>Dam")]
