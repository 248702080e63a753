import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler import Picture, extract
from crawler.extraction.credits import plain_credit, split_credit
from tests.crawler.samples import PARAGRAPHS, page

URL = "https://post.example/news/dam"
ADDRESS = "https://post.example/d,1.jpg"
IMAGE = '<img src="/d,1.jpg">'
CAPTION = "The dam at dawn."
WORDS = f"<figcaption>{CAPTION} <span>Photo: Lens</span></figcaption>"
ICONS = '<img src="/lens.svg"><img src="/lens-dark.svg"><img src="/icon-plus.png">'


def pictures(**parts):
    return extract(page(**parts), URL).article.pictures


FIGURES = [
    f"<figure>{IMAGE}{WORDS}</figure>",
    f"<figure>{WORDS}{IMAGE}</figure>",
    f"<button><figure>{IMAGE}<div>View 3 Images</div></figure>{WORDS}</button>",
    f"<aside><figure>{IMAGE}{WORDS}</figure></aside>",
    f'<figure><a href="/full.jpg">{IMAGE}</a>{WORDS}<button>Enlarge</button></figure>',
    f"<figure>{IMAGE}{WORDS}{WORDS}</figure><figure hidden>{IMAGE}</figure>",
    f'<div>{IMAGE}<p class="caption">{CAPTION}</p><p class="credit">Lens</p></div>',
    f'<div class="photo">{IMAGE}<p>{CAPTION} (Photo: Lens)</p></div>',
    f'<div class="x1">{IMAGE}<div>{CAPTION}</div><div>Lens</div></div>',
    f'<table><tr><td>{IMAGE}<tr><td class="cutline">{CAPTION} Credit: Lens</table>',
    f"<p>{IMAGE}</p><p><em>{CAPTION} Photo by Lens</em></p>",
    f'{IMAGE}<div class="image-caption">{CAPTION}</div><div class="image-credit">Lens</div>',
    f'<figure>{IMAGE}<figcaption><span class="sr-only">Image caption,</span>{CAPTION}'
    '<span class="credit"><b>Credit</b>: Lens</span></figcaption></figure>',
    f"<figure>{IMAGE}<figcaption><span>{CAPTION}</span><span>Lens</span></figcaption></figure>",
    f'<div class="slide">{IMAGE}<p class="description">{CAPTION} (Lens)</p></div>',
    f"<figure>{IMAGE}{ICONS}{WORDS}</figure>",
    f'<figure><a href="https://photos.example/123">{IMAGE}</a>{WORDS}</figure>',
    f"<figure><div>{IMAGE}<span>Lens</span></div><figcaption>{CAPTION}</figcaption></figure>",
    f"<figure>{IMAGE}<figcaption>{CAPTION}<span>Credit...Lens</span></figcaption></figure>",
    f"<figure>{IMAGE}<figcaption>{CAPTION} Photo: Lens <a>Buy photo</a></figcaption></figure>",
    f'<figure>{IMAGE}<p class="credit">{CAPTION} (Lens)</p></figure>',
    f'<figure><div style="background-image:url(/d,1.jpg)"></div>{WORDS}</figure>',
    f'<figure><div data-src="/d,1.jpg"></div>{WORDS}</figure>',
    f'<figure><picture><source srcset="/d,1.jpg"></picture>{WORDS}</figure>',
    f'<img src="/d,1.jpg" data-caption="&lt;p&gt;{CAPTION} Photo: Lens&lt;/p&gt;">',
]


@pytest.mark.parametrize("markup", FIGURES, ids=range(len(FIGURES)))
def test_caption_and_credit_are_apart_and_out_of_the_text(markup):
    article = extract(page(inside=markup), URL).article
    assert article.pictures == (Picture(ADDRESS, CAPTION, "Lens"),)
    assert article.text.splitlines() == PARAGRAPHS


def test_each_picture_of_a_gallery_keeps_its_own_caption():
    slides = "".join(
        f'<li><img src="/{n}.jpg"><p class="caption">Gate {n} is shut.</p></li>' for n in range(3)
    )
    found = pictures(inside=f'<figure class="gallery"><ul>{slides}</ul></figure>')
    assert [(p.url[-5:], p.caption) for p in found] == [
        (f"{n}.jpg", f"Gate {n} is shut.") for n in range(3)
    ]


def test_the_headline_may_stand_between_a_picture_and_its_caption():
    body = "".join(f"<p>{text}</p>" for text in PARAGRAPHS)
    html = f"<header>{IMAGE}<div><h1>Dam opens</h1></div></header>{WORDS}<div>{body}</div>"
    assert extract(html, URL).article.pictures == (Picture(ADDRESS, CAPTION, "Lens"),)


@pytest.mark.parametrize(
    "parts",
    [
        "<span>Ada Marsh</span><span>/</span><span>Lens</span>",
        '<p class="credit">Ada Marsh</p><p class="credit">Lens</p>',
        '<p class="credit">Ada Marsh/Lens</p><p class="credit">Marsh, Ada (staff)</p>',
    ],
)
def test_the_parts_of_a_credit_are_joined_and_name_its_maker_once(parts):
    found = pictures(inside=f"<figure>{IMAGE}<figcaption>{parts}</figcaption></figure>")
    assert found == (Picture(ADDRESS, None, "Ada Marsh/Lens"),)


LONG = "Farmers watch from the east bank as the gates close."


@pytest.mark.parametrize(
    ("markup", "caption"),
    [
        (f'<figure>{IMAGE}<figcaption><p class="read-more">{LONG}</p></figcaption></figure>', LONG),
        (f'<figure>{IMAGE}<p class="attribution">{LONG}</p></figure>', LONG),
        (f'<img src="/d,1.jpg" alt="{LONG}">', LONG),
        ('<img src="/d,1.jpg" alt="dam gates velmora valley opening">', None),
    ],
)
def test_wording_that_describes_the_picture_is_its_caption(markup, caption):
    assert pictures(inside=markup) == (Picture(ADDRESS, caption),)


def test_a_paragraph_beside_a_picture_is_no_caption():
    article = extract(page(inside=f"<p>{IMAGE}It was a cold morning.</p>"), URL).article
    assert article.pictures == (Picture(ADDRESS),)
    assert "It was a cold morning." in article.text


@pytest.mark.parametrize(
    ("text", "caption", "credit"),
    [
        ("The dam. Illustration: Ada Marsh", "The dam.", "Illustration: Ada Marsh"),
        ("The dam. Photograph: Ada Marsh/Lens", "The dam.", "Ada Marsh/Lens"),
        ("The dam (Image: Lens)", "The dam", "Lens"),
        ("The dam. (AP Photo/Ada J. Marsh, File)", "The dam.", "AP Photo/Ada J. Marsh, File"),
        ("The dam [Ada Marsh/Lens]", "The dam", "Ada Marsh/Lens"),
        (
            "The dam on June 2, 2026. REUTERS/Ada Marsh",
            "The dam on June 2, 2026.",
            "REUTERS/Ada Marsh",
        ),
        ("The dam | Ada Marsh/Lens", "The dam", "Ada Marsh/Lens"),
        ("The dam. © Lens", "The dam.", "© Lens"),
        ("Der Damm Foto: Lens/dpa", "Der Damm", "Lens/dpa"),
        ("Ada Marsh Submitted photo", "Ada Marsh", "Submitted photo"),
        ("Getty Images", "", "Getty Images"),
        ("Ada Marsh (left) and Tom Reed (right)", "Ada Marsh (left) and Tom Reed (right)", ""),
        ("A photo by the mayor hangs in the hall.", "A photo by the mayor hangs in the hall.", ""),
        ("The dam. It carries 40 km/h traffic.", "The dam. It carries 40 km/h traffic.", ""),
        ("3 of 4 Velmora gates are shut", "3 of 4 Velmora gates are shut", ""),
    ],
)
def test_a_credit_is_known_by_its_wording(text, caption, credit):
    found = split_credit(text)
    assert (found[0], plain_credit(found[1])) == (caption, credit)


@given(st.lists(st.sampled_from(["Dam", "at", "dawn.", "(", ")", "Photo:", "©", "AP", "A/B", "|"])))
def test_splitting_invents_and_loses_no_name(pieces):
    text = " ".join(pieces)
    assert " ".join(split_credit(text)).count("Dam") == text.count("Dam")


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="data:image/gif;base64,R0lG" data-src="/d,1.jpg" width="1" height="1">',
        '<img src="/placeholder.png" data-full-size="/d,1.jpg">',
        '<img src="/s.jpg" srcset="/s,1.jpg 400w, /d,1.jpg 1200w, /x.jpg 3000w">',
        '<img srcset="/s.jpg, /d,1.jpg 2x">',
        '<picture><source srcset="/s.jpg 300w"><source srcset="/d,1.jpg 990w"><img></picture>',
        f'<img src="data:,"><noscript>{IMAGE}</noscript>',
        f'<picture><source type="image/jxl" srcset="/d.jxl 1000w">{IMAGE}</picture>',
        '<amp-img src="../d,1.jpg"></amp-img>',
    ],
)
def test_a_picture_is_found_once_at_a_size_fit_to_show(markup):
    assert pictures(inside=markup) == (Picture(ADDRESS),)


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="/brand/logo-wide.png">',
        '<img src="/chart.svg">',
        '<img src="/spinner.gif">',
        f'<figure><img src="/app/qrcode.png">{WORDS}</figure>',
        '<aside><img src="/partner-logo.jpg"><div>Made with our partner</div></aside>',
        '<img src="/share/network.png">',
        '<div><img src="/123.jpg" alt="Ada Marsh"><span>By Ada Marsh</span></div>',
        f"<figure><video></video>{IMAGE}{WORDS}</figure>",
        f"<figure><div>{IMAGE}<span>2:31</span></div>{WORDS}</figure>",
        f"<figure>{IMAGE}<figcaption>Watch: the gates close</figcaption></figure>",
        f'<article>{IMAGE}<a href="/fair"></a><div>The fair is washed out</div></article>',
        f'<div>{IMAGE}<div><a href="/fair">The fair is washed out once again</a></div></div>',
        f'<figure><a href="/fair">{IMAGE}</a>{WORDS}</figure><h3><a href="/fair">The fair</a></h3>',
        '<img src="javascript:go()">',
        '<img src="/t" style="width:1px;height:1px">',
        '<img src="/strip.jpg" width="728" height="90">',
        f'<div class="ad-slot"><figure>{IMAGE}{WORDS}</figure></div>',
        f'<div class="author-card"><figure>{IMAGE}{WORDS}</figure></div>',
        f'<a href="/news/dam-fair">{IMAGE}</a>',
        f'<div class="x1">{IMAGE}<h3><a href="/fair">The fair is washed out</a></h3></div>',
        f'<div class="related"><figure>{IMAGE}{WORDS}</figure></div>',
    ],
)
def test_furniture_is_no_picture(markup):
    assert pictures(inside=markup) == ()


def test_a_picture_after_the_article_is_not_its_own():
    assert pictures(after=f"<figure>{IMAGE}{WORDS}</figure>") == ()


@pytest.mark.parametrize(
    "head",
    [
        '<meta property="og:image" content="/site-logo.png">',
        '<meta property="og:image" content="/a.png"><meta property="og:image:width" content="32">',
    ],
)
def test_an_icon_offered_for_sharing_is_no_picture(head):
    assert pictures(head=head) == ()
    assert pictures(head=head, inside=IMAGE) == (Picture(ADDRESS),)


def test_the_share_picture_stands_in_where_none_is_shown():
    graph = [
        {"@type": "NewsArticle", "image": {"@id": "#lead"}},
        {"@type": "ImageObject", "@id": "#lead", "url": ADDRESS, "caption": f"{CAPTION} (Lens)"},
    ]
    head = f'<script type="application/ld+json">{json.dumps({"@graph": graph})}</script>'
    assert pictures(head=head) == (Picture(ADDRESS, CAPTION, "Lens"),)
