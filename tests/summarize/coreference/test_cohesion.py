"""Each hard rule, on a sentence that breaks it and one that is alike but sound. All fiction."""

import pytest

from summarize import Report
from summarize.coreference import Cohesion
from summarize.ranker import shipped_rankers
from summarize.text import Agreement

OPENER = "The Senate passed a $48 billion bill on Monday to replace lead pipes in 30 cities."
BACKGROUND = (
    "Senator Maria Flores-Ruiz wrote a letter to the Ohio Water Board (OWB) last year.\n"
    "Children in old houses are most at risk.\n"
)


@pytest.fixture
def allows(models):
    def allows(text, said=OPENER, other="", language="en", ranker=None):
        """May the last sentence of one report come after the whole of another?"""
        texts = {"Post": said, "Sun": text, "Star": other}
        reports = [Report(name, "Vote", text, language=language) for name, text in texts.items()]
        agreement = Agreement.of(reports)
        cohesion = Cohesion(
            agreement, models.parse, models.embed, ranker or shipped_rankers()["stands"]
        )
        assert text.endswith(agreement.statements[1][-1].text)
        return cohesion.stands(agreement.statements[1][-1], agreement.statements[0])

    return allows


@pytest.mark.parametrize(
    "sentence",
    [
        "But plumbers warned of a shortage of copper.",
        "Plumbers also warned of a shortage of copper.",
        "Canada already has similar rules for copper.",
        "She warned of a shortage of copper.",
        "In a statement, it warned of a shortage of copper.",
        "Plumbers thanked Flores-Ruiz for a decade of work.",
        "Maria warned of a shortage of copper.",
        "Plumbers thanked the OWB for a decade of work.",
        "The letter warned of a shortage of copper.",
        "Plumbers called the orders a threat to copper supplies.",
        "Peru denied the allegations.",
        "Plumbers were not invited to that hearing.",
        "Tom Lind said at a news conference on Wednesday.",
        "Tom Lind told reporters on Wednesday.",
        "A long day for plumbers and mayors.",
        "Plumbers carry a pipe through a street in Dayton, Ohio.",
        "Plumbers did not immediately respond to a request for comment.",
        "“We will replace every pipe, a plumber said.",
        "Most read today The price of copper has doubled.",
    ],
)
def test_a_sentence_that_dangles_or_is_no_sentence_is_refused(allows, sentence):
    assert not allows(BACKGROUND + sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "Plumbers warned of a shortage of copper.",
        "Plumbers thanked Maria Flores-Ruiz for a decade of work.",
        "Plumbers said they were short of copper.",
        "The bill will need a great deal of copper.",
        "Copper was scarce, Tom Lind said at a news conference on Wednesday.",
        "In her first speech, Ana Lind warned of a shortage of copper.",
        "But the Senate denied the allegations.",
    ],
)
def test_a_sentence_that_stands_alone_is_accepted(allows, sentence):
    assert allows(BACKGROUND + sentence)


def test_he_is_never_taken_out_of_its_report(allows):
    text = "Governor Tom Lind attacked the candidate, John Marsh.\nHe is a lifelong socialist."
    assert not allows(text, said="Governor Tom Lind signed a water bill on Monday.")


@pytest.mark.parametrize(
    ("between", "allowed"),
    [("Crews worked all night.", True), ("Last May a fire destroyed a school nearby.", False)],
)
def test_the_fire_must_be_the_summarys_fire(allows, between, allowed):
    text = f"A fire closed Valdora port on Monday.\n{between}\nThe fire was started by a cigarette."
    assert allows(text, said="Chile shut a port on Monday after a fire broke out.") == allowed


def test_a_speakers_words_are_not_given_as_fact(allows):
    words = "Harbour managers are responsible for every lost cargo"
    assert allows(f"{words}.")
    assert not allows(f"{words}.", other=f"“{words},” the mayor wrote.")


def test_without_a_parser_only_a_lead_may_follow_another_writer(allows):
    said, lead = "Der Damm bei Varn ist eröffnet.", "Bauern fordern Wasser für trockene Sommer."
    assert allows(lead, said, language="de")
    assert not allows(f"{lead} Der Brief blieb ohne Antwort.", said, language="de")
    assert not allows("Doch Bauern fordern Wasser für den Sommer.", said, language="de")


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [
        ("Plumbers thanked Flores-Ruiz for a decade of work.", False),
        ("Plumbers thanked the Ohio Water Board (OWB) for a decade of work.", True),
        ("Plumbers carry a pipe through a street in Dayton, Ohio.", False),
        ("She warned of a shortage of copper.", False),
        ("The letter warned of a shortage of copper.", False),
    ],
)
def test_the_rules_hold_whatever_the_model_says(allows, sure, sentence, allowed):
    assert allows(BACKGROUND + sentence, ranker=sure(stands=1)["stands"]) == allowed


def test_the_model_can_refuse_what_the_rules_allow(allows, sure):
    assert not allows("Plumbers warned of a shortage.", ranker=sure(stands=-1)["stands"])


@pytest.mark.parametrize("frame", ["{}, a mayor said.", "For Ada Quill, “sadly”, {}."])
def test_words_that_have_their_speaker_may_be_quoted_elsewhere(allows, sure, frame):
    words = "Harbour managers are responsible for every lost cargo of grain, coal, fish and timber"
    other = f"“{words},” the mayor wrote."
    assert allows(frame.format(words), other=other, ranker=sure(stands=1)["stands"])


def test_a_lead_needs_no_chain(allows, sure):
    assert allows("The letter was leaked on Monday.", ranker=sure(stands=1)["stands"])


def test_a_lead_may_not_open_with_a_loose_pronoun(allows, sure):
    assert not allows("She warned of a shortage of copper.", ranker=sure(stands=1)["stands"])


@pytest.mark.parametrize("languages", [("en", "de"), ("de", "en")])
def test_only_english_under_an_english_headline_is_parsed(models, sure, languages):
    reports = [
        Report("Post", "Vote", "A long day for plumbers.", language=code) for code in languages
    ]
    agreement = Agreement.of(reports)
    cohesion = Cohesion(agreement, models.parse, models.embed, sure(stands=1)["stands"])
    assert cohesion.stands(agreement.statements[1][0], [])


def test_the_model_does_not_judge_another_language(allows, sure):
    assert allows("Bauern fordern Wasser.", language="de", ranker=sure(stands=-1)["stands"])


def test_a_phrase_may_point_at_a_printed_sentence_of_its_own_report(models, sure):
    text = "Plumbers plan to strike in May.\nThe plan angered many mayors."
    agreement = Agreement.of([Report("Post", "Vote", text)])
    cohesion = Cohesion(agreement, models.parse, models.embed, sure(stands=1)["stands"])
    first, second = agreement.statements[0]
    assert cohesion.stands(second, [first])
