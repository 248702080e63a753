import errno
import json
from pathlib import Path

import pytest

from pipeline.runtime.errors import NightdeskError, UsageError
from pipeline.site.publishing import MANIFEST, Part, check_output, publish
from tests.support.sites import snapshot

FIRST = {"edition.json": b"1", "index.html": b"1", "stories/a/index.html": b"1", "a.jpg": b"1"}
SECOND = {"edition.json": b"2", "index.html": b"2", "stories/b/index.html": b"2", "b.jpg": b"2"}


def put(site, files, fiction=False):
    publish(site, [Part("all", str(files), files.items)], fiction=fiction)


def contents(site):
    return {name: data for name, data in snapshot(site).items() if name != MANIFEST}


def test_only_our_own_old_files_are_pruned(tmp_path):
    put(tmp_path, FIRST)
    theirs = {"CNAME": b"x", "stories/a/notes.txt": b"x"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    put(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | theirs


def test_targets_are_placed_before_the_pages_that_link_to_them(tmp_path, monkeypatch):
    placed, rename = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda old, new: placed.append(rename(old, new)))
    put(tmp_path, FIRST)
    names = [path.relative_to(tmp_path).as_posix() for path in placed]
    assert names[1:-1] == ["a.jpg", "stories/a/index.html", "index.html", "edition.json"]


def test_a_failure_while_rendering_changes_nothing(tmp_path):
    def until_the_disk_is_full():
        yield from SECOND.items()
        raise OSError(errno.ENOSPC, "No space left on device")

    put(tmp_path, FIRST)
    before = snapshot(tmp_path)
    with pytest.raises(OSError, match="No space"):
        publish(tmp_path, [Part("all", "2", until_the_disk_is_full)], fiction=False)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("renames", range(6))
def test_the_next_run_tidies_up_after_an_interrupted_one(tmp_path, monkeypatch, renames):
    put(tmp_path, FIRST)
    allowed, rename = list(range(renames)), Path.replace
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Path, "replace", lambda old, new: (allowed.pop(), rename(old, new)))
        put(tmp_path, SECOND)
    put(tmp_path, FIRST)
    assert contents(tmp_path) == FIRST


def test_an_unchanged_part_is_rendered_again_only_if_a_file_is_gone(tmp_path):
    publish(tmp_path, [Part("all", "same", FIRST.items)], fiction=False)
    publish(tmp_path, [Part("all", "same", SECOND.items)], fiction=False)
    assert contents(tmp_path) == FIRST
    (tmp_path / "a.jpg").unlink()
    publish(tmp_path, [Part("all", "same", FIRST.items)], fiction=False)
    assert contents(tmp_path) == FIRST


def test_someone_elses_file_is_never_replaced(tmp_path):
    (tmp_path / "a.jpg").write_bytes(b"mine")
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(UsageError, match=r"a\.jpg was not written by.*index\.html.*manifest"):
        put(tmp_path, FIRST)
    assert snapshot(tmp_path) == {"a.jpg": b"mine", "index.html": b"mine"}


def test_the_demo_may_replace_only_a_demo(tmp_path):
    put(tmp_path, FIRST, fiction=True)
    check_output(tmp_path, fiction=True)
    put(tmp_path, SECOND)
    with pytest.raises(UsageError, match="--output"):
        check_output(tmp_path, fiction=True)


def test_a_manifest_cannot_reach_outside_the_site(tmp_path):
    (tmp_path / "precious").write_text("x")
    site = tmp_path / "site"
    site.mkdir()
    parts = {"all": {"stamp": "", "files": ["../precious"]}}
    (site / MANIFEST).write_text(json.dumps({"parts": parts}))
    with pytest.raises(NightdeskError, match="damaged"):
        put(site, FIRST)
    assert (tmp_path / "precious").exists()


def test_a_folder_that_cannot_be_written_is_refused_before_the_night(tmp_path, monkeypatch):
    (tmp_path / "notes").touch()
    with pytest.raises(UsageError, match="notes is not a folder"):
        check_output(tmp_path / "notes" / "site", fiction=False)
    monkeypatch.setattr("os.access", lambda path, _: path != tmp_path)  # Root may write anywhere.
    with pytest.raises(UsageError, match="read-only"):
        check_output(tmp_path / "new" / "site", fiction=False)
