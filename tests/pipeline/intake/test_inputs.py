import gzip
import json
from datetime import UTC
from io import BytesIO

import pytest
from PIL import Image
from warcio import StatusAndHeaders, WARCWriter

from crawler import Article
from crawler.records import PictureFile
from pipeline.intake import jsonl
from pipeline.intake.jsonl import Refusals
from pipeline.intake.records import Identified
from pipeline.intake.saved import read_saved, saved_files
from pipeline.runtime.workers import Workers
from tests.support.news import demo_records

LINE = {"url": "https://post.example/dam", "title": "Dam opens", "text": "The café opened."}
GOOD = json.dumps(LINE).encode()


def read(path, content=None):
    if content is not None:
        path.write_bytes(content)
    items = read_saved(path, UTC, Workers(), Refusals())
    return [getattr(item, "article", item) for item in items]


def jpeg():
    file = BytesIO()
    Image.effect_mandelbrot((640, 400), (-2, -1, 1, 1), 50).convert("RGB").save(file, "JPEG")
    return file.getvalue()


def page(url):
    story = demo_records()[0]
    paragraphs = "".join(f"<p>{line}</p>" for line in story["text"].splitlines())
    return f"""<html><head><meta charset="utf-8"><link rel="canonical" href="{url}">
        <meta property="article:published_time" content="{story["published"]}"></head>
        <body><article><h1>The dam opens at last</h1><figure><img src="/dam.jpg">
        <figcaption>The dam at dawn.</figcaption></figure>{paragraphs}</article>""".encode()


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + GOOD + b"\r\n",
        b"\n  \n" + GOOD + b"\n\n",
        gzip.compress(GOOD),
        b"Articles of Tuesday\n" + GOOD,
        json.dumps({key.upper(): value for key, value in LINE.items()}).encode(),
        json.dumps(LINE | {"extra": 1, "published": "", "images": None}).encode(),
        b"\r" + GOOD + b"\r",
        json.dumps([LINE], indent=2).encode(),
        json.dumps(LINE | {"title": "\x1b[32mDam\xa0opens\x1b[0m\0\u200b\uffff"}).encode(),
    ],
    ids=["windows", "gaps", "gzip", "title", "capitals", "nulls", "cr", "array", "controls"],
)
def test_a_file_as_people_save_it_gives_the_clean_result(tmp_path, content):
    clean = Article(LINE["url"], "post.example", "Dam opens", None, "The café opened.")
    assert read(tmp_path / "in.jsonl", content) == [clean]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{nope", "not JSON"),
        (b"[1]", "not a JSON object"),
        (b'{"title": "x"}', "url is missing"),
        (b'{"url": "javascript:alert(1)", "title": "x"}', "url"),
        (b'{"url": "https://a.example/"}', "no title, text or html"),
        (b'{"url": "https://a.example/", "title": "\\u200b", "text": "..."}', "no title, text"),
        (b'{"url": "https://a.example/", "title": "x", "published": "01/02/2026"}', "01/02/2026"),
        (b'{"title": "caf\xe9"}', "UTF-8"),
        pytest.param(b"[" * 100_000, "nested", id="deep"),
        pytest.param(b" " * 300_000 + b"1", "over", id="long"),
    ],
)
def test_a_bad_line_is_named_and_skipped(tmp_path, caplog, monkeypatch, line, cause):
    monkeypatch.setattr(jsonl, "MAX_LINE_BYTES", 200_000)
    assert len(read(tmp_path / "in.jsonl", b"\n".join([GOOD, line, GOOD]))) == 2
    (message,) = caplog.messages
    assert "in.jsonl, line 2" in message
    assert cause in message


def test_a_cut_gzip_file_gives_what_it_has(tmp_path, caplog):
    assert len(read(tmp_path / "in.gz", gzip.compress((GOOD + b"\n") * 3)[:-6])) == 3
    assert "damaged" in caplog.text


def test_pictures_come_only_from_the_inputs_folder(tmp_path, caplog):
    folder = tmp_path / "input"
    folder.mkdir()
    for path in (folder / "in.jpg", tmp_path / "out.jpg"):
        path.write_bytes(jpeg())
    (folder / "link.jpg").symlink_to(tmp_path / "out.jpg")
    paths = ["in.jpg", "../out.jpg", "link.jpg", str(tmp_path / "out.jpg")]
    line = LINE | {"images": [{"path": path, "caption": path} for path in paths]}
    article, file = read(folder / "in.jsonl", json.dumps(line).encode())
    assert [(p.url, p.caption) for p in article.pictures] == [(file.url, "in.jpg")]
    assert caplog.text.count("outside the input's folder") == 3


def test_saved_pages_are_found_in_a_folder(tmp_path):
    (tmp_path / "Dam.HTML").write_bytes(page(LINE["url"]))
    (tmp_path / "notes.txt").write_text("not input")
    (path,) = saved_files([tmp_path])
    assert [(a.url, a.title) for a in read(path)] == [(LINE["url"], "The dam opens at last")]


def test_a_warc_gives_articles_and_their_pictures(tmp_path):
    picture = "https://post.example/dam.jpg"
    bodies = [(LINE["url"], "text/html", page(LINE["url"])), (picture, "image/jpeg", jpeg())]
    with (tmp_path / "in.warc.gz").open("wb") as file:
        writer = WARCWriter(file)
        for url, kind, body in bodies:
            head = StatusAndHeaders("200 OK", [("Content-Type", kind)], "HTTP/1.1")
            writer.write_record(
                writer.create_warc_record(url, "response", BytesIO(body), http_headers=head)
            )
    article, file = read(tmp_path / "in.warc.gz")
    assert isinstance(file, PictureFile)
    assert [(p.url, p.caption) for p in article.pictures] == [(file.url, "The dam at dawn.")]


def test_an_id_that_json_cannot_repeat_makes_a_bad_line(tmp_path):
    path, refusals = tmp_path / "in.jsonl", Refusals()
    path.write_text('{"id": NaN}\n{"id": ["\\ud800"]}\n{"id": null}')
    assert [record.id for record in jsonl.read_records(path, Identified, refusals)] == [None]
    assert refusals.counts == {"bad line": 2}
