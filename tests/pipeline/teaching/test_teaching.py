"""The owner's loop: serve, suggest, review, train, undo."""

import shutil
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from typer.testing import CliRunner

from pipeline.commands.cli import app
from pipeline.runtime.errors import NightdeskError, UsageError
from pipeline.site.desks import topics_with_pages
from pipeline.storage.lessons import LESSONS_FILE, open_lessons
from pipeline.teaching.server import open_server
from tests.support.browser import axe_violations
from tests.support.commands import json_lines, read_edition
from tests.support.lessons import BEES
from tests.support.news import NOON
from tests.support.web import running

MARKUP = "</li><script>alert(1)</script>\x1b[2J Bees"
ARTICLES = [
    {"id": n, "url": f"https://paper{n}.example/bees", "published": NOON.isoformat()}
    | {"title": MARKUP if n == 0 else one.title, "text": one.text}
    for n, one in enumerate(BEES)
]


def call(folder, *arguments, stdin=""):
    more = ("--output", folder / "output") if arguments[0] == "run" else ()
    words = map(str, (*arguments, *more, "--data", folder / "data"))
    done = CliRunner().invoke(app, list(words), input=stdin, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def night(folder):
    call(folder, "run", "--from", folder / "night.jsonl")
    edition = read_edition(folder / "output")
    listed = [*edition["others"], *(a for story in edition["stories"] for a in story["articles"])]
    return sorted(listed, key=lambda listing: int(listing["url"][13:].partition(".")[0]))


@pytest.fixture(scope="module")
def first_night(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teaching")
    (folder / "night.jsonl").write_text(json_lines(ARTICLES))
    (folder / "bees.jsonl").write_text(json_lines(ARTICLES[1:9]))
    return folder, night(folder)


@pytest.fixture
def folder(first_night, tmp_path):
    return shutil.copytree(first_night[0], tmp_path / "copy")


@pytest.fixture
def listings(first_night):
    return first_night[1]


def serving(folder, *, suggestions=True):
    return running(open_server(folder / "output", 0, folder / "data" if suggestions else None))


def ask(port, path="/", body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def form(listing, **changes):
    fields = {"article": listing["id"], "topic": topics_with_pages(listing["topics"])}
    return urlencode(fields | {key: listing[key] for key in ("section", "event")} | changes, True)


def suggest(folder, listings, **changes):
    with serving(folder) as port:
        assert all(ask(port, "/", form(one, **changes))[0] == 303 for one in listings)


def waiting(folder):
    with open_lessons(folder / "data") as store:
        return list(store.waiting().values())


def test_plain_serving_has_no_forms_and_hides_what_is_not_a_page(folder, listings):
    with serving(folder, suggestions=False) as port:
        assert ask(port) == (200, (folder / "output/index.html").read_text(encoding="utf-8"))
        assert ask(port, "/others")[0] == 301
        for path in ("/.nightdesk-manifest.json", "/stories/", "/../data/archive.sqlite", "/%00"):
            assert ask(port, path)[0] == 404
        assert ask(port, Host="rebound.example")[0] == 403
        assert ask(port, "/", form(listings[0]))[0] == 404
        with pytest.raises(UsageError, match="--port"):
            open_server(folder / "output", port, None)


def test_a_reader_corrects_a_label_in_the_browser(folder, tab):
    story = read_edition(folder / "output")["stories"][0]
    with serving(folder) as port:
        tab.goto(f"http://127.0.0.1:{port}/{story['path']}")
        assert tab.locator(".suggest").count() == len(story["articles"])
        labels = tab.locator(f"#labels-{story['articles'][0]['id']}")
        labels.locator("summary").click()
        labels.get_by_label("Section").select_option("sports")
        labels.locator("[value=flood]").check()
        assert axe_violations(tab) == []
        labels.get_by_role("button").click()
        assert "Sports" in labels.locator("summary b").inner_text()
        tab.wait_for_load_state("networkidle")  # The server must outlast the page's requests.
    (suggestion,) = waiting(folder)
    assert suggestion.wanted.section == "sports"
    assert {"flood", "disasters"} <= set(suggestion.wanted.names())
    assert suggestion.document.text in {article["text"] for article in ARTICLES}


def test_the_form_refuses_other_origins_big_bodies_and_wrong_values(folder, listings):
    good = form(listings[0])
    with serving(folder) as port:
        for origin in ("https://other.example", "null", f"http://127.0.0.1:{port + 1}"):
            assert ask(port, "/", good, Origin=origin)[0] == 403
        assert ask(port, "/", good, **{"Sec-Fetch-Site": "cross-site"})[0] == 403
        assert ask(port, "/", "", **{"Content-Length": str(10**9)})[0] == 413
        assert ask(port, "/", "", **{"Content-Length": "-1"})[0] == 411
        for wrong in ({"section": "moon"}, {"topic": "<b>"}, {"article": "0"}, {"event": ""}):
            assert ask(port, "/", form(listings[0], **wrong))[0] == 400
        assert ask(port, "/", b"\xff")[0] == 400
        assert waiting(folder) == []
        for _ in range(2):
            assert ask(port, "/", good, Origin=f"http://127.0.0.1:{port}")[0] == 303
    assert len(waiting(folder)) == 1


def test_review_accepts_deletes_and_postpones(folder, listings):
    suggest(folder, listings[:4], section="sports")
    said = call(folder, "review", stdin="A\nwhat\ndelete\np\n")
    assert "-> sports" in said and "\x1b" not in said
    assert [one.article for one in waiting(folder)] == [one["id"] for one in listings[2:4]]
    assert "1 accepted suggestion: nightdesk train" in said


def test_only_training_changes_labels_and_undo_restores_them(folder, listings):
    suggest(folder, listings[:8], section="sports")
    assert "Nothing new to learn" in call(folder, "train")
    call(folder, "review", stdin="a\n" * 8)
    assert night(folder) == listings
    said = call(folder, "train")
    assert "Learned from 8 corrections" in said and "-> sports" in said
    assert sum(listing["section"] == "sports" for listing in night(folder)) >= 11
    call(folder, "train", "--undo")
    assert night(folder) == listings
    assert len(waiting(folder)) == 8
    with pytest.raises(UsageError, match="no training to undo"):
        call(folder, "train", "--undo")


def test_training_judges_by_the_labels_of_the_owners_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nightdesk.toml").write_text('home = "KE"')
    riot = {"title": "Riot in Kisumu", "text": "Police arrested a man after a riot in Kisumu."}
    (tmp_path / "night.jsonl").write_text(json_lines([ARTICLES[0] | riot]))
    suggest(tmp_path, night(tmp_path), section="world")
    call(tmp_path, "review", stdin="a\n")
    assert "section home -> world: 1" in call(tmp_path, "train")


def test_an_owners_topic_reaches_the_site_and_can_be_removed(folder):
    call(folder, "train", "--topic", "Bee Keeping", folder / "bees.jsonl")
    assert sum("bee keeping" in listing["topics"] for listing in night(folder)) >= 11
    gists = [story["gist"] for story in read_edition(folder / "output")["stories"]]
    assert any(gist.startswith("BEE KEEPING: ") for gist in gists)
    assert "Bee Keeping" in (folder / "output/topics/index.html").read_text(encoding="utf-8")
    assert '"bee keeping"' in call(folder, "label", folder / "night.jsonl")
    call(folder, "train", "--topic", "bee keeping", "--remove")
    assert "bee keeping" not in call(folder, "label", folder / "night.jsonl")
    call(folder, "train", "--undo")
    assert "bee keeping" in call(folder, "label", folder / "night.jsonl")


def test_weights_of_another_release_are_rebuilt_from_their_texts(folder, listings):
    call(folder, "train", "--topic", "bees", folder / "bees.jsonl")
    suggest(folder, listings[:8], section="sports", topic="bees")
    call(folder, "review", stdin="a\n" * 8)
    call(folder, "train")
    taught = night(folder)
    with closing(sqlite3.connect(folder / "data" / LESSONS_FILE)) as db, db:
        db.execute("UPDATE trainings SET basis = 'older', weights = x'00'")
    assert night(folder) == taught != listings


def test_a_damaged_store_is_named_and_left_alone(folder):
    store = folder / "data" / LESSONS_FILE
    store.write_bytes(b"rubbish" * 100)
    with pytest.raises(NightdeskError, match=f"{LESSONS_FILE} is damaged"):
        night(folder)
    assert store.read_bytes() == b"rubbish" * 100
