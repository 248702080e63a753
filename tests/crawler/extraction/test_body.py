import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler import extract
from tests.crawler.samples import PARAGRAPHS, page

URL = "https://post.example/news/dam"
FIRST, SECOND, THIRD = PARAGRAPHS
OTHER = (
    "Rain kept the crowds away from the harvest fair, and the stallholders want their fees back."
)


def lines(html):
    return extract(html, URL).article.text.splitlines()


def others(count, form="<p>{}</p>"):
    return "".join(form.format(f"Number {n}: {OTHER}") for n in range(count))


def test_a_body_in_several_blocks_is_whole_and_in_order():
    blocks = (f'<div class="body"><p>{text}</p></div>' for text in PARAGRAPHS)
    assert lines("<h1>Dam opens</h1>" + "<div>Advertisement</div>".join(blocks)) == PARAGRAPHS


INTRUDERS = [
    f'<details class="comments">{others(30)}</details>',
    f"<aside>{others(2)}</aside>",
    f'<div class="RelatedStories_box__x1">{others(2)}</div>',
    f'<div class="x7"><h3><a href="/fair">The fair is washed out again</a></h3>{others(1)}</div>',
    f'<div class="x8">{others(1)}<input type="email"></div>',
    f'<div style="display:none">{others(1)}</div>',
    '<ul><li><a href="/a">Mayor defends the fair</a></li><li><a href="/b">Rain ahead</a></li></ul>',
    '<p>ELSEWHERE | <a href="/fair">The harvest fair is washed out for a second year</a></p>',
    "<p>Read more: The harvest fair is washed out.</p>",
    "<p>Sign up for our morning newsletter, and never miss a story from the valley.</p>",
    "<p>Story continues below advertisement</p>",
    "<p>By Ada Marsh</p>",
    '<a href="#after">skip past newsletter promotion</a><p>after newsletter promotion</p>',
    "<p>Post writers Ada Marsh and Tom Reed contributed.</p>",
    "</body></html>",
    f"<blockquote>{SECOND[:70]}</blockquote>",
    f"<p>{FIRST}</p>",
    "<pre><code>gates.close(all=True)</code></pre>",
]


@pytest.mark.parametrize("intruder", INTRUDERS, ids=range(len(INTRUDERS)))
def test_other_text_stays_out(intruder):
    assert lines(page(inside=intruder)) == PARAGRAPHS


@given(st.lists(st.sampled_from(INTRUDERS), min_size=2, max_size=3, unique=True))
def test_intruders_together_stay_out(intruders):
    assert lines(page(inside="".join(intruders))) == PARAGRAPHS


@pytest.mark.parametrize(
    "ending",
    [
        "<p>Ada Marsh is a senior reporter for the Post, and lives in Velmora.</p>",
        "<p><em>Write to the newsroom at desk@post.example.</em></p>",
        "<p>(Reporting by Ada Marsh; Editing by Tom Reed)</p>",
        "<p>Tom Reed in Velmora contributed to this report.</p>",
        "<p>What do you think of the dam? Tell us in the comments below.</p>",
        "<h3>More from the valley</h3>",
        f"<h3>More great Post stories</h3><ul>{others(2, '<li>{}</li>')}</ul>",
        "<p><b>About Acme Dams</b></p><p>Acme builds dams in nine countries of the world.</p>",
        f"<h3>2 comments</h3><div>{others(2)}</div>",
    ],
)
def test_notes_at_the_end_stay_out(ending):
    assert lines(page().replace("</article>", f"{ending}</article>")) == PARAGRAPHS


@pytest.mark.parametrize(
    ("markup", "kept"),
    [
        ("<h2>Nine years</h2>", ["Nine years"]),
        ('<h2><a href="#years">Nine years</a></h2>', ["Nine years"]),
        ("<ul><li>Four gates</li><li>Two turbines</li></ul>", ["Four gates", "Two turbines"]),
        ("<p>It was<br>late.<br>Nobody minded.</p>", ["It was late.", "Nobody minded."]),
        ('<p>It <a href="/x">cost twice the estimate</a>.</p>', ["It cost twice the estimate."]),
        ('<p>It held<span class="sr-only"> (opens a tab)</span>.</p>', ["It held."]),
        ('<p>It held<span style="clip:rect(0 0 0 0)">, opens a tab</span>.</p>', ["It held."]),
        ('<p>It held<span role="tooltip">See the map</span>.</p>', ["It held."]),
        ('<p>It held.<sup><a href="#note">1</a></sup></p>', ["It held."]),
        ('<p>It held, say <a class="source" href="/x">staff</a></p>', ["It held, say staff"]),
        ("<p>“Sign up for the army,” he said.</p>", ["“Sign up for the army,” he said."]),
    ]
    + [
        (f"<p>{text}</p>", [text])
        for text in (
            "Copyright law does not cover dams, the court said.",
            "By Tuesday the lake had risen a metre.",
            "More than 40 farms were moved.",
            "Published in 2019, the survey found that the rock was sound.",
            "False bills may land in your inbox this week, the police warned.",
            "The mayor said: “It was arson. Get in touch if you saw anything.”",
            "Reporting by the Post showed that the first survey was wrong.",
        )
    ],
)
def test_the_articles_own_lines_are_kept(markup, kept):
    assert lines(page(inside=markup)) == [FIRST, *kept, SECOND, THIRD]


def test_an_embedded_post_is_quoted_without_its_signature():
    post = (
        '<blockquote class="twitter-tweet"><p>It holds! pic.twitter.com/x1</p>'
        '— Mayor (@mayor) <a href="/s">June 2, 2026</a></blockquote>'
    )
    assert lines(page(inside=post)) == [FIRST, "“It holds!”", SECOND, THIRD]


def test_the_standfirst_is_kept_and_the_byline_is_not():
    standfirst = "Nine years late, the valley gets its flood defence"
    html = (
        f'<header><h1>Dam opens</h1><p class="standfirst">{standfirst}</p>'
        '<p class="byline">Ada Marsh, who has followed the works from the start, in Velmora.</p>'
        f"</header><div>{'<br><br>'.join(PARAGRAPHS)}</div>"
    )
    assert lines(html) == [standfirst, *PARAGRAPHS]


@pytest.mark.parametrize("name", ["sidebar-content", "comments-enabled", "subscription-zone"])
def test_a_wrapper_with_a_misleading_name_keeps_its_article(name):
    body = "".join(f"<p>{text}</p>" for text in PARAGRAPHS)
    assert lines(f'<h1>Dam opens</h1><div class="{name}">{body}</div>') == PARAGRAPHS


def test_a_long_text_in_a_box_named_for_promos_is_found_without_a_heading():
    top = f"<title>The fair</title><nav>{'<li>Home' * 9}</nav>"
    assert len(lines(f'{top}<div class="recentNews">{others(15)}</div>')) == 15


def test_a_menu_left_unclosed_keeps_its_article():
    assert lines(page().replace("<article>", "<nav><a href='/'>Home</a><article>")) == PARAGRAPHS


def test_comments_do_not_stand_in_for_a_missing_article():
    tools = "<li>Share" * 5
    assert lines(f'<h1>Dam opens</h1><ul>{tools}</ul><div id="comments">{others(15)}</div>') == []


@pytest.mark.parametrize(
    "after",
    [
        f"<article><h2>The fair</h2>{others(8)}</article>",
        others(12, '<div><h3><a href="/fair">The fair</a></h3><p>{}</p></div>'),
        f"<footer>{others(20)}</footer>",
    ],
    ids=["next article", "promos", "footer"],
)
def test_longer_text_after_the_article_does_not_replace_it(after):
    assert lines(page(after=after)) == PARAGRAPHS


LIVE = '<script type="application/ld+json">{"@type": "LiveBlogPosting"}</script>'


def test_a_live_blog_is_one_article_without_its_clock():
    posts = "".join(
        f"<article><div>{n + 1} min ago</div><p>Gate {n}: {OTHER}</p></article>" for n in range(40)
    )
    found = extract(f"{LIVE}<main><h1>Floods in the valley</h1><div>{posts}</div></main>", URL)
    assert found.is_article
    assert found.article.live
    assert found.article.text.splitlines() == [f"Gate {n}: {OTHER}" for n in range(40)]


def test_a_live_blog_with_no_posts_yet_is_an_article():
    found = extract(f"{LIVE}<h1>Floods in the valley</h1><p>{FIRST}</p>", URL)
    assert (found.is_article, found.article.text) == (True, FIRST)
