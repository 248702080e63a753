import json
import shutil
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest

from pipeline.commands.cli import app
from pipeline.runtime.files import locked
from tests.support.commands import ROOT, filtered, json_lines, nightdesk, read_edition
from tests.support.news import demo_records
from tests.support.sites import broken_links, snapshot


def test_help_imports_nothing_heavy():
    code = "import sys, pipeline.commands.cli; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    modules = set(done.stdout.split())
    assert "pipeline.commands.stages" in modules
    assert not modules & {"numpy", "onnxruntime", "scrapy", "sklearn", "spacy", "trafilatura"}


def test_ctrl_c_while_the_libraries_load_shows_no_traceback():
    code = """
import signal, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "typer":
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
from pipeline.commands import main
main()
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.parametrize("command", [entry.callback for entry in app.registered_commands])
def test_every_command_has_an_example_and_is_in_the_manual(command):
    call = f"nightdesk {command.__name__.replace('_', '-')}"
    assert f"Example: {call}" in command.__doc__
    assert call in "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))


def test_the_version_is_that_of_the_package(tmp_path):
    assert nightdesk("--version", cwd=tmp_path).stdout == f"nightdesk {version('nightdesk')}\n"


def test_init_never_overwrites(tmp_path):
    nightdesk("init", cwd=tmp_path)
    assert "[[sources]]" in (tmp_path / "nightdesk.toml").read_text()
    (tmp_path / "nightdesk.toml").write_text("# mine")
    assert "exists" in nightdesk("init", cwd=tmp_path, status=2).stderr
    assert (tmp_path / "nightdesk.toml").read_text() == "# mine"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "nightdesk init"),
        (["--demo", "--config", "gone.toml"], "gone.toml does not exist"),
        (["--from", "gone.jsonl"], "gone.jsonl does not exist"),
        (["--from", "x", "--demo"], "choose one"),
        (["--demo", "--date", "2020-01-01"], "2026-03-10"),
        (["--demo", "--date", "tuesday"], "--date"),
        (["--demo", "--workers", "0"], "--workers"),
        (["articles.jsonl"], "--from"),
    ],
)
def test_a_wrong_call_exits_2_and_writes_nothing(tmp_path, arguments, words):
    assert words in nightdesk(*arguments, cwd=tmp_path, status=2, program="run_pipeline").stderr
    assert list(tmp_path.iterdir()) == []


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """A folder in which a night was read from two files, one with a bad line."""
    folder = tmp_path_factory.mktemp("night")
    lines = demo_records()[:12]
    markup = "<script>alert(1)</script>\x1b[2J"
    lines.append({"url": "https://x.example/a", "source": markup, "title": markup})
    (folder / "a.jsonl").write_text(json_lines(lines[:6]) + "{oops\n")
    (folder / "b.jsonl").write_text(json_lines(lines[6:]))
    done = nightdesk("run", "--from", "a.jsonl", "b.jsonl", cwd=folder)
    return folder, done


def test_saved_articles_make_an_edition_of_their_newest_day(night):
    folder, done = night
    edition = read_edition(folder / "output")
    assert edition["date"] == max(line["published"] for line in demo_records()[:12])[:10]
    assert not edition["fiction"]
    assert "a.jsonl, line 7: skipped" in done.stderr
    assert "bad line: 1" in done.stdout
    assert str(folder / "output" / "index.html") in done.stdout
    assert broken_links(folder / "output") == []


def test_an_undated_title_is_in_the_edition_and_stays_text(night):
    folder, done = night
    pages = b"".join(path.read_bytes() for path in (folder / "output").rglob("*.html"))
    assert b"&lt;script&gt;alert(1)" in pages
    assert b"<script>alert" not in pages
    assert "\x1b" not in done.stdout + done.stderr


def test_two_workers_make_the_same_site(night, tmp_path):
    folder, _ = night
    nightdesk("run", "--workers", 2, "--from", *folder.glob("*.jsonl"), cwd=tmp_path)
    assert snapshot(tmp_path / "output") == snapshot(folder / "output")


def test_when_no_source_answers_the_last_site_stays(night, tmp_path):
    folder = shutil.copytree(night[0], tmp_path / "copy")
    before = snapshot(folder / "output")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/rss"
        (folder / "dead.toml").write_text(f'[[sources]]\nname = "Dead Post"\nurl = "{url}"')
        done = nightdesk("run", "--config", "dead.toml", cwd=folder, status=1)
    assert "No source answered" in done.stderr
    assert f"Dead Post ({url.removesuffix('rss')}): " in done.stderr
    after = snapshot(folder / "output")
    assert b"Dead Post" in after["sources/index.html"]
    changed = {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}
    assert changed == {"sources/index.html", ".nightdesk-manifest.json"}


def test_a_window_with_no_articles_exits_1(night):
    done = nightdesk("run", "--from", "a.jsonl", "--date", "2020-01-01", cwd=night[0], status=1)
    assert "No article is dated" in done.stderr


def test_the_demo_refuses_a_live_site(night):
    assert "--output" in nightdesk("run", "--demo", cwd=night[0], status=2).stderr


def test_two_runs_never_share_an_archive(night):
    with locked(night[0] / ".nightdesk"):
        done = nightdesk("run", "--from", "a.jsonl", cwd=night[0], status=1)
    assert "Another run" in done.stderr


def test_a_filter_answers_under_the_id_it_was_given(tmp_path):
    texts = [
        "The striker scored twice as United won the cup final.",
        "Shares fell on weak profits.",
    ]
    lines = [{"id": 7, "text": texts[0], "x": 1}, {"text": "no id"}, {"id": "b", "text": texts[1]}]
    answers = filtered("label", lines, tmp_path)
    assert [(a["id"], a["section"]) for a in answers] == [(7, "sports"), ("b", "finance")]


def test_input_with_no_usable_line_exits_1(tmp_path):
    assert "line 1" in nightdesk("chains", cwd=tmp_path, stdin="rubbish", status=1).stderr


def test_cluster_puts_a_copy_with_its_original(tmp_path):
    first, last = demo_records()[0], demo_records()[-1]
    answers = filtered("cluster", [first, last, first | {"id": "copy"}], tmp_path)
    assert answers[0]["story"] == answers[2]["story"] != answers[1]["story"]


def test_summarize_cites_articles_in_the_order_given(tmp_path):
    articles = demo_records()[:4][::-1]
    (answer,) = filtered("summarize", [{"id": "s", "articles": articles}], tmp_path)
    assert answer["headline"] in [article["title"] for article in articles]
    assert answer["gist"].partition(": ")[0].isupper()
    assert answer["summary"]
    for sentence in answer["summary"]:
        assert sentence["text"] in articles[sentence["article"]]["text"]


def test_chains_are_character_spans(tmp_path):
    text = "Maria Lopez opened the dam. She said that it was safe."
    (answer,) = filtered("chains", [{"id": 1, "text": text}], tmp_path)
    assert ["Maria Lopez", "She"] in [[text[a:b] for a, b in chain] for chain in answer["chains"]]


def test_a_picture_without_its_file_is_labelled_from_its_caption(tmp_path):
    caption = "Rescuers search the rubble of homes destroyed by the earthquake."
    (answer,) = filtered("label-pictures", [{"id": 1, "caption": caption, "path": "x"}], tmp_path)
    assert answer["event"] == "disaster"


def test_feed_and_extract_read_a_file(tmp_path):
    item = "<title>Dam</title><link>/dam</link><pubDate>Tue, 02 Jun 2026 09:00:00 EDT</pubDate>"
    (tmp_path / "rss").write_text(
        f'<rss version="2.0"><channel><item>{item}</item></channel></rss>'
    )
    entry = json.loads(nightdesk("feed", "rss", "--url", "https://a.example/", cwd=tmp_path).stdout)
    assert (entry["url"], entry["title"]) == ("https://a.example/dam", "Dam")
    assert entry["published"] in ("2026-06-02T13:00:00+00:00", "2026-06-02T09:00:00-04:00")

    (tmp_path / "page.html").write_text("<h1>Cookies</h1><p>We use cookies.</p>")
    done = nightdesk("extract", "page.html", "--url", entry["url"], cwd=tmp_path)
    assert json.loads(done.stdout)["is_article"] is False
