"""The manual names only pages, headings and files that exist, and its tables are whole."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = "benchmarks|categorize|crawler|pipeline|recipes|site_templates|summarize|tests"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@each_page
def test_named_modules_exist(page):
    paths = re.findall(rf"`((?:{FOLDERS})/[\w./-]*)`", read(page))
    for module in re.findall(r"python -m ([\w.]+)", read(page)):
        path = module.replace(".", "/")
        paths.append(f"{path}/__main__.py" if (ROOT / path).is_dir() else f"{path}.py")
    assert [path for path in paths if not (ROOT / path).exists()] == []


@each_page
def test_a_tables_rows_have_as_many_cells_as_its_header(page):
    for table in re.findall(r"(?:^\|.*\n)+", read(page), re.MULTILINE):
        header, *rows = table.replace(r"\|", "").splitlines()
        assert [row for row in rows if row.count("|") != header.count("|")] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(PAGES[0])] == []
