import gzip
from io import BytesIO

import brotli
import pytest
from PIL import Image, ImageCms, ImageOps
from warcio import StatusAndHeaders, WARCWriter

from crawler.extraction.thumbnails import PictureError, copy_picture
from crawler.extraction.warc import read_warc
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


def test_a_cut_to_another_shape_has_the_same_fingerprint():
    file = BytesIO()
    ImageOps.fit(Image.open(BytesIO(photo())), (640, 360)).save(file, "WEBP")
    whole, cut = (int(copy_picture(URL, d).fingerprint, 16) for d in (photo(), file.getvalue()))
    assert (whole ^ cut).bit_count() <= 4


@pytest.mark.parametrize(
    ("mode", "colour", "grey"),
    [("RGBA", (0, 0, 0, 0), 255), ("LA", (0, 0), 255), ("I;16", 0x8000, 128), ("1", 0, 0)],
)
def test_transparency_and_depth_are_flattened(mode, colour, grey):
    file = BytesIO()
    Image.new(mode, (300, 200), colour).save(file, "PNG")
    copy = Image.open(BytesIO(copy_picture(URL, file.getvalue()).jpeg))
    assert copy.getpixel((9, 9)) == (grey,) * 3


def test_too_many_pixels_are_refused_by_the_header_alone():
    file = BytesIO()
    Image.new("1", (8000, 8000)).save(file, "PNG")
    with pytest.raises(PictureError, match="too large"):
        copy_picture(URL, file.getvalue()[:100])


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


def warc(*bodies, more=()):
    file = BytesIO()
    writer = WARCWriter(file, gzip=False)
    for body in bodies:
        http = StatusAndHeaders(
            "200 OK", [("Content-Type", "text/html"), *more], protocol="HTTP/1.1"
        )
        writer.write_record(
            writer.create_warc_record(URL, "response", BytesIO(body), len(body), http_headers=http)
        )
    return file.getvalue()


def test_a_warc_that_was_gzipped_whole_reads_the_same(tmp_path):
    path = tmp_path / "night.warc.gz"
    path.write_bytes(gzip.compress(warc(b"<p>Dam", b"<p>Weir")))
    assert [body for *_, body in read_warc(path)] == [b"<p>Dam", b"<p>Weir"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_warc_that_is_cut_short_gives_whole_pages_or_a_message(tmp_path, pack):
    path, page = tmp_path / "night.warc", b"<p>The dam opened on Monday."
    whole, messages = pack(warc(page, page)), 0
    for length in range(1, len(whole), 7):
        path.write_bytes(whole[:length])
        try:
            assert all(body == page for *_, body in read_warc(path))
        except ValueError as error:
            messages += "damaged or missing" in str(error)
    assert messages > len(whole) / 7 / 2


def test_a_warc_body_in_brotli_is_unpacked_and_a_cut_one_is_named(tmp_path):
    path, packed = tmp_path / "night.warc", brotli.compress(b"<p>The dam opened on Monday.")
    path.write_bytes(warc(packed[:-4], packed, more=[("Content-Encoding", "br")]))
    cut, whole = (body for *_, body in read_warc(path))
    assert (str(cut), whole) == ("its br data is damaged or cut", b"<p>The dam opened on Monday.")


def test_a_colour_profile_is_converted():
    """This one has its red and blue the other way round."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for profile, colour in [(swapped, (0, 0, 200)), (srgb, (200, 0, 0)), (b"junk", (200, 0, 0))]:
        file = BytesIO()
        Image.new("RGB", (300, 200), (200, 0, 0)).save(file, "JPEG", icc_profile=profile)
        copy = Image.open(BytesIO(copy_picture(URL, file.getvalue()).jpeg))
        assert copy.getpixel((9, 9)) == pytest.approx(colour, abs=6)
