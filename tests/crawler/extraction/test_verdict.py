import json

import pytest

from crawler import extract
from tests.crawler.samples import PARAGRAPHS, page

SITE = "https://post.example"
URL = f"{SITE}/news/dam"
WALL = "consent or subscription wall"
COOKIES = (
    "We use cookies to measure audiences, to remember your settings and to choose advertisements. "
    "Some of our partners do so on the ground of their own interest, to which you may object at "
    "any time. Your choice applies to this site alone."
)


def described(**fields):
    data = json.dumps({"@type": "NewsArticle", **fields})
    return f'<script type="application/ld+json">{data}</script>'


def front(count, card):
    cards = (
        card.format(
            link=f'<a href="/{n}">Gate {n} of the dam is shut at last</a>',
            text=f"{n} {PARAGRAPHS[n % 3]}",
        )
        for n in range(count)
    )
    return f"<title>World</title><main><h1>World</h1>{''.join(cards)}</main>"


@pytest.mark.parametrize("count", [2, 3, 20])
@pytest.mark.parametrize(
    "card",
    [
        "<h2>{link}</h2><p>{text}</p>",
        '<div class="teaser"><h2>{link}</h2><p>{text}</p></div>',
        '<article><h3>{link}</h3><time datetime="2026-06-02">Today</time><p>{text}</p></article>',
        "<li>{link}</li>",
        "<div><div>{link}</div><div>{text}</div></div>",
    ],
    ids=range(5),
)
def test_a_section_front_of_any_size_is_an_index(count, card):
    assert extract(front(count, card), f"{SITE}/world").refusal == "index page"


def test_a_front_that_calls_itself_an_article_is_still_an_index():
    html = '<meta property="og:type" content="article">' + described()
    assert extract(html + front(9, "<h2>{link}</h2><p>{text}</p>"), f"{SITE}/world").refusal


def test_an_article_whose_subheadings_are_links_is_an_article():
    html = described(datePublished="2026-06-02") + front(9, "<h2>{link}</h2><p>{text}</p>")
    assert extract(html, f"{SITE}/nine-dams-to-see-this-year").is_article


@pytest.mark.parametrize(
    ("html", "url", "refusal"),
    [
        (page(), "", "the page does not name its own address"),
        (page(), f"{SITE}/2026/", "index page"),
        (page(published=""), f"{SITE}/about/accessibility", "standing page"),
        (f"<h1>Before you go on</h1><p>{COOKIES}</p>", URL, WALL),
        (f'<title>Dam opens</title><div id="consent"><p>{COOKIES}</p></div>', URL, WALL),
        ("<h1>Dam opens</h1><p>Subscribe to continue reading.</p>", URL, WALL),
        ("<h1>One moment</h1><p>Verify you are human to go on.</p>", URL, WALL),
        (
            f"<h1>Dam opens</h1><footer><p>{' '.join(PARAGRAPHS)}</p></footer>",
            URL,
            "too little text",
        ),
        ("<script>boot()</script>", URL, "too little text"),
        ("", URL, "too little text"),
    ],
    ids=range(10),
)
def test_refusals(html, url, refusal):
    found = extract(html, url)
    assert (found.is_article, found.refusal) == (False, refusal)


def notice(title, *texts):
    return f"<h1>{title}</h1>{''.join(f'<p>{text}</p>' for text in texts)}"


@pytest.mark.parametrize(
    "html",
    [
        notice(
            "Something looks unusual",
            "Tick the box below, so that we can tell that this request was not sent by a robot.",
            "If no box appears, your browser may be refusing scripts from this site. Try another.",
            "Anyone who writes to the help desk should quote the number at the foot of the page.",
        ),
        notice(
            "The Post is part of the Lens family",
            "Our 240 partners would like to keep personal data on this device for up to a year.",
            "You may withdraw consent whenever you wish, on the dashboard at the foot of any page.",
            "The privacy notice explains how we choose advertisements and measure their effect.",
        ),
        notice(
            "Dam opens",
            "One dollar for the first four weeks, then forty dollars a month. Cancel anytime.",
            "Unlimited access on every device, with the weekend magazine and all the puzzles.",
            "Digital access for a whole team, with a single invoice and a named account manager.",
        ),
    ],
    ids=["robot check", "consent", "price list"],
)
def test_a_wall_is_known_in_words_of_its_own(html):
    assert extract(html, URL).refusal == WALL


def test_a_report_about_walls_is_an_article():
    html = notice(
        "Watchdog fines sites",
        "The watchdog fined three sites on Monday for making it too hard to refuse cookies.",
        "“Your personal data is yours, and we will defend it,” its chair told reporters.",
        "We will appeal, and our privacy notice stands, one of the three said in a statement.",
    )
    assert extract(html, URL).is_article


@pytest.mark.parametrize(
    ("title", "refusal"),
    [
        ("Page not found", "error page"),
        ("Oops! That page can’t be found.", "error page"),
        ("451: Unavailable due to legal reasons", "error page"),
        ("404 homes lose power", None),
        ("Missing walker not found", None),
        ("Access denied to dam inspectors", None),
    ],
)
def test_an_error_served_as_a_page_is_refused(title, refusal):
    assert extract(page(title), URL).refusal == refusal


@pytest.mark.parametrize(
    ("title", "path", "dated", "refusal"),
    [
        ("Our editorial standards", "/standards", False, "standing page"),
        ("How we treat your data", "/info/privacy-policy", False, "standing page"),
        ("About us", "/en/about-us/", True, "standing page"),
        ("Dam opens", "/money/careers/dam-brings-four-hundred-jobs", False, None),
        ("Dam opens", "/careers/dam-brings-four-hundred-jobs", True, None),
        ("Dam opens", "/topics/dam-brings-four-hundred-jobs", True, None),
    ],
)
def test_a_page_about_the_site_is_told_from_news_filed_near_it(title, path, dated, refusal):
    html = page(title, published="", head=described(datePublished="2026-06-02") if dated else "")
    assert extract(html, SITE + path).refusal == refusal


def test_a_plain_page_of_short_paragraphs_is_an_article():
    text = "".join(f"<p>Gate {n} of the dam above Velmora closed on Tuesday.</p>" for n in range(9))
    assert extract(f"<h1>Dam opens</h1>{text}", f"{SITE}/story/7").is_article


def test_an_offer_in_the_footer_is_no_paywall():
    found = extract(page(after="<footer><p>Subscribe to read more</p></footer>"), URL)
    assert (found.is_article, found.article.paywalled, found.article.partial) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize(
    "parts",
    [
        {"head": described(isAccessibleForFree=False)},
        {"after": "<div><h2>This article is for subscribers only</h2></div>"},
    ],
)
def test_the_opening_before_a_paywall_is_partial(parts):
    article = extract(page(**parts), URL).article
    assert (article.paywalled, article.partial) == (True, True)
    assert article.text.splitlines() == PARAGRAPHS


@pytest.mark.parametrize("declared", [True, False])
def test_what_a_paywall_hides_is_not_read(declared):
    secret = "".join(f"<p>Gate {n} cost more than the builders will admit.</p>" for n in range(90))
    head = described(articleBody=secret, **({"isAccessibleForFree": False} if declared else {}))
    demand = "" if declared else "<p>Subscribe to continue reading.</p>"
    html = f"{head}<h1>Dam opens</h1><p>{PARAGRAPHS[0]}</p>{demand}<div hidden>{secret}</div>"
    found = extract(html, URL)
    assert (found.refusal, found.article.text) == (WALL, PARAGRAPHS[0])
