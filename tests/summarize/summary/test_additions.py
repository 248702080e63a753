"""Where a summary's later sentences may come from, whatever the models say. All fiction."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from summarize import Report
from summarize.coreference import Cohesion
from summarize.ranker import Ranker
from summarize.state import State, Teller, Toll
from summarize.summary import Novelty, Summarizer, additions_for, route, versions_of
from summarize.text import Agreement, Statement

NOON = datetime(2026, 6, 2, 12, tzinfo=UTC)
LEAD = "Chile closed the port of Valdora on Monday after a fire."
BELT = "Investigators found a faulty belt in Valdora."
SHIPS = "Forty ships waited off Valdora."
OLD_TOLL = "Smoke killed 4 people in Valdora."
NURSES = "Nurses left 12 hospitals in Texas.", "Hospitals in Texas shut as nurses left."


def report(source, *sentences, **fields):
    return replace(Report(source, "Fire closes port", "\n".join(sentences), NOON), **fields)


def read(*reports):
    """Each report may tell the story from its first sentence. A toll of four was passed."""
    rows = tuple(range(len(reports)))
    tellers = tuple(Teller(row, row, 0) for row in rows)
    return Agreement.of(reports), State(tellers, rows, True, (Toll("dead", (9,), (4,), None),))


@pytest.fixture
def summary(models, sure):
    def summary(*reports, way="event", words=100, need=(), **verdicts):
        usual = {"needed": 1, "flawed": -1, "retells": -1, "key": -1, "stands": 1}
        rankers = sure(**usual | verdicts)
        rankers["needed"] = Ranker({**rankers["needed"].weights, **dict(need)})
        agreement, state = read(*reports)
        cohesion = Cohesion(agreement, models.parse, models.embed, rankers["stands"])
        said = Summarizer(agreement, state, cohesion, rankers, words).summary(way)
        return [statement.text for statement in said]

    return summary


@pytest.mark.parametrize(
    ("other", "offered"),
    [
        (report("Sun", BELT), True),
        (report("Post", BELT), False),
        (report("Sun", BELT, current=False), False),
        (report("Sun", BELT, preference=-1), False),
        (report("Sun", BELT, language="de"), False),
        (report("Sun", BELT, published=NOON.replace(day=1)), False),
        (report("Sun", OLD_TOLL), False),
    ],
    ids=["fit", "same outlet", "earlier state", "avoided", "German", "a day old", "passed toll"],
)
def test_only_a_recent_report_of_another_outlet_is_drawn_on(other, offered):
    agreement, state = read(report("Post", LEAD), other)
    assert bool(additions_for(agreement.statements[0], agreement, state)) == offered


def test_a_writer_may_count_the_dead_twice():
    agreement, state = read(report("Post", "Smoke killed 9 people.", "Three sailors died."))
    assert additions_for(agreement.statements[0][:1], agreement, state)


@pytest.mark.parametrize("verdict", [{"needed": -1}, {"flawed": 1}, {"retells": 1}])
def test_each_model_can_refuse_an_addition(summary, verdict):
    reports = report("Post", LEAD), report("Sun", BELT)
    assert summary(*reports) == [LEAD, BELT]
    assert summary(*reports, **verdict) == [LEAD]


def test_a_writers_next_sentence_needs_only_to_be_whole(summary):
    leaning = "But he found a faulty belt."
    assert summary(report("Post", LEAD, leaning), retells=1) == [LEAD, leaning]
    assert summary(report("Post", LEAD, "“Nobody found a belt.")) == [LEAD]


def test_a_caption_is_not_added(summary):
    caption = "Crews carry a hose through Valdora after dark."
    assert summary(report("Post", LEAD), report("Sun", LEAD, caption)) == [LEAD]


def test_a_passage_stops_at_filler_and_at_a_passed_toll(summary):
    assert summary(report("Post", LEAD, BELT), key=1, flawed=1) == [LEAD]
    assert summary(report("Post", LEAD, OLD_TOLL), key=1) == [LEAD]


def test_an_addition_does_not_push_out_what_is_as_much_needed(summary):
    reports = report("Post", LEAD, SHIPS), report("Sun", BELT)
    assert summary(*reports, words=15, key=1) == [LEAD, SHIPS]


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        (report("Sun", NURSES[0]), report("Star", NURSES[1]), True),
        (report("Sun", NURSES[0]), report("Sun", NURSES[1]), False),
        (report("Sun", NURSES[0]), report("Star", NURSES[1], current=False), False),
        (
            report("Sun", NURSES[0]),
            report("Star", "Texas hospitals, 12 of them.", language="de"),
            False,
        ),
        (
            report("Sun", "A bus crash killed 4 people."),
            report("Star", "A bus crash hurt people."),
            False,
        ),
    ],
)
def test_a_strand_needs_current_reports_of_two_outlets(summary, first, second, told):
    found = summary(report("Post", LEAD), first, second, way="strands", needed=-1)
    assert found == [LEAD, NURSES[0]][: 1 + told]


def test_a_strands_passage_stops_before_it_repeats_another(summary):
    reports = report("Post", LEAD), report("Sun", NURSES[0], LEAD), report("Star", NURSES[1])
    assert summary(*reports, way="strands", key=1) == [LEAD, NURSES[0]]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Ada Quill founded a lifeboat service in Varn.", True),
        ("Ada Quill liked long walks in Varn.", False),
        ("Ada Quill died of old age in Varn.", False),
        ("Ada Quill founded a lifeboat service, a friend said.", False),
    ],
)
def test_a_life_is_told_by_its_events_in_the_reports_own_words(summary, text, told):
    died = "The harbour pilot Ada Quill is dead at 89."
    found = summary(report("Post", died), report("Sun", text), way="life", needed=-1)
    assert found == [died, text][: 1 + told]


def test_a_life_has_one_passage(summary):
    texts = [
        "The harbour pilot Ada Quill is dead at 89.",
        "Ada Quill founded a lifeboat service in Varn.",
        "Ada Quill grew up among goats on a hill farm.",
    ]
    assert len(summary(*map(report, "abc", texts), way="life", needed=-1)) == 2


@pytest.mark.parametrize("fields", [{"current": False}, {"title": ""}])
def test_an_earlier_or_untitled_report_does_not_make_a_story_loose(fields):
    other = replace(report("Sun", NURSES[0], title="Nurses strike"), **fields)
    assert route(Agreement.of([report("Post", LEAD), other]), []) == "event"


def test_an_outlets_version_is_of_the_latest_state(sure):
    agreement, state = read(report("Post", LEAD, current=False), report("Post", BELT))
    assert [version.article for version in versions_of(agreement, state, 50, sure())] == [1]


@pytest.mark.parametrize(
    ("text", "earlier", "new"),
    [
        (BELT, [LEAD], True),
        ("The closure comes as farmers harvest grain.", [LEAD], False),
        (BELT, ["Investigators came.", "A belt was faulty.", "Valdora found peace."], False),
        (BELT, ["Investigators found a belt."], False),
        ("Earlier, crews left a hose.", [], True),
    ],
)
def test_a_later_sentence_is_new_unless_it_is_known_or_looks_back(text, earlier, new):
    agreement = Agreement.of([report("Post", text)])
    assert Novelty(agreement, earlier).is_new(agreement.statements[0][0], opens=False) == new


@pytest.mark.parametrize("new", [True, False])
def test_an_opening_sentence_is_as_new_as_its_report(new):
    agreement = Agreement.of([report("Post", LEAD, new=new)])
    assert Novelty(agreement, [LEAD]).is_new(agreement.statements[0][0], opens=True) == new


def test_a_report_of_an_earlier_state_is_not_drawn_on_however_late():
    first = report("Post", LEAD, published=NOON.replace(day=1, hour=0))
    agreement, state = read(first, report("Sun", BELT, current=False), report("Star"))
    assert additions_for(agreement.statements[0], agreement, state) == []


def test_only_what_is_not_yet_printed_is_offered():
    agreement, state = read(report("Post", LEAD, SHIPS), report("Sun", LEAD, LEAD + " " + BELT))
    said = [agreement.statements[0][0], *agreement.statements[1]]
    assert [statement.text for statement in additions_for(said, agreement, state)] == [SHIPS]


def test_a_writers_sentences_stay_together(summary):
    reports = report("Post", LEAD, SHIPS), report("Sun", BELT)
    assert summary(*reports, need={"same report": -1}) == [LEAD, SHIPS, BELT]


def test_a_writers_sentences_stay_in_order(summary):
    reports = report("Post", LEAD), report("Sun", SHIPS, BELT)
    assert summary(*reports, need={"place": 1}) == [LEAD, BELT]


def test_one_addition_does_not_push_out_another(summary):
    reports = report("Post", LEAD), report("Sun", SHIPS), report("Star", BELT)
    assert summary(*reports, words=15, need={"bias": 0, "much is told": 3}) == [LEAD, SHIPS]


def test_a_strand_is_in_the_summarys_language(summary):
    others = [report(name, text, language="de") for name, text in zip("ab", NURSES, strict=True)]
    assert summary(report("Post", LEAD), *others, way="strands", needed=-1) == [LEAD]


def test_a_lead_that_is_much_like_the_first_opens_no_strand(summary):
    like = "A Valdora port fire on Monday ruined wheat, barley, oats and rye."
    reports = report("Post", LEAD), report("Sun", like), report("Star", like)
    assert summary(*reports, way="strands", needed=-1) == [LEAD]


def test_no_sentence_of_an_old_report_is_new():
    agreement = Agreement.of([report("Post", LEAD, new=False)])
    assert not Novelty(agreement, [LEAD]).is_new(Statement.of(BELT, 0), opens=False)
