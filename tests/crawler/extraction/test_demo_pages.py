import pytest

from crawler import extract
from pipeline.demo import NIGHTS
from pipeline.demo.newsroom import articles
from pipeline.demo.outlets import OUTLETS
from pipeline.demo.website import resources

ORIGIN = "http://127.0.0.1:1"


@pytest.mark.parametrize("outlet", OUTLETS, ids=lambda outlet: outlet.key)
def test_every_demo_page_gives_back_what_was_written(outlet):
    written = {article.path: article for article in articles() if article.outlet == outlet.name}
    for path, resource in resources(outlet, ORIGIN, NIGHTS[-1]).items():
        if not resource.content_type.startswith("text/html"):
            continue
        page = extract(resource.render(), ORIGIN + path, outlet.name)
        assert page.is_article == (path in written), path
        if original := written.get(path):
            article = page.article
            assert (article.title, article.published) == (original.title, original.published)
            assert article.text.splitlines() == list(original.paragraphs)
            shown = [(p.caption, p.credit) for p in filter(None, [original.picture])]
            assert [(p.caption, p.credit) for p in article.pictures] == shown
