"""A crawl's process is costly, so all tests marked `site` share two crawls of one web.

`site(routes, entrance="/feed", later={})` gives a test a source of its own. `later` changes its
routes before the second crawl. `routes` may be a function that is given `add`, with which it
starts further sites. The fixtures `first` and `second` hold what each crawl made of the source.
"""

from datetime import timedelta

import pytest

from tests.crawler.web import BUDGET, NOW, Web


@pytest.fixture(scope="session")
def crawls(request, tmp_path_factory):
    with Web(tmp_path_factory.mktemp("web")) as web:
        changes = {}
        for test in request.session.items:
            if mark := test.get_closest_marker("site"):
                changes[test.nodeid] = _start(web, test.nodeid, *mark.args, **mark.kwargs)
        first = web.crawl(articles_per_source=BUDGET)
        for name, later in changes.items():
            web.sites[name].routes.update(later)
        return first, web.crawl(NOW + timedelta(minutes=30), articles_per_source=BUDGET)


def _start(web, name, routes, entrance="/feed", later=()):
    def add(label, *arguments):
        return web.add(f"{name} {label}", *arguments)

    web.add(name, routes(add) if callable(routes) else dict(routes), entrance)
    return later


@pytest.fixture
def first(crawls, request):
    return crawls[0][request.node.nodeid]


@pytest.fixture
def second(crawls, request):
    return crawls[1][request.node.nodeid]


@pytest.fixture
def other(crawls, request):
    """What the first crawl made of the further site that the test added as `other`."""
    return crawls[0][f"{request.node.nodeid} other"]


@pytest.fixture
def web(tmp_path):
    """A web of the test's own, for a crawl with other settings."""
    with Web(tmp_path) as web:
        yield web
