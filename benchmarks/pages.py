"""The CPU time of extraction beside trafilatura's: `python -m benchmarks.pages DATA`."""

import argparse
import gzip
import json
import time
from collections.abc import Callable
from pathlib import Path

import trafilatura

from crawler import extract
from recipes.pages import is_held_out

URL = "https://post.example/news/dam"
PROSE = "<p>The new dam above Velmora opened on Tuesday, after nine years of work.</p>"
# Each makes the hostile part of a page from a count.
HOSTILE: dict[str, Callable[[int], str]] = {
    "nesting": lambda n: "<div>" * n,
    "deep paragraphs": lambda n: (
        "<div>" * 250 + "".join(f"<p>Gate {i} is shut for now.</p>" for i in range(n))
    ),
    "images": lambda n: "".join(f'<img src="/{i}.jpg">' for i in range(n)),
    "figures": lambda n: "".join(
        f'<figure><img src="/{i}.jpg"><figcaption>{i}{" (A. B/ ©" * 9}</figcaption></figure>'
        for i in range(n // 3)
    ),
    "linked figures": lambda n: "".join(
        f'<figure><a href="/{i}"><img src="/{i}.jpg"></a><figcaption>Gate {i}</figcaption></figure>'
        for i in range(n // 4)
    ),
    "painted figure": lambda n: "<figure>" * 200 + '<div data-a="a.jpg"></div>' * n,
    "menus": lambda n: "<nav>" * 200 + "<br>" * n,
    "one long line": lambda n: f"<p>{'<span class=source>a </span>' * n}</p>",
    "headings": lambda n: "<h1>Dam opens</h1>" * n,
    "quotations": lambda n: "".join(
        f"<blockquote>{i} {PROSE[3:-4]}</blockquote>" for i in range(n)
    ),
    "long attributes": lambda n: f'<img class="{"aB-" * 20 * n}" srcset="{"a 1, " * 20 * n}">',
    "many attributes": lambda n: f"<img {' '.join(f'data-a{i}=1' for i in range(n))}>",
    "long paragraph": lambda n: f"<p>{'Sign up. (Photo: - ' * 10 * n}</p>",
    "long caption": lambda n: f'<figure><img src="/a.jpg"><figcaption>{"( " * 50 * n}</figure>',
    "long title": lambda n: f"<h1>{'Dam | ' * 20 * n}</h1>",
    "metadata": lambda n: "".join(f'<meta name="pubdate{i}" content="1 {i}">' for i in range(n)),
    "JSON-LD": lambda n: f'<script type="application/ld+json">{"[" * 50 * n}</script>',
}


def seconds(work: Callable[..., object], *arguments: str) -> float:
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def peer(html: str, url: str) -> object:
    return trafilatura.bare_extraction(
        html, url=url, with_metadata=True, include_comments=False, include_images=True
    )


def saved_pages(data: Path) -> None:
    for work in (extract, peer):  # Late imports are not counted.
        work(f"<h1>Dam opens</h1>{PROSE}", URL)
    for path in sorted(data.glob("pages/*.jsonl.gz")):
        with gzip.open(path) as lines:
            pages = [(page["html"], page["url"]) for page in map(json.loads, lines)]
        # Page by page in turn, so that a busy machine slows both alike.
        costs = [(seconds(extract, *page), seconds(peer, *page)) for page in pages]
        ours, theirs = (1000 * sum(column) / len(pages) for column in zip(*costs, strict=True))
        name = path.name.partition(".")[0]
        print(f"{name}: {ours:.0f} ms / {theirs:.0f} ms = {ours / theirs:.2f}")


def hostile_pages() -> None:
    counts = (10_000, 40_000, 100_000)
    print(f"Seconds for a hostile page at counts of {counts}:")
    for name, make in HOSTILE.items():
        pages = (f"<article><h1>Dam opens</h1>{PROSE * 2}{make(n)}{PROSE}" for n in counts)
        print(f"{name}:", *(f"{seconds(extract, page, URL):.2f}" for page in pages), flush=True)


def hold_out(data: Path, folder: Path) -> None:
    """Copy the pages of a third of the publishers, whose failures are not to be read."""
    (folder / "pages").mkdir(parents=True, exist_ok=True)
    for path in data.glob("pages/*.jsonl.gz"):
        with gzip.open(path) as lines:
            held = [line for line in lines if is_held_out(json.loads(line)["url"])]
        (folder / "pages" / path.name).write_bytes(gzip.compress(b"".join(held), 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=("saved", "hostile"))
    parser.add_argument("--hold-out", type=Path, metavar="FOLDER", help=hold_out.__doc__)
    options = parser.parse_args()
    if not (options.data / "pages").is_dir():
        parser.error(f"{options.data} is not the folder of evaluation data")
    if options.hold_out:
        if options.hold_out.resolve() == options.data.resolve():
            parser.error("--hold-out would write over the data")
        hold_out(options.data, options.hold_out)
        return
    if options.only != "hostile":
        saved_pages(options.data)
    if options.only != "saved":
        hostile_pages()


if __name__ == "__main__":
    main()
