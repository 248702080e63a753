"""Debian's Chromium, driven by Playwright, and axe-core's accessibility checks."""

import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.web import running

# The shell has no window to draw, so it opens a page for about half the cost.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)

expect.set_options(timeout=30_000)  # As long as Playwright's actions wait, for a busy machine.


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        browser.close()


@pytest.fixture
def tab(chromium):
    with open_tab(chromium) as page:
        yield page


@contextmanager
def open_tab(chromium, **options):
    """A page with storage of its own. A console error, dialog or outside request fails the test."""
    faults = []

    def requested(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            faults.append(f"request to {request.url}")

    def opened(dialog):
        faults.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    with chromium.new_context(**{"service_workers": "block"} | options) as context:
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", requested)
        page.on("dialog", opened)
        yield page
    assert faults == [], faults


def mute(page, words="", outlets=()):
    """As a reader does, in Preferences."""
    page.get_by_role("button", name="Preferences").click()
    page.get_by_label("Mute words").fill(words)
    for name in outlets:
        page.get_by_role("dialog").get_by_role("checkbox", name=name, exact=True).check()
    page.get_by_role("button", name="Done").click()


def axe_violations(page):
    found = Axe().run(page).response["violations"]
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def scrolls_sideways(page):
    return page.evaluate("(page => page.scrollWidth > page.clientWidth)(document.documentElement)")


class _QuietFiles(SimpleHTTPRequestHandler):
    def send_head(self):
        # It counts whole seconds, and a test may publish twice within one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """The address of a folder on a loopback server, with a closing slash."""
    handler = partial(_QuietFiles, directory=folder)
    with running(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as port:
        yield f"http://127.0.0.1:{port}/"
