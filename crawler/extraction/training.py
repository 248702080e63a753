"""What the recipe for the fitted models needs to know of a page."""

from dataclasses import dataclass

from crawler.extraction.features import Candidates
from crawler.extraction.markup import bounded_tree
from crawler.extraction.matching import found_in
from crawler.extraction.published import stated_date
from crawler.extraction.survey import survey
from crawler.extraction.verdict import Evidence, index_signs


@dataclass(frozen=True)
class PageExample:
    signs: list[float]  # Of an index page.
    rows: list[list[float]]  # The features of each line that may be text.
    sizes: list[int]
    is_text: list[bool]


def page_example(html: str, url: str, text: str) -> PageExample:
    """`text` is the article's true text."""
    page = survey(bounded_tree(html), url)
    dated = stated_date(page.tree, page.metadata) is not None
    signs = index_signs(Evidence(page, page.proposal, dated))
    if not (page.column and text):
        return PageExample(signs, [], [], [])
    candidates = Candidates(page)
    lines, true = candidates.lines, found_in(text, candidates.lines)
    rows = [*map(candidates.features, lines)]
    return PageExample(signs, rows, [x.size for x in lines], [x in true for x in lines])
