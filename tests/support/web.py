"""One small news site on loopback, with routes that misbehave."""

import random
import threading
import time
from contextlib import contextmanager, suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

from PIL import Image


def photograph(seed):
    noise = Image.frombytes("RGB", (8, 5), random.Random(seed).randbytes(120))
    file = BytesIO()
    noise.resize((640, 400), Image.Resampling.BICUBIC).save(file, "JPEG")
    return file.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.times.append(time.monotonic())
        self.server.logins.append(self.headers["Authorization"])
        _, kind, number = (self.path.partition("?")[0] + "/").split("/")[:3]
        with suppress(ConnectionError):
            getattr(self, f"get_{kind}", lambda _: self.send_error(404))(number)

    def get_rss(self, _):
        """Its links repeat its query."""
        query = escape("".join(self.path.partition("?")[1:]))
        items = "".join(
            f"<item><title>{escape(line['title'])}</title><link>/news/{number}{query}</link></item>"
            for number, line in enumerate(self.server.articles)
        )
        self.reply("application/rss+xml", f"<rss><channel>{items}</channel></rss>".encode())

    def get_news(self, number):
        line = self.server.articles[int(number)]
        if "status" in line:
            self.send_error(line["status"])
            return
        text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in line["text"].splitlines())
        page = f"""<html lang="en"><head><meta property="og:type" content="article">
            <meta property="article:published_time" content="{line["published"] or ""}"></head>
            <body><article><h1>{escape(line["title"])}</h1>
            <figure><img src="/photo/{number}/scene.jpg">
            <figcaption>The scene on that day, from above.</figcaption></figure>{text}</article>"""
        self.reply("text/html; charset=utf-8", page.encode())

    def get_photo(self, number):
        self.reply("image/jpeg", photograph(number))

    def get_move(self, port):
        self.send_response(301)
        self.send_header("Location", f"http://127.0.0.1:{port}/rss")
        self.end_headers()

    def get_hang(self, _):
        self.server.closing.wait()

    def get_drip(self, _):
        self.send_response(200)
        self.end_headers()
        while not self.server.closing.wait(0.2):
            self.wfile.write(b" ")

    def get_fail(self, _):
        self.send_error(500)

    def get_rubbish(self, _):
        self.reply("application/rss+xml", random.Random(0).randbytes(50_000))

    def reply(self, media_type, body):
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def running(server):
    """Serves on a thread, gives the port, and closes the server at the end."""
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.socket.getsockname()[1]
        finally:
            server.shutdown()


@contextmanager
def news_site(articles):
    """Serves records of title, published and text. `articles` may be replaced while it runs."""
    site = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    site.articles, site.requests, site.times, site.closing = articles, [], [], threading.Event()
    site.logins = []
    site.origin = f"http://127.0.0.1:{site.server_port}"
    site.feed = f"{site.origin}/rss"
    with running(site):
        try:
            yield site
        finally:
            site.closing.set()
