"""Invented pages, feeds and pictures."""

import random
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


def feed_of(*links, **options):
    return rss(*(item(link, **options) for link in links))


def sitemap(*entries, root="urlset"):
    """An entry is an address, or an address and its `lastmod`."""
    tag = "url" if root == "urlset" else "sitemap"
    pairs = ((entry, "") if isinstance(entry, str) else entry for entry in entries)
    lines = (f"<{tag}><loc>{url}</loc><lastmod>{day}</lastmod></{tag}>" for url, day in pairs)
    return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{"".join(lines)}</{root}>'


def index(*entries):
    return sitemap(*entries, root="sitemapindex")


def links(*targets, head=""):
    anchors = "".join(f'<li><a href="{target}">More</a></li>' for target in targets)
    return f"<html><head><title>Example Post</title>{head}</head><body><ul>{anchors}</ul>"


def illustrated(*sources, **options):
    caption = "<figcaption>The dam at dawn, seen from bank number {}.</figcaption>"
    figures = (
        f'<figure><img src="{s}">{caption.format(n)}</figure>' for n, s in enumerate(sources)
    )
    return page(inside="".join(figures), **options)


def photo(size=(1200, 800), seed=0, **options):
    file = BytesIO()
    image = Image.frombytes("RGB", (9, 8), random.Random(seed).randbytes(216))
    image.resize(size).save(file, "JPEG", **options)
    return file.getvalue()
