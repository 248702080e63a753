"""Each fault that a copy editor marks, beside a sentence that is alike but sound. All fiction."""

import pytest

from summarize import Report
from summarize.summary.cohesion import Draft, cohesion
from summarize.summary.parsed import ParsedSentences
from summarize.text import Agreement, is_usable

OPENER = "The Senate passed a $48 billion bill on Monday to replace lead pipes in 30 cities."
BACKGROUND = (
    "Senator Maria Flores-Ruiz wrote a letter about lead pipes last year.\n"
    "Children in old houses are most at risk.\n"
)


def fit_after_opener(models, sentence):
    reports = [
        Report("Post", "Senate passes pipe bill", OPENER),
        Report("Sun", "Pipe bill passes", BACKGROUND + sentence),
    ]
    agreement = Agreement(reports)
    statements = [agreement.statements[0][0], *agreement.statements[1]]
    opener, *_, candidate = ParsedSentences(agreement, models.parse).candidates(statements)
    assert candidate.statement.text == sentence
    return cohesion(candidate, Draft().plus(opener), agreement)


@pytest.mark.parametrize(
    "sentence",
    [
        "But plumbers warned of a shortage of copper.",
        "She warned of a shortage of copper.",
        "In a statement, it warned of a shortage of copper.",
        "Plumbers thanked Flores-Ruiz for a decade of work.",
        "Maria warned of a shortage of copper.",
        "The letter warned of a shortage of copper.",
        "Canada already has similar rules for copper.",
        "Engineers said that thirty were needed.",
        "Acme Water is a utility based in Ohio.",
        "Plumbers called the orders a threat to copper supplies.",
        "Critics doubt that $48 billion will be enough for copper.",
        "Mayors say that 45 cities need new water mains.",
        "The Ohio Water Board said it was investigating whether he fell asleep.",
        "Reporters were told that was because of a shortage of copper.",
        "On the one hand, plumbers warned of a shortage of copper.",
        "Ohio was ready to sell copper, it said without giving a price.",
        "Plumbers are covered by the order, which lasts two days.",
        "Ohio's letter warned of a shortage of copper.",
    ],
)
def test_a_sentence_that_dangles_repeats_or_contradicts_is_refused(models, sentence):
    assert fit_after_opener(models, sentence) == 0


@pytest.mark.parametrize(
    "sentence",
    [
        "Plumbers warned of a shortage of copper.",
        "Plumbers thanked Maria Flores-Ruiz for a decade of work.",
        "Plumbers said they were short of copper.",
        "The bill will need a great deal of copper.",
    ],
)
def test_a_sentence_that_stands_alone_is_accepted(models, sentence):
    assert fit_after_opener(models, sentence) > 0


@pytest.mark.parametrize(
    "sentence",
    [
        "The Daily Post earlier reported the vote.",
        "The senator did not immediately respond to a request for comment.",
        "The ban applies to the above companies.",
        "“We will replace every pipe, the senator said.",
    ],
)
def test_idle_and_broken_sentences_are_never_used(sentence):
    ((statement,),) = Agreement([Report("Post", "Pipe bill passes", sentence)]).statements
    assert not is_usable(statement)


@pytest.mark.parametrize(("verb", "kept"), [("speaks", False), ("spoke", True)])
def test_a_dated_caption_is_no_candidate(models, verb, kept):
    text = f"Senator Maria Flores-Ruiz {verb} at a hearing in Washington, June 4, 2020."
    agreement = Agreement([Report("Post", "Pipe bill passes", text)])
    assert (
        bool(ParsedSentences(agreement, models.parse).candidates(agreement.statements[0])) == kept
    )


@pytest.mark.parametrize(("passed", "fit"), [(1, 1), (5, 0.3), (9, 0)])
def test_the_longer_a_leap_down_a_report_the_worse(models, passed, fit):
    between = [f"Crews in town {n} began to dig." for n in range(passed)]
    text = "\n".join([OPENER, *between, "Plumbers warned of a shortage of copper."])
    agreement = Agreement([Report("Post", "Senate passes pipe bill", text)])
    opener, *_, last = ParsedSentences(agreement, models.parse).candidates(agreement.statements[0])
    assert cohesion(last, Draft().plus(opener), agreement) == fit
