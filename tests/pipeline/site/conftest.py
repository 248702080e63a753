import pytest

from tests.support.sites import published, two_nights


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    return published(tmp_path_factory.mktemp("two-nights"), two_nights())
