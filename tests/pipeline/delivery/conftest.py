from dataclasses import replace

import pytest

from tests.support.mail import AUTHORITY, PASSWORD
from tests.support.sites import listing, published, story, two_nights

HOSTILE = '=?utf-8?q?a=0D=0ABcc:_x@y.example?= <script>&"</title>\r\nBcc: z@y.example \x1b\ufffe'


@pytest.fixture(scope="package")
def editions():
    sunday, monday = two_nights()
    addresses = ["javascript:x()", "https://bü.example/a b|[c]%zz#d#e", "https://a_b.example/"]
    articles = tuple(listing(f"odd-{n}", url=url, title=HOSTILE) for n, url in enumerate(addresses))
    odd = story("odd", headline=HOSTILE, articles=articles)
    return sunday, replace(monday, stories=(odd, *monday.stories))


@pytest.fixture(scope="package")
def paper(tmp_path_factory, editions):
    """A folder with `data` and `site`."""
    return published(tmp_path_factory.mktemp("paper"), editions).parent


@pytest.fixture
def trusting(tmp_path, monkeypatch):
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    monkeypatch.setenv("MAIL_PASSWORD", PASSWORD)
