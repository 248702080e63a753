"""What an owner stored in any format opens whole. The files in `format-*/` never change."""

import gzip
import json
import shutil
import sqlite3
import tomllib
import zlib
from contextlib import closing
from datetime import date, time
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pydantic_core import to_jsonable_python

from pipeline.night.recovery import SPARES, restore_editions
from pipeline.night.runner import open_night
from pipeline.runtime import Config, load_config
from pipeline.site.publishing import MANIFEST
from pipeline.storage.archive import open_archive
from pipeline.storage.lessons import open_lessons
from tests.support.commands import json_lines
from tests.support.lessons import BEES
from tests.support.sites import broken_links

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
DAY, NEXT_DAY = date(2026, 3, 10), date(2026, 3, 11)


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def kept(request):
    return request.param


@pytest.fixture
def data(kept, tmp_path):
    return shutil.copytree(kept, tmp_path / "data")


def stored_rows(kept, query):
    with closing(sqlite3.connect(f"{(kept / 'archive.sqlite').as_uri()}?immutable=1")) as db:
        rows = db.execute(query).fetchall()
    assert rows
    return rows


def assert_holds(opened, stored):
    """A later release may add keys, and may drop or change none."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_holds(opened[key], value)
    elif isinstance(stored, list):
        for pair in zip(opened, stored, strict=True):
            assert_holds(*pair)
    else:
        assert opened == stored


def test_the_configuration_keeps_every_value(kept):
    path = kept / "nightdesk.toml"
    stored = tomllib.loads(path.read_text(encoding="utf-8"))
    stored["schedule"]["times"] = [time(4, 30), time(18)]
    paths = {"site": ["templates"], "crawl": ["certificates"]}
    for table, keys in (paths | {"models": ["parser", "embedder", "vision_folder"]}).items():
        stored[table] |= {key: kept / stored[table][key] for key in keys if key in stored[table]}
    config = load_config(path)
    assert config.timezone.key == stored.pop("timezone")
    assert_holds(config.model_dump(by_alias=True), stored)


def test_the_archive_keeps_every_article_picture_visit_and_edition(kept, data):
    with open_archive(data) as archive:
        for (text,) in stored_rows(kept, "SELECT article FROM articles"):
            stored = json.loads(text)
            assert_holds(to_jsonable_python(archive.articles.at(stored["url"])), stored)
        for (url,) in stored_rows(kept, "SELECT url FROM picture_addresses"):
            picture = archive.pictures.at(url)
            size = Image.open(BytesIO(archive.pictures.jpeg(picture.id))).size
            assert size == (picture.width, picture.height)
        for key, notes in stored_rows(kept, "SELECT key, notes FROM visits"):
            assert_holds(archive.visits.at(key).notes, json.loads(notes))
        [(edition,)] = stored_rows(kept, "SELECT edition FROM editions")
        opened = json.loads(archive.editions.of(DAY).to_json())
        assert_holds(opened, json.loads(zlib.decompress(edition)))


def test_an_edition_is_read_back_from_the_sites_spare(tmp_path):
    spares = tmp_path / "output" / SPARES
    spares.mkdir(parents=True)
    spare = Path(shutil.copy(FORMATS[1] / f"{DAY}.json.gz", spares))
    with open_archive(tmp_path / "data") as archive:
        assert restore_editions(archive, spares.parent) == ([DAY], [])
        opened = json.loads(archive.editions.of(DAY).to_json())
    assert_holds(opened, json.loads(gzip.decompress(spare.read_bytes())))


def test_the_teaching_keeps_its_suggestions_and_examples(data):
    with open_lessons(data) as store:
        [waiting], [trained] = store.waiting().values(), store.trained().values()
        topic, corrections = store.in_force()
        assert (topic.topic, corrections.topic) == ("bees", None)
        assert [example.title for example in store.examples(topic)] == [b.title for b in BEES[:9]]
    for suggestion in (waiting, trained):
        assert suggestion.shown.section != suggestion.wanted.section == "sports"
        assert len(suggestion.document.text.split()) > 100


def test_the_next_night_keeps_its_addresses_and_what_it_was_taught(kept, data, tmp_path):
    site, news = tmp_path / "output", tmp_path / "night.jsonl"
    site.mkdir()
    shutil.copy(kept / "manifest.json", site / MANIFEST)
    (site / "index.html").write_text("Only the manifest allows a night to replace this page.")
    line = {"url": "https://post.example/bees", "title": BEES[10].title, "text": BEES[10].text}
    news.write_text(json_lines([line]))
    with open_lessons(data) as store:
        [corrected] = store.trained().values()
    # A correction outranks the section that its article's source has.
    config = Config(sources=[{"name": corrected.source, "url": line["url"], "section": "World"}])
    with open_night(config, data, site, 1) as runner:
        before = runner.archive.editions.of(DAY)
        after = runner.saved_night([news], NEXT_DAY).edition

    listings = {listing.id: listing for listing in after.listings()}
    assert listings[corrected.article].section == "sports"
    assert [one.url for one in listings.values() if "bees" in one.topics] == [line["url"]]
    assert [one.url for one in listings.values() if one.new] == [line["url"]]
    assert all((site / story.path).is_file() for story in before.stories)
    assert broken_links(site) == []
