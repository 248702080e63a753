"""The owner's folder of templates."""

import re

import pytest

from pipeline.night.runner import open_night
from pipeline.runtime.config import Config
from pipeline.runtime.errors import UsageError
from tests.support.sites import edition, page_of, published, snapshot, story, texts

FOOTER = '{% extends "nightdesk/base.html" %}\n{% block footer %}<p>Café news</p>{% endblock %}'


def site_with(folder, files):
    (folder / "theme").mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / "theme" / name).write_bytes(content)
    return published(folder, [edition([story("a")])], Config(site={"templates": folder / "theme"}))


def test_a_template_extends_the_one_it_replaces_and_an_edit_shows(tmp_path):
    site = site_with(tmp_path, {"base.html": FOOTER.replace("\n", "\r\n").encode("utf-8-sig")})
    assert (site / "index.html").read_bytes().startswith(b"<!doctype html>")
    assert texts(page_of(site, "index.html"), "//footer") == ["Café news"]
    site_with(tmp_path, {"base.html": FOOTER.replace("Café", "Late").encode()})
    assert texts(page_of(site, "stories/a/index.html"), "//footer") == ["Late news"]


def test_styles_and_pictures_are_published_and_other_files_are_not(tmp_path):
    files = {"custom.css": b"p {}", "icon.svg": b"<svg/>", "logo.png": b"png"}
    site = site_with(tmp_path, files | {"notes.txt": b"private"})
    assert files.items() <= snapshot(site).items()
    assert not (site / "notes.txt").exists()
    assert page_of(site, "index.html").xpath("//link[@rel='stylesheet']/@href")[-1] == "custom.css"


@pytest.mark.parametrize(
    ("third_line", "cause"),
    [
        (b"{% endfor %}", "endfor"),
        (b"{{ story.title }}", "no attribute 'title'"),
        (b"{{ story | shout }}", "No filter named 'shout'"),
        (b"{% include 'gone.html' %}", "there is no template gone.html"),
        (b"{{ 1 // 0 }}", "by zero"),
        (b"caf\xe9", "not UTF-8"),
    ],
)
def test_a_broken_template_is_named_with_its_line_and_the_site_stays(tmp_path, third_line, cause):
    before = snapshot(site_with(tmp_path, {}))
    place = re.escape(f"{tmp_path / 'theme' / 'story.html'}, line 3: ")
    with pytest.raises(UsageError, match=f"^{place}.*{cause}"):
        site_with(tmp_path, {"story.html": b"<p>\n<p>\n" + third_line})
    assert snapshot(tmp_path / "site") == before


def test_a_missing_folder_is_refused_before_the_night_starts(tmp_path):
    config = Config(site={"templates": tmp_path / "gone"})
    with (
        pytest.raises(UsageError, match=r"site\.templates: .*gone is not a folder"),
        open_night(config, tmp_path / "data", tmp_path / "site", 1),
    ):
        pass
