"""The reports are fiction."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from summarize import Report
from summarize.coreference import Cohesion
from summarize.depth.outlook import is_ahead
from summarize.depth.speakers import speaker_of
from summarize.ranker import shipped_rankers
from summarize.text import Agreement

TUESDAY = datetime(2026, 6, 2, 9, tzinfo=UTC)
TITLE = "Government closes Varn port after crane collapse"
LEAD = "The government closed the port of Varn on Tuesday after a crane collapsed on its main quay."
BACKGROUND = "In May 2011, and again two years ago, fires had idled Varn port for months."
CRITIC = "Ada Quill, the mayor of Varn, runs a city of 80,000 people."
AGAINST = '"I think the decision is wrong, and we all deserve better," Quill said.'
AGAIN = '"We believe this move is a disgrace, and I am very angry," Ada Quill told reporters.'
FOR = '"We welcome the decision, and I believe safety matters," union leader Tom Vale said.'
NEXT = "Engineers are expected to begin repairs to a crane at Varn port next week."


@pytest.fixture
def parts(tell):
    def parts(*sentences, **fields):
        report = Report("Post", TITLE, "\n".join([LEAD, *sentences]), TUESDAY, **fields)
        return tell([report], headline=TITLE, words=15)

    return parts


def texts(passages):
    return [each.text for each in passages]


def test_each_part_has_its_sentences_and_each_side_is_heard_once(parts):
    found = parts(CRITIC, AGAINST, AGAIN, FOR, BACKGROUND, NEXT)
    assert texts(found.summary) == [LEAD]
    assert texts(found.background) == [BACKGROUND]
    assert texts(found.outlook) == [NEXT]
    said = {each.speaker: each.text for each in found.reaction}
    assert said.pop("Ada Quill, the mayor of Varn") in (AGAINST, AGAIN)
    assert (said, len(found.reaction)) == ({"Union leader Tom Vale": FOR}, 2)


def test_a_remark_that_does_not_name_the_news_is_no_reaction(parts):
    assert parts(CRITIC, AGAINST.replace("the decision", "whaling"), FOR).reaction == ()


def test_one_side_alone_is_not_shown(parts):
    assert parts(CRITIC, AGAINST, AGAIN).reaction == ()


@pytest.mark.parametrize(
    "sentence",
    [
        f"But {BACKGROUND[0].lower()}{BACKGROUND[1:]}",
        BACKGROUND.replace("fires", "he"),
        f"Myth: {BACKGROUND}",
        "In May 2011, and again two years ago, fires had burned a mill in Peru.",
    ],
)
def test_a_sentence_stands_alone_keeps_its_frame_and_bears_on_the_story(parts, sentence):
    assert parts(sentence).background == ()


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ('"The port is safe," Martinez said.', None),
        ('"The port is safe," officials said.', None),
        ('"Ada Quill said that it is safe," he wrote.', None),
        ("The Varn Agreement in Brazil called for safer ports.", None),
        ("The Varn Port Authority denied the claims.", "The Varn Port Authority"),
    ],
)
def test_a_speaker_is_named_in_full_and_outside_the_quotation(models, text, title):
    agreement = Agreement.of([Report("Post", "", text)])
    cohesion = Cohesion(agreement, models.parse, models.embed, shipped_rankers()["stands"])
    speaker = speaker_of(agreement.statements[0][0], agreement, cohesion)
    assert (speaker and speaker.title) == title


def test_what_next_is_not_a_past_event_with_an_aside_on_the_future(parts):
    past = "Varn port bought the crane from Orrin, a firm whose owners will retire next week."
    assert parts(past).outlook == ()


@pytest.mark.parametrize("when", ["last month", "on Sunday", "in a September statement"])
def test_a_remark_from_before_the_news_is_no_reaction(parts, when):
    assert parts(CRITIC, AGAINST.replace("said", f"said {when}"), FOR).reaction == ()


def test_nothing_is_told_twice(parts):
    found = parts(BACKGROUND, BACKGROUND.replace("for months", "for many months"))
    assert len(found.background) == 1


@pytest.mark.parametrize("fields", [{"kind": "opinion"}, {"language": "de"}])
def test_only_english_news_has_parts(parts, fields):
    assert parts(BACKGROUND, **fields).background == ()


@pytest.mark.parametrize(
    ("text", "hours", "fields", "expected"),
    [
        ("Police said on Monday that a trial will start on Thursday.", 20, {}, True),
        ("A trial will start on Wednesday.", 20, {}, False),
        ("A trial is due to start on 2 June.", 0, {}, False),
        ("A trial is due to start on June 9.", 0, {}, True),
        ("A trial will start next month.", 0, {}, True),
        ("A trial will be hard for the family.", 0, {}, False),
        ("Lawyers hope a trial will start next month.", 0, {}, False),
        ("A trial will start next month.", 30, {}, False),
        ("A trial will start next month.", 0, {"current": False}, False),
        ("A court will clear the mayor next month.", 0, {}, False),
        ("The mayor spoke of a trial that will start next month.", 0, {}, False),
        ("The mayor stayed away due to an illness.", 0, {}, False),
        ('"We will fight on for years," the mayor said.', 0, {}, False),
    ],
)
def test_what_next_has_not_happened_yet(text, hours, fields, expected):
    report = Report("Post", "Court clears mayor", text, TUESDAY, **fields)
    newest = replace(report, published=TUESDAY + timedelta(hours=hours))
    agreement = Agreement.of([report, newest])
    assert is_ahead(agreement.statements[0][0], agreement) is expected
