"""The `sources` commands."""

import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from crawler.listings import read_opml, write_opml
from crawler.records import Source
from pipeline.commands.sources import commands
from pipeline.commands.sources.editing import add_sources, address, sources_in
from pipeline.runtime.errors import NightdeskError, UsageError
from tests.crawler.samples import feed_of, links, page
from tests.crawler.web import Web, failure
from tests.support.commands import ROOT

POST, HERALD = Source("Post", "https://post.example/"), Source("Herald", "https://herald.example/")
MINE = """# Mine.
timezone = "UTC"   # for now

[[sources]]  # the best
name = 'Post'
url = "https://post.example/"

# About the site.
[site]
title = "News"
# The end."""
OPML = """<?xml version="1.0" encoding="{}"?>
<opml version="1.0"><body><outline text="Folder">
<outline text="Arts & Books" xmlUrl="https://post.example/rss?x=1&section=2&copy=3"/>
<outline title="Café &amp; Co" XMLURL=" feed://cafe.example/rss "></outline>
</outline><outline xmlUrl="www.herald.example/feed"/>
<outline text="Again" xmlUrl="http://herald.example/feed/"/>
<outline text="Local" xmlUrl="file:///feed.xml"/></body></opml>"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "nightdesk.toml"


def run(*arguments, status=0):
    done = CliRunner().invoke(commands.app, list(arguments), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


@pytest.mark.parametrize("before", [MINE, MINE.replace("\n", "\r\n"), f"\ufeff{MINE}\n"])
def test_an_edit_keeps_every_byte_that_was_there(path, before):
    path.write_bytes(before.encode())
    run("add", "herald.example/", "--name", "Herald", "--no-check")
    assert path.read_bytes().startswith(before.encode())
    assert path.read_bytes().count(b"\r\n") in (0, path.read_bytes().count(b"\n"))
    assert sources_in(path) == [POST, HERALD]


@pytest.mark.parametrize(
    "before",
    ["sources = []  # mine", 'sources = [\n{name = "A", url = "http://a.example"} # mine\n]'],
)
def test_an_inline_list_is_extended(path, before):
    path.write_text(before)
    add_sources(path, [HERALD])
    assert sources_in(path)[-1] == HERALD
    assert "# mine" in path.read_text()


def test_a_source_is_added_once_however_it_is_spelt(path):
    run("add", "https://www.post.example/", "--no-check")
    assert "already" in run("add", "HTTP://post.example", "--no-check").output
    assert run("list").output == "post.example  https://www.post.example/\n"


def test_a_name_stays_text(path):
    run("add", POST.url, "--no-check", "--name", 'A "b" \\ \x1b[2J\n[site]')
    assert tomllib.loads(path.read_text()) == {
        "sources": [{"name": 'A "b" \\ [2J [site]', "url": POST.url}]
    }


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "news",
        "two words.example",
        "ftp://a.example",
        "mailto:a@b.example",
    ],
)
def test_what_is_no_web_address_is_refused(typed):
    with pytest.raises(UsageError):
        address(typed)


def test_a_failed_write_or_a_wrong_file_changes_nothing(path, monkeypatch):
    path.write_text("timezon = 1")
    with pytest.raises(UsageError, match="timezon"):
        add_sources(path, [HERALD])
    path.write_text(MINE)
    with pytest.raises(UsageError, match="1 MB"):
        add_sources(path, [Source("x" * 2**20, HERALD.url)])
    monkeypatch.setattr("os.fsync", lambda _: Path("/").read_bytes())
    with pytest.raises(OSError):
        add_sources(path, [HERALD])
    assert path.read_text() == MINE
    assert list(path.parent.glob("*.new")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_an_edit_keeps_the_files_link_and_mode(path):
    real = path.with_name("real.toml")
    real.touch(0o600)
    path.symlink_to(real)
    add_sources(path, [POST])
    assert (path.is_symlink(), real.stat().st_mode & 0o777, sources_in(real)) == (
        True,
        0o600,
        [POST],
    )


def test_edits_at_once_lose_none(path):
    many = [Source("A", f"https://post.example/{number}") for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda source: add_sources(path, [source]), many))
    assert set(sources_in(path)) == set(many)


@pytest.mark.parametrize("charset", ["UTF-8", "windows-1252", "UTF-16"])
def test_untidy_opml_is_imported_with_names_and_addresses_intact(path, charset):
    Path("feeds.opml").write_bytes(OPML.format(charset).encode(charset))
    done = run("import", "feeds.opml")
    assert sources_in(path) == [
        Source("Arts & Books", "https://post.example/rss?x=1&section=2&copy=3"),
        Source("Café & Co", "https://cafe.example/rss"),
        Source("herald.example", "https://www.herald.example/feed"),
    ]
    assert "Skipped Local" in done.stderr
    assert "Added 0 sources" in run("import", "feeds.opml").stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<rss/>", "not an OPML"), ("<opml/>", "lists no feed"), ("<opml>".ljust(3 * 2**20), "2 MiB")],
    ids=range(3),
)
def test_another_file_is_not_imported(path, text, cause):
    Path("feeds.opml").write_text(text)
    with pytest.raises(NightdeskError, match=cause):
        run("import", "feeds.opml")
    assert not path.exists()


def test_an_export_can_be_imported(path):
    path.write_text(MINE)
    Path("out.opml").write_bytes(run("export").stdout_bytes)
    run("import", "out.opml", "--config", "new/other.toml")
    assert sources_in(Path("new/other.toml")) == [POST]


@given(st.text("a<>&\"';#é’中", min_size=1))
def test_any_name_and_address_survive_opml(text):
    [entry] = read_opml(write_opml([Source(text, POST.url + text)]))
    assert (entry.title, entry.url) == (text, POST.url + text)


def test_add_learns_the_name_and_check_says_what_needs_attention(path):
    path.write_text('allowed_hosts = ["127.0.0.1"]\n[crawl]\ndelay = 0\n')
    now = datetime.now(UTC).isoformat()
    home = links(head='<link rel="alternate" type="application/rss+xml" href="/f">')
    article = page(published=now, head='<meta property="og:site_name" content="Example Post">')
    with Web(path.parent) as web:
        good = web.add("good", {"/": home, "/f": feed_of("/a", date=now), "/a": article}, "/")
        bad = web.add("bad", {"/feed": failure(403)})
        assert "Added Example Post" in run("add", good.url).output
        run("add", bad.url, "--name", "Herald", "--no-check")
        output = run("check", status=1).output
    assert f'Example Post ({good.url}): ok\n    Found by its feed: "Dam opens"' in output
    assert f"Herald ({bad.url}): HTTP 403: the site refuses crawlers\n    nightdesk does" in output
    assert output.endswith("Checked 2 sources: 1 needs attention.\n")
    assert not Path(".nightdesk").exists()
    with pytest.raises(UsageError, match="no source with gazette"):
        run("check", "gazette")


@pytest.mark.parametrize("command", [entry.callback for entry in commands.app.registered_commands])
def test_every_command_has_an_example_and_is_in_the_manual(command):
    call = f"nightdesk sources {command.__name__.rstrip('_')}"
    assert f"Example: {call}" in command.__doc__
    assert call in (ROOT / "docs" / "sources.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("typed", ["post", "http://post.example", "www.post.example"])
def test_removing_a_source_keeps_all_else_and_its_comments(path, typed):
    path.write_bytes(MINE.replace("\n", "\r\n").encode())
    assert "Removed Post (https://post.example/)" in run("remove", typed).output
    before, _, rest = MINE.partition("[[sources]]")
    left = before + rest[rest.index("# About") :]
    assert path.read_bytes() == left.replace("\n", "\r\n").encode()


@pytest.mark.parametrize("start", ["", "sources = []\n"])
def test_an_address_removes_one_feed_and_a_name_all_of_them(path, start):
    path.write_text(start)
    sport, arts = (Source("Post", f"{POST.url}{name}.xml") for name in ("sport", "arts"))
    add_sources(path, [POST, sport, HERALD, arts])
    run("remove", sport.url)
    assert sources_in(path) == [POST, HERALD, arts]
    run("remove", "Post")
    assert sources_in(path) == [HERALD]


@pytest.mark.parametrize(
    ("typed", "cause"), [(["Post", "Times"], '"Times"'), (["Post"], 'no section "Leeds"')]
)
def test_a_removal_that_cannot_be_made_changes_nothing(path, typed, cause):
    text = MINE.replace("'Post'", "'Post'\nsection = 'Leeds'") + '\n[sections]\norder = ["Leeds"]'
    path.write_text(text)
    with pytest.raises(UsageError, match=cause):
        run("remove", *typed)
    assert path.read_text() == text


@pytest.mark.parametrize(
    "description",
    ['By <em class="a">us</em>.', '<a href="b" id="c"><b>Us</b></a>', 'Two\n<i id="d">lines</i>'],
)
def test_markup_in_a_description_costs_no_feed(description):
    outlines = (f'<outline text="{n}" description="{description}" xmlUrl="{n}"/>' for n in "ab")
    data = f'<opml>{"".join(outlines)}<!-- <outline xmlUrl="c"/> --></opml>'.encode()
    assert [entry.url for entry in read_opml(data)] == ["a", "b"]


def test_only_export_shows_a_key_and_it_says_so(path):
    path.unlink(missing_ok=True)
    url = "https://me:hunter2@post.example/rss?section=world&token=hunter3"
    added, listed, exported = (
        CliRunner().invoke(commands.app, call)
        for call in (["add", "--no-check", url], "list", "export")
    )
    assert "hunter" not in added.output + listed.output + exported.stderr
    assert "https://post.example/rss?section=world&token=…" in listed.output
    assert [entry.url for entry in read_opml(exported.stdout_bytes)] == [url]
    assert "private" in exported.stderr and "private" in exported.stdout
