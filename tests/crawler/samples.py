"""Invented pages, feeds and pictures, and a memory that the crawl's process can import."""

import os
import random
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image

PARAGRAPHS = [
    "The new dam above Velmora opened on Tuesday after nine years of work, and engineers said "
    "that the lake behind it would take two winters to fill.",
    "Farmers in the lower valley, who lost three harvests to floods in the past decade, watched "
    "from the east bank as the gates closed for the first time.",
    "The regional council has promised to publish the final cost in spring, once the last of the "
    "claims by the builders has been settled in court.",
]


def page(title="Dam opens", inside="", head="", published="2026-06-02T09:00:00+02:00", after=""):
    first, *rest = (f"<p>{text}</p>" for text in PARAGRAPHS)
    date = f'<meta property="article:published_time" content="{published}">' if published else ""
    return (
        f"<html><head><title>{title} - Example Post</title>{date}{head}</head><body>"
        '<header><h1>Example Post</h1><img src="/logo.png"></header>'
        f"<article><h1>{title}</h1>{first}{inside}{''.join(rest)}</article>{after}</body></html>"
    )


def item(link, title="Dam opens", date="Tue, 02 Jun 2026 07:00:00 GMT", more=""):
    return f"<item><title>{title}</title><link>{link}</link><pubDate>{date}</pubDate>{more}</item>"


def rss(*items):
    return f'<rss version="2.0"><channel><title>Post</title>{"".join(items)}</channel></rss>'


def photo(size=(1200, 800), seed=0, **options):
    file = BytesIO()
    image = Image.frombytes("RGB", (9, 8), random.Random(seed).randbytes(216))
    image.resize(size).save(file, "JPEG", **options)
    return file.getvalue()


@dataclass
class Memory:
    visits: dict = field(default_factory=dict)
    missing: dict = field(default_factory=dict)

    def visit(self, url):
        return self.visits.get(url)

    def missing_pictures(self, url):
        return self.missing.get(url, [])


class FatalMemory(Memory):
    def visit(self, url):
        os._exit(9)
