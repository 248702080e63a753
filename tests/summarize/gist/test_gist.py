"""The reports are fiction."""

import pytest

from summarize import Report
from summarize.gist import Sources, options_of, wanted_slots
from summarize.gist.options import Option
from summarize.gist.selection import best_phrases
from summarize.gist.slots import slots_of
from summarize.gist.spelling import Spelling
from summarize.ranker import Ranker
from summarize.text import Agreement, terms


def spelling(text):
    return Spelling(Agreement([Report("Post", "", text)]))


@pytest.fixture
def options(models):
    def options(*reports, headline="", outdated=""):
        sources = Sources(
            Agreement(reports, headline),
            (),
            lambda statements: models.parse([each.text for each in statements]),
            models.embed,
            0.5,
        )
        found = options_of(sources, frozenset(), lambda statement: statement.text == outdated)
        return {each.text for each in found}

    return options


@pytest.mark.parametrize(
    ("text", "words", "slot"),
    [
        ("A flood killed 12 people on Monday.", slice(3, 5), "toll"),
        ("A flood hit Peru on Monday.", slice(3, 4), "place"),
        ("The bank paid $4 billion for its rival.", slice(3, 6), "sum"),
    ],
)
def test_a_phrase_fills_its_slot(models, text, words, slot):
    assert slots_of(models.parse([text])[0][words]) == {slot}


def test_each_topic_wants_its_own_slots():
    assert wanted_slots(["disasters"], "disaster") == {"place", "toll"}
    assert wanted_slots(["business"], "other") == {"organization", "sum"}
    assert wanted_slots(["arts"], "other") == set()


def test_a_gist_tells_what_where_and_the_toll(tell):
    text = "A landslide buried a village in Nepal on Monday, killing at least 12 people."
    reports = [Report(name, "Landslide in Nepal kills 12", text) for name in ("Post", "Ledger")]
    gist = tell(reports, headline=reports[0].title, event="disaster").gist
    assert all(words in gist for words in ("andslide", "Nepal", "at least 12 people"))


@pytest.mark.parametrize(
    ("title", "text", "whole", "broken"),
    [
        ("", "A powerful magnitude 6.3 earthquake hit Peru.", "Peru", "powerful magnitude"),
        ("", "A flood killed at least 12 people in Peru.", "at least 12 people", "12 people"),
        ("", "AT least 12 people died in a flood.", "at least 12 people", "AT least 12 people"),
        ("", "US troops left Peru on Monday.", "US troops", "us troops"),
        ("", "The navy sank an alleged drug boat off Peru.", "alleged drug boat", "drug boat"),
        ("", "A student-led movement filled the square.", "student-led movement", "led movement"),
        ("", "A security team killed a gorilla at the zoo.", "security team", "team killed"),
        ("", "Fire gutted Waldo's bakery on Monday night.", "Waldo's bakery", "Waldo"),
        ("", "The party chose a treasurer on Monday.", "treasurer", "party"),
        (
            "",
            "A mayor died at the Day of the Dead fair. He loved the Day of the Dead.",
            "mayor",
            "Dead fair",
        ),
        (
            "Varn diocese files for bankruptcy",
            "The diocese of Varn filed for bankruptcy.",
            "bankruptcy",
            "Varn diocese files",
        ),
        (
            "India halts post: Reuters",
            "India halted the post, Reuters reported.",
            "India",
            "Reuters",
        ),
    ],
)
def test_only_whole_phrases_are_offered(options, title, text, whole, broken):
    found = options(Report("india.example", title, text))
    assert whole in found
    assert broken not in found


def test_a_gist_does_not_name_one_thing_twice():
    def option(chain, text):
        return Option(
            text, frozenset([chain]), frozenset(terms(text)), frozenset(), False, {"bias": 1}
        )

    phrases = [option(n, text) for n, text in enumerate(["earthquake", "quake", "Chile"])]
    rankers = dict.fromkeys(["whole", "telling"], Ranker({"bias": 1}))
    assert [each.text for each in best_phrases(phrases, frozenset(), rankers)] == [
        "earthquake",
        "Chile",
    ]


def test_an_older_state_lends_no_word_of_its_own(options):
    old = Report("Post", "", "A judge will give a verdict after a long delay.", current=False)
    found = options(old, Report("Ledger", "", "A judge cleared the mayor in a surprise verdict."))
    assert "surprise verdict" in found
    assert "long delay" not in found


def test_a_figure_is_neither_outdated_nor_a_rival_of_the_headlines(options):
    report = Report("Post", "", "A flood in Peru killed 12 people on Monday.")
    assert "12 people" in options(report)
    assert "12 people" not in options(report, outdated=report.text)
    assert "12 people" not in options(report, headline="Floods kill 49 across the Andes")


def test_the_reports_outvote_the_parser_on_a_name(tell):
    texts = [
        "Nexperia halted chip exports from China on Monday. Nexperia said its plants were idle.",
        "Nexperia has cut its output in China. Ada Quill, who runs Nexperia, said she was sorry.",
        "Nexperia's chief executive, Ada Quill, said on Monday that talks in China had failed.",
    ]
    found = tell([Report(f"Post {n}", "Nexperia halts exports", t) for n, t in enumerate(texts)])
    assert {each.name: each.kind for each in found.entities} == {
        "Nexperia": "organization",
        "China": "place",
        "Ada Quill": "person",
    }


def test_a_piece_of_a_longer_phrase_is_known():
    story = spelling("The law bans real money games. Firms sell real money games to children.")
    assert story.attachment("real money") == (0, 0.5)
    assert story.attachment("real money games") == (0, 0)


def test_a_title_is_recased_as_the_prose_spells_it():
    story = spelling("A city in Japan has proposed a limit.")
    assert story.recased("Japan City Proposes New Limit") == "Japan city proposes new limit"


def test_two_names_that_only_a_title_puts_together_are_no_phrase(options):
    title = "Justice Department tells Congress Trump needs no approval for strikes"
    text = "The Justice Department told Congress that President Trump needs no approval."
    assert "Congress Trump" not in options(Report("Post", title, text))


def test_a_name_from_the_background_is_not_in_the_gist(tell):
    text = (
        "The actor Nora Venn has died at the age of 89, her family said on Monday.\n"
        "Nora Venn was the mother of the singer Lila Marsh.\n"
        "Lila Marsh said that Nora Venn had died at home. Lila Marsh was with her."
    )
    titles = ["Nora Venn dies at 89", "Nora Venn, mother of Lila Marsh, dies", "Actor Venn dies"]
    reports = [Report(f"Outlet {n}", title, text) for n, title in enumerate(titles)]
    gist = tell(reports, headline=titles[0], topics=["people"]).gist
    assert "Venn" in gist and "Marsh" not in gist
