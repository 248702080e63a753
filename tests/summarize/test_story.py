import json
import subprocess
import sys
from dataclasses import asdict, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarize import Digest, Report, digest

FLOOD = [
    Report(
        "Daily Post",
        "Flood kills 12 people in Mozambique",
        "MAPUTO (AP) — A flood killed 12 people in southern Mozambique on Monday, officials said.\n"
        "Prime Minister Maria Lopez sent ten helicopters to rescue families from rooftops.\n"
        "Subscribe to our newsletter for more.\n"
        "The army did not immediately respond to a request for comment.",
    ),
    Report(
        "Evening Sun",
        "Mozambique flood leaves 12 dead",
        "A flood in southern Mozambique killed 12 people on Monday.\n"
        "Prime Minister Maria Lopez said more rain was on the way.\n"
        "Lopez said ten helicopters were rescuing families from rooftops.\n"
        "The flood destroyed the main bridge over the Limpopo river.",
    ),
    Report(
        "Morning Star",
        "Deadly flood in Mozambique",
        "A flood killed 15 people in southern Mozambique on Monday, officials said.\n"
        "A burger chain has unveiled its redesigned logo and breakfast menu.",
    ),
]


def test_the_main_fact_comes_first_and_once(tell):
    first, *rest = tell(FLOOD).summary
    assert "killed 12 people" in first.text
    assert rest
    assert not any("killed" in sentence.text for sentence in rest)


def test_sentences_are_verbatim_and_have_no_debris(tell):
    summary = tell(FLOOD).summary
    assert all(sentence.text in FLOOD[sentence.article].text for sentence in summary)
    whole = " ".join(sentence.text for sentence in summary)
    for fault in ("MAPUTO", "Subscribe", "request for comment"):
        assert fault not in whole


def test_an_outlet_with_another_figure_is_no_support(tell):
    assert tell(FLOOD).summary[0].support == 1


def test_an_outlet_does_not_support_itself(tell):
    assert {sentence.support for sentence in tell([FLOOD[0], FLOOD[0]]).summary} == {0}


def test_the_gist_names_the_story_without_padding(tell):
    gist = tell(FLOOD).gist
    assert gist.count("Mozambique") == 1
    assert "flood" in gist
    assert "officials" not in gist
    assert "Monday" not in gist


def test_entities_gather_their_names_across_articles(tell):
    entities = {entity.name: entity for entity in tell(FLOOD).entities}
    assert entities["Mozambique"].kind == "place"
    assert entities["Maria Lopez"].kind == "person"
    assert set(entities["Maria Lopez"].names) == {"Maria Lopez", "Lopez"}


def test_only_what_earlier_editions_lacked_is_new(tell):
    assert all(sentence.new for sentence in tell(FLOOD).summary)
    earlier = ["Flooding killed 12 people in the south of Mozambique on Monday, officials said."]
    old = [replace(report, new=False) for report in FLOOD]
    assert {sentence.new for sentence in tell(old, earlier=earlier).summary} == {False}


def test_a_risen_toll_is_new(tell):
    earlier = ["A flood killed 12 people in southern Mozambique on Monday, officials said."]
    assert tell(FLOOD[2:], earlier=earlier).summary[0].new


def test_a_short_limit_still_gives_one_whole_sentence(tell):
    (sentence,) = tell(FLOOD, words=3).summary
    assert "killed" in sentence.text


def test_a_title_alone_is_its_own_summary(tell):
    result = tell([Report("Post", "Flood closes the main bridge in Mozambique", "")])
    assert [s.text for s in result.summary] == ["Flood closes the main bridge in Mozambique"]


def test_nothing_gives_nothing(tell):
    assert tell([]) == tell([Report("Post", "", "")]) == Digest("", (), ())


def test_five_hundred_reports(tell):
    result = tell([Report(f"Outlet {n}", FLOOD[0].title, FLOOD[0].text) for n in range(500)])
    assert len({sentence.text for sentence in result.summary}) == len(result.summary) == 2
    assert json.loads(json.dumps(asdict(result)))["summary"][0]["support"] == 0


PIECES = ["Maria Lopez ", "she ", "The flood ", "rose", ". ", "\n", "“", "”", " — ", "(UN)", "-"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_verbatim_sentences(tell, text):
    summary = tell([Report("Post", "Flood rises", text)]).summary
    assert summary
    assert all(s.text in text or s.text == "Flood rises" for s in summary)


def test_importing_does_not_load_spacy():
    code = "import sys, summarize; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_limit_of_no_words_is_refused(tell):
    with pytest.raises(ValueError, match="at least 1, not 0"):
        tell(FLOOD, words=0)


def test_a_report_with_only_a_title_tells_no_strand_and_gives_no_lead(tell, sure):
    reports = [FLOOD[1], Report("Post", "Teachers strike over pay", "")]
    found = tell(reports, rankers=sure(current=1))
    assert {sentence.article for sentence in found.summary} == {0}


def test_a_report_in_another_language_is_not_parsed_as_english(models, sure):
    read = []

    def parse(texts):
        read.extend(texts)
        return models.parse(texts)

    german = Report("Blatt", "Flut", "Eine Flut hat viele Häuser zerstört.", language="de")
    rankers = sure(current=1, opener=1)
    digest([FLOOD[1], german], parse, models.embed, headline=FLOOD[1].title, rankers=rankers)
    assert read and german.text not in read
