"""Looks at a published site."""

from urllib.parse import unquote, urlsplit

from lxml import html


def snapshot(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def links(site):
    """Every address in every page, with the page that has it."""
    for page in sorted(site.rglob("*.html")):
        for _, _, link, _ in html.fromstring(page.read_bytes()).iterlinks():
            yield page, link


def broken_links(site):
    broken = []
    for page, link in links(site):
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = (page.parent / unquote(parts.path)).resolve() if parts.path else page.resolve()
        if not (target.is_file() and target.is_relative_to(site.resolve())):
            broken.append((page, link))
        elif parts.fragment and "=" not in parts.fragment:
            if not html.fromstring(target.read_bytes()).xpath("//*[@id=$id]", id=parts.fragment):
                broken.append((page, link))
    return broken
