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
        found = target.is_file() and target.is_relative_to(site.resolve())
        anchored = parts.fragment and "=" not in parts.fragment
        if not found or (anchored and not has_id(target, parts.fragment)):
            broken.append((page, link))
    return broken


def has_id(page, name):
    return bool(html.fromstring(page.read_bytes()).xpath("//*[@id=$id]", id=name))
