from pathlib import Path

import pytest
from hypothesis import settings

from pipeline.analysis.models import Models
from pipeline.storage import open_archive

pytest_plugins = ["tests.support.browser"]
pytest.register_assert_rewrite("tests.support", "tests.crawler.web")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # Before xdist reads the marks.
def pytest_collection_modifyitems(items):
    """Tests that share a costly set-up go to one process: those of a file, or of the two crawls."""
    for test in items:
        group = "crawls" if test.get_closest_marker("site") else test.nodeid.partition("::")[0]
        test.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def models():
    return Models()


@pytest.fixture
def archive(tmp_path):
    with open_archive(tmp_path) as opened:
        yield opened


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the evaluation data in ../shared/data")
    return folder
