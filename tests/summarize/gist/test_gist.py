"""The reports are fiction."""

import pytest

from summarize import Report
from summarize.coreference import Cohesion
from summarize.gist import Option, Sources, best_phrases, wanted_slots
from summarize.gist.options import slots_of
from summarize.names import Spelling
from summarize.ranker import Ranker, shipped_rankers
from summarize.text import Agreement, terms


def spelling(text):
    return Spelling(Agreement.of([Report("Post", "", text)]))


@pytest.fixture
def options(models):
    def options(report):
        agreement = Agreement.of([report])
        cohesion = Cohesion(agreement, models.parse, models.embed, shipped_rankers()["stands"])
        sources = Sources(agreement, agreement.statements[0], (), cohesion, models.embed, 0.5)
        return {each.text for each in sources.options(frozenset())}

    return options


def gist_of(*phrases, unsure=(), fair=()):
    """Those that open with a capital are names."""
    options = [
        Option(
            text,
            frozenset([n]),
            frozenset(terms(text)),
            text[0].isupper(),
            (0, n),
            {"sure": 0.3 if text in fair else text not in unsure},
        )
        for n, text in enumerate(phrases)
    ]
    rankers = dict.fromkeys(["whole", "telling"], Ranker({"sure": 5}))
    return [each.text for each in best_phrases(options, rankers)]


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


def test_a_gist_tells_what_and_where(tell):
    text = "A landslide buried a village in Nepal on Monday, killing at least 12 people."
    reports = [Report(name, "Landslide in Nepal kills 12", text) for name in ("Post", "Ledger")]
    gist = tell(reports, headline=reports[0].title, event="disaster").gist
    assert all(words in gist for words in ("andslide", "Nepal"))


@pytest.mark.parametrize(
    ("title", "text", "whole", "broken"),
    [
        ("", "A powerful magnitude 6.3 earthquake hit Peru.", "Peru", "powerful magnitude"),
        ("", "A flood killed at least 12 people in Peru.", "Peru", "at least 12 people"),
        ("", "A flood left at least 12 people dead.", "at least 12 people dead", "12 people dead"),
        ("", "A flood hit one of the villages in Peru.", "Peru", "villages"),
        ("", "A flood hit Peru last winter.", "Peru", "last winter"),
        ("", "A flood hit nearly 40 farms in Peru.", "Peru", "nearly 40 farms"),
        ("", "A flood killed 12 people in Peru.", "Peru", "12 people"),
        ("", "A magnitude 6.3 earthquake hit Peru.", "magnitude 6.3 earthquake", "earthquake"),
        ("", "Floods hit Peru.", "floods", "Floods"),
        (
            "",
            "AT least 12 people dead in a flood.",
            "at least 12 people dead",
            "AT least 12 people",
        ),
        ("", "A storm closed the grain terminal.", "grain terminal", "the grain terminal"),
        ("", "A storm closed a grain terminal.", "grain terminal", "terminal"),
        ("", "A storm caused a loss of power.", "loss of power", "loss"),
        ("", "Peru passed a ban on sales of fish.", "ban", "ban on sales"),
        ("", "Peru held a vote on Easter Day.", "vote", "vote on Easter Day"),
        ("", "Peru held a vote in winter.", "vote", "vote in winter"),
        ("", "Peru sent troops to Chile.", "troops", "troops to Chile"),
        ("", "A storm killed farmers and 12 sailors killed sharks.", "storm", "12 sailors killed"),
        ("", "A fire closed gate 12 on Monday.", "gate 12", "12"),
        ("", "A fire burned a farmer's barn.", "farmer's barn", "farmer"),
        ("", "Peru passed a “fish” tax.", "Peru", "“fish” tax"),
        ("", "Peru passed a big, bold tax.", "tax", "big, bold tax"),
        ("", "Peru held a Monday vote.", "Peru", "Monday vote"),
        ("", "Peru passed a tax on its fish.", "tax", "tax on its fish"),
        ("", "Peru sank TWO boats.", "boats", "TWO boats"),
        ("", "Peru had a MASSIVE flood.", "flood", "MASSIVE flood"),
        ("", "Peru had a SEVERE WINTER flood.", "Peru", "SEVERE WINTER flood"),
        ("", "Peru hosted NATO troops.", "NATO troops", "nATO troops"),
        ("", "Peru bought 2019model cars.", "Peru", "2019model cars"),
        ("", "Peru faces rapidly rising prices.", "prices", "rapidly rising prices"),
        (
            "",
            "Peru passed a new rural water pipe repair grant for small farms.",
            "Peru",
            "new rural water pipe repair grant for small farms",
        ),
        ("", "Storms hit Peru and its farms.", "farms", "its farms"),
        ("", "Peru praised President Ada Quill.", "Ada Quill", "Quill"),
        ("", "Peru passed the Bill, as a bill is a bill.", "Bill", "the Bill"),
        ("", "Peru passed a tax on Monday night.", "tax", "tax on Monday night"),
        ("", "Peru held a vote during the summer.", "vote", "vote during the summer"),
        ("", "Peru passed a tax on two.", "tax", "tax on two"),
        ("", "Peru passed a law regarding fish.", "law", "law regarding fish"),
        ("", "Peru sank THE boats of ADA Quill.", "Peru", "ADA Quill"),
        ("", "Peru sank MANY boats.", "boats", "MANY boats"),
        ("", "Peru sank SEVEN boats.", "boats", "SEVEN boats"),
        ("", "Peru fought COVID-19 cases.", "COVID-19 cases", "cases"),
        ("", "Peru grounded Boeing 737 jets.", "Peru", "737 jets"),
        ("", "Police in Peru held Just Stop Oil activists.", "Peru", "Oil activists"),
        ("", "Peru thanked Chile President Ada Quill.", "Ada Quill", "Chile"),
        ("", "Storms hit all farms in Peru.", "farms", "all farms"),
        ("", "Storms hit both the old farms.", "old farms", "the old farms"),
        ("", "NATO ships left Peru.", "NATO ships", "nATO ships"),
        ("", "DNA was found in Peru.", "DNA", "dNA"),
        ("", "Orrin has no interest in a merger.", "merger", "interest"),
        ("", "US troops left Peru on Monday.", "US troops", "us troops"),
        ("", "The navy sank an alleged drug boat off Peru.", "alleged drug boat", "drug boat"),
        ("", "A student-led movement filled the square.", "student-led movement", "led movement"),
        ("", "A security team killed a gorilla at the zoo.", "security team", "team killed"),
        ("", "Fire gutted Waldo's bakery on Monday night.", "Waldo's bakery", "Waldo's"),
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
    assert gist_of("earthquake", "quake", "Chile") == ["earthquake", "Chile"]


def test_a_gist_is_short_and_says_what_happened_among_its_names():
    assert gist_of("Chile", "Peru", "Bolivia", "ferry strike") == ["Chile", "Peru", "ferry strike"]


@pytest.mark.parametrize("phrases", [["Chile"], ["death"], ["Chile", "ship software"]])
def test_no_gist_is_better_than_one_that_says_nothing_or_is_in_doubt(phrases):
    assert gist_of(*phrases, unsure=["ship software"]) == []


@pytest.mark.parametrize(("told", "untold"), [("landslide", "mudslide"), ("mudslide", "landslide")])
def test_a_gist_has_only_words_of_the_printed_passage(tell, told, untold):
    text = "A {} buried a village in Nepal on Monday, killing at least 12 people."
    reports = [Report(word, f"Nepal {word} kills 12", text.format(word)) for word in (told, untold)]
    gist = tell(reports, headline=reports[0].title).gist
    assert gist and all(phrase in reports[0].text for phrase in gist.split(", "))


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


def test_two_names_that_only_a_title_puts_together_are_no_phrase(options):
    title = "Justice Department tells Congress Trump needs no approval for strikes"
    text = "The Justice Department told Congress that President Trump needs no approval."
    assert "Congress Trump" not in options(Report("Post", title, text))


def test_a_name_from_the_background_is_not_offered(options):
    text = "The actor Nora Venn has died at 89.\nNora Venn was the mother of the singer Lila Marsh."
    found = options(Report("Post", "Nora Venn dies at 89", text))
    assert "Nora Venn" in found and "Lila Marsh" not in found


def test_a_gist_that_is_long_enough_takes_no_more():
    long = "strike by ferry crews against longer winter shifts"
    assert gist_of(long, "Chile", "Bolivian Harbour Workers Union") == [long, "Chile"]


def test_only_a_gist_of_too_few_phrases_takes_one_that_is_less_sure():
    assert gist_of("strike", "Chile", "Peru", fair=["Chile", "Peru"]) == ["strike", "Chile"]


def test_a_lone_name_takes_a_description_from_its_own_chain():
    options = [
        Option(text, frozenset([0]), frozenset(terms(text)), True, (0, n), {})
        for n, text in enumerate(["Ada Quill", "harbour pilot"])
    ]
    assert (
        best_phrases(options, dict.fromkeys(["whole", "telling"], Ranker({"bias": 5}))) == options
    )


def test_only_a_number_of_the_dead_fills_the_slot_for_a_toll(models):
    assert slots_of(models.parse(["A flood injured 12 people."])[0][3:5]) == set()


def test_a_title_gives_no_gist(tell, sure):
    report = Report("Post", "Ferry strike closes Chile ports", "")
    assert tell([report], rankers=sure(whole=1, telling=1)).gist == ""


def test_another_writers_sentence_in_the_summary_gives_no_phrase(models, sure):
    texts = "A flood hit Peru.", "A flood hit Chile."
    agreement = Agreement.of([Report("Post", "Flood hits Peru and Chile", text) for text in texts])
    cohesion = Cohesion(agreement, models.parse, models.embed, sure()["stands"])
    summary = [statements[0] for statements in agreement.statements]
    sources = Sources(agreement, summary, (), cohesion, models.embed, 0.5)
    assert {option.text for option in sources.options(frozenset())} == {"flood", "Peru"}
