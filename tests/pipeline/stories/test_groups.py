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


def test_one_storys_surname_is_anothers_whole_name():
    assert keywords([named({"Lee": 1}), named({"Ann Lee": 0.5})]) == ("Ann Lee",)


@pytest.mark.parametrize(
    "text",
    [
        "It is all in the Bill, and the bill is law.",
        "The dam is the pride of the VELMORANS, it is said.",
        "It was built by the Aster Brock Corve Dunmow Elmet, it is said.",
        "Farmers said that the dam is of no use to them.",
        "The case is now in Chinese courts and it goes on.",
        "Ten Things About Velmora, Tolvara And Ossery\nthe dam opened.",
    ],
    ids=["a word", "shouted", "too long", "opens a sentence", "an adjective", "a heading"],
)
def test_not_all_that_has_a_capital_is_a_name(text):
    assert told(text).names == {}


@pytest.mark.parametrize(
    ("short", "times", "longer"),
    [
        ("Ossery", 4, "Ossery City"),
        ("Congress", 100, "Youth Congress"),
        ("Ossery", 1, "Aster Brock Corve Ossery"),
        ("Velmorans", 25, "Velmora"),
    ],
)
def test_a_name_is_not_taken_for_a_much_rarer_or_much_longer_one(short, times, longer):
    text = f"So it is for the {longer}, " + f"and the {short}, " * times
    assert told(text).names.keys() == {short, longer}


def test_in_german_a_name_is_what_several_reports_set_in_capitals_but_no_date():
    texts = [
        f"Es brennt in Aukenbrück seit Montag, auch in {place} und bald überall."
        for place in ("Ossery", "Tolvara")
    ]
    articles = [stored(f"a{n}", title="", text=text, language="de") for n, text in enumerate(texts)]
    assert coverage(articles).names.keys() == {"Aukenbrück"}


def test_in_spanish_a_recurring_phrase_in_small_letters_is_no_name():
    text = (
        "El incendio forestal de la sierra sigue activo en Velmora, según los bomberos de la zona."
    )
    articles = [stored(name, title="", text=text, language="es") for name in "ab"]
    assert coverage(articles).names.keys() == {"Velmora"}
