"""A story with choice enough to be strict. The reports are fiction."""

from dataclasses import replace

import pytest

from summarize import Report, digest
from summarize.figures import Disputes
from summarize.summary.consensus import Consensus
from summarize.summary.novelty import Novelty
from summarize.summary.router import route
from summarize.summary.variety import Biography, Variety
from summarize.text import Agreement

TEXTS = [
    "In another cynical stunt by a shameless elite, Chile closed Valdora port after a fire.",
    "Chile closed the port of Valdora on Monday after a fire destroyed a grain terminal.\n"
    "About 40 ships are waiting offshore to unload.",
    "A fire at a grain terminal forced Chile to close the port of Valdora on Monday.\n"
    "Some 40 ships were waiting offshore.\n"
    "Investigators suspect a faulty conveyor belt.",
    "The port of Valdora in Chile was closed on Monday after a grain terminal caught fire.\n"
    "A faulty conveyor belt is to blame, investigators suspect.",
    "Chile shut Valdora port on Monday as a fire burned through its grain terminal.\n"
    "Seagulls wheeled lazily above picturesque pastel cottages.",
]
PORT = [Report(f"Outlet {n}", "Fire closes port in Chile", text) for n, text in enumerate(TEXTS)]
STRIKE = Report("Sun", "Teachers strike", "Teachers in Ohio began a strike over pay on Monday.")


@pytest.fixture(scope="module")
def story(tell):
    return tell(PORT, headline=PORT[0].title)


def test_it_opens_with_what_outlets_agree_on(story):
    assert "closed" in story.summary[0].text or "close " in story.summary[0].text
    assert story.summary[0].support >= 2


def test_each_shared_point_is_told_once_and_colour_never(story):
    whole = " ".join(sentence.text for sentence in story.summary)
    points = ("Valdora", "40 ships", "conveyor", "Seagulls", "cynical")
    assert [whole.count(point) for point in points] == [1, 1, 1, 0, 0]


def test_where_is_listed(story):
    assert ("Chile", "place") in {(entity.name, entity.kind) for entity in story.entities}


def test_the_router_tells_tight_from_loose_and_lives():
    assert route(Agreement(PORT), []) is Consensus
    assert route(Agreement([PORT[1], STRIKE]), []) is Variety
    assert route(Agreement(PORT), ["multiple"]) is Variety
    assert route(Agreement(PORT), ["people"]) is Biography


def test_one_new_report_leads_many_old_ones(tell, story):
    text = "Police arrested a night watchman in Valdora on Tuesday on suspicion of arson."
    reports = [*(replace(r, new=False) for r in PORT), Report("Sun", "Watchman arrested", text)]
    first, *_ = tell(reports, earlier=[sentence.text for sentence in story.summary]).summary
    assert (first.text, first.new) == (text, True)


def test_old_news_in_a_new_report_is_not_new(tell, story):
    late = Report("Sun", PORT[0].title, "A fire at a grain terminal closed Valdora port in Chile.")
    reports = [*(replace(report, new=False) for report in PORT), late]
    summary = tell(reports, earlier=[sentence.text for sentence in story.summary]).summary
    assert [sentence.new for sentence in summary] == [False]


def test_opinion_is_quoted_only_for_want_of_news(tell):
    column = replace(PORT[1], opinion=True)
    assert {sentence.article for sentence in tell([column, PORT[3]]).summary} == {1}
    assert tell([column]).summary[0].text in column.text


def test_little_is_parsed_of_five_hundred_reports(models):
    parsed = []

    def parse(texts):
        parsed.extend(texts)
        return models.parse(texts)

    filler = "\n".join(f"Crews cleared pier {n} of the port in Chile by noon." for n in range(60))
    reports = [
        Report(f"Outlet {n}", PORT[0].title, f"{TEXTS[n % 5]}\n{filler}") for n in range(500)
    ]
    assert digest(reports, parse, models.embed).summary
    assert len(" ".join(parsed).split()) < 1000


def test_a_speakers_words_are_not_given_as_fact():
    words = "The harbour board is responsible for every lost cargo"
    post = Report("Post", "Row over fire", f"A row has begun over the port fire.\n{words}.")
    sun = Report("Sun", "Row over fire", f"“{words},” the mayor wrote.")
    agreement = Agreement([post, sun])
    assert [agreement.is_unmarked_quote(each) for each in agreement.statements[0]] == [False, True]


def test_a_lone_feature_opens_where_its_writer_does(tell):
    text = "She has kept the light burning at Valdora for forty years.\nHer keys weigh two kilos."
    first, *_ = tell([Report("Post", "The last lighthouse keeper", text)]).summary
    assert first.text == text.splitlines()[0]


def with_sequel(sentence):
    """The four sound reports, of which the first goes on with a sentence of its own."""
    reports = [replace(report, text=report.text.splitlines()[0]) for report in PORT[1:]]
    return [replace(reports[0], text=f"{reports[0].text}\n{sentence}"), *reports[1:]]


@pytest.mark.parametrize(
    ("sentence", "admitted"),
    [
        ("The port stores barley beside the grain.", True),
        ("The port ignored fire rules at the grain terminal in Chile.", False),
        ("The mayor of Valdora is accused of the fire at the port.", False),
        ("Shadowy billionaires pocketed the insurance payout.", False),
    ],
)
def test_one_outlet_may_add_detail_but_not_blame(sentence, admitted):
    agreement = Agreement(with_sequel(sentence))
    statement = agreement.statements[0][1]
    assert agreement.support(statement) == 0
    for kind in (Consensus, Variety):
        summarizer = kind(agreement, Novelty(agreement, ()), Disputes(agreement).is_outdated)
        assert summarizer.admits(statement) == admitted


def test_a_writer_does_not_tell_the_main_news_twice(tell):
    again = "Officials in Chile shut the port until further notice because of the fire."
    reports = with_sequel(again)
    # Columns count as reports, but are not quoted.
    reports = [reports[0], *(replace(report, opinion=True) for report in reports[1:])]
    assert [sentence.text for sentence in tell(reports).summary] == [TEXTS[1].splitlines()[0]]


@pytest.mark.parametrize(
    ("first", "allowed"),
    [
        ("It was not so long ago that sailors loved these old harbours.", False),
        ("Grain prices rose sharply in Chile on Tuesday.", True),
    ],
)
def test_another_reports_first_sentence_must_tell_its_own_news(first, allowed):
    agreement = Agreement([PORT[1], Report("Sun", "Grain prices rise in Chile", first)])
    kind = Variety(agreement, Novelty(agreement, ()), Disputes(agreement).is_outdated)
    assert kind.may_turn_to(agreement.statements[1][0]) == allowed


def test_the_opener_may_name_the_headlines_subject_by_its_adjective(tell):
    main = "Chilean officials closed Valdora port on Monday after a fire at {}."
    texts = [
        *map(main.format, ("a grain terminal", "its grain terminal", "the main grain store")),
        "Exporters in Chile feared weeks of delay.",
        "Exporters across Chile now feared weeks of costly delay.",
    ]
    title = "Chile closes Valdora port after fire"
    reports = [Report(f"Outlet {n}", title, text) for n, text in enumerate(texts)]
    assert tell(reports, headline=title).summary[0].text.startswith("Chilean")
