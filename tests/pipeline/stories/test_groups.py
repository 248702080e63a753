import numpy as np
import pytest

from pipeline.demo import newsroom
from pipeline.stories.groups import group_shape, is_side_angle, keywords, related_stories
from tests.support.news import stored
from tests.support.stories import coverage, reports, vectors_of


def told(text, name="post"):
    return coverage([stored(name, title="", text=text)])


def test_two_earthquakes_share_a_group_and_neither_echoes_the_other(models):
    def story(key, most, *topics):
        written = [a for a in newsroom.articles() if a.story == key][:most]
        articles = [stored(f"{key}{n}", title=a.title, text=a.text) for n, a in enumerate(written)]
        return coverage(articles, vectors=vectors_of(models, articles), topics=topics)

    chile = story("chile-earthquake", 4, "disasters", "earthquake")
    japan = story("japan-earthquake", 1, "disasters", "earthquake")
    flood = story("mozambique-flood", 4, "disasters", "flood")
    assert related_stories([chile, flood, japan, story("iceland-election", 1)]) == [
        [0, 2],
        [1],
        [3],
    ]
    assert {"Chile", "Japan"} <= set(keywords([chile, japan]))
    assert group_shape([chile, japan]) == ("events", "multiple")
    assert group_shape([chile]) == ("events", "single")
    assert not is_side_angle(japan, chile)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("However, the dam opened on Monday in Velmora. Officials said so in March.", {"Velmora"}),
        ("The dam was opened by Prime Minister Ann Lee. It is safe, Lee said.", {"Ann Lee"}),
        ("The river in Velmora rose, and a case in Thai courts began.", {"Velmora"}),
        ("A dam opened in Japan, and the Japanese are glad of it.", {"Japan"}),
        ("The dam is in the US, and is the tallest in the United States.", {"U.S."}),
        ("It is a dam for all of Velmora, the Government told the Post.", {"Velmora"}),
        ("Home And Garden Tips\nthe dam opened.", set()),
    ],
)
def test_keywords_are_names_each_given_once(text, names):
    assert set(keywords([told(text)])) == names


def test_a_group_leads_with_the_name_that_its_stories_share():
    first = told("A dam opened in Velmora. All of Velmora was there, and so was Ann Lee.")
    second = told("A strike began in Tolvara. All of Tolvara is shut, said Lee.", "herald")
    assert keywords([first, second])[0] == "Ann Lee"


def test_stories_of_two_sections_are_never_one_group():
    first = coverage(reports("dam", 1))
    twins = [coverage(reports("dam", 1), section) for section in ("finance", "world")]
    assert related_stories([first, *twins]) == [[0, 2], [1]]


def named(names, size=1, cosine=1):
    vectors = np.tile([cosine, (1 - cosine**2) ** 0.5], (size, 1))
    story = coverage(reports("dam", size), vectors=vectors)
    vars(story)["names"] = names
    return story


@pytest.mark.parametrize(
    ("cosine", "name", "is_angle"),
    [
        (0.8, "Tolvara", True),
        (0.6, "Tolvara", False),
        (0.6, "Velmora", True),
        (0.3, "Velmora", False),
    ],
)
def test_a_side_angle_is_very_like_the_story_or_like_it_with_its_names(cosine, name, is_angle):
    assert is_side_angle(named({name: 1}, 1, cosine), named({"Velmora": 1}, 3)) == is_angle


@pytest.mark.parametrize(
    "names",
    [
        {"Congress": 1, "Youth Congress": 0.1},
        {"Congress": 1, "Lee": 0.1},
        {"Congress": 1, "Congress Hall": 0.9},
    ],
)
def test_a_slight_or_overlapping_name_is_no_keyword(names):
    assert keywords([named(names)]) == ("Congress",)


def test_comment_has_no_shape_and_a_roundup_is_several_events():
    assert group_shape([coverage([stored("a")], kinds={"a": "opinion"})]) == ()
    roundup = coverage([stored("a", title="Morning briefing: a dam and a strike")])
    assert group_shape([roundup]) == ("events", "multiple")
