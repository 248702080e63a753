"""An address that is reused, and an article that moves."""

from datetime import UTC, timedelta

import pytest

from pipeline.records.window import window_for
from pipeline.storage.archive import open_archive
from tests.support.news import NOON, article

LATER = NOON + timedelta(days=5)
TEXT = " ".join(f"gate{n}" for n in range(80))
OTHER = " ".join(f"weir{n}" for n in range(80))
MOVED = "https://post.example/dam-opens"


def test_a_new_issue_at_an_old_address_is_new_and_only_once(tmp_path):
    old, new = article(text=TEXT), article(title="Weir shuts", text=OTHER, published=LATER)
    with open_archive(tmp_path) as archive:
        archive.articles.add(old, NOON)
        results = [archive.articles.add(each, LATER) for each in (new, old, new)]
        assert results == ["new", "unchanged", "unchanged"]
        assert [a.title for a in archive.articles.within(window_for(None, 48, UTC, LATER))] == [
            new.title
        ]
        assert archive.articles.at(old.url) == new


@pytest.mark.parametrize(
    ("changes", "result"),
    [
        ({"title": "Dam shuts", "text": f"{TEXT} {OTHER}", "published": LATER}, "edited"),
        ({"url": MOVED, "text": f"Today {TEXT}"}, "edited"),
        ({"url": MOVED, "text": f"{TEXT} today", "title": "Dam opens today"}, "edited"),
        ({"url": MOVED, "text": TEXT.replace("gate40", "weir"), "title": "Weir opens"}, "new"),
        ({"url": MOVED, "text": TEXT.replace("gate40", "gate4"), "title": "Weir opens"}, "new"),
        ({"url": MOVED, "text": TEXT.replace("gate40", "weir")}, "edited"),
        ({"url": MOVED, "text": f"Today {TEXT}", "source": "Herald"}, "new"),
    ],
)
def test_an_edit_is_told_from_another_article(tmp_path, changes, result):
    with open_archive(tmp_path) as archive:
        archive.articles.add(article(text=TEXT), NOON)
    with open_archive(tmp_path) as archive:
        assert archive.articles.add(article(**changes), LATER) == result
