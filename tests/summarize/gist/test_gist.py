"""The reports are fiction."""

import pytest

from summarize import Report
from summarize.gist.roles import roles_of, wanted_roles
from summarize.gist.spelling import Spelling
from summarize.text import Agreement


def spelling(text):
    return Spelling(Agreement([Report("Post", "", text)]))


@pytest.mark.parametrize(
    ("text", "words", "role"),
    [
        ("A flood killed 12 people on Monday.", slice(3, 5), "toll"),
        ("A flood hit Peru on Monday.", slice(3, 4), "place"),
        ("The bank paid $4 billion for its rival.", slice(3, 6), "sum"),
        ("The club celebrated a narrow victory on Monday.", slice(4, 6), "result"),
    ],
)
def test_a_phrase_fills_its_role(models, text, words, role):
    assert roles_of(models.parse([text])[0][words]) == {role}


def test_each_topic_wants_its_own_roles():
    assert wanted_roles(["disasters"], "disaster") == {"place", "toll"}
    assert wanted_roles(["business"], "other") == {"organization", "sum"}
    assert wanted_roles(["arts"], "other") == set()


def test_a_disaster_gains_its_toll(tell):
    text = (
        "Heavy monsoon rain burst an old irrigation dam above a crowded mountain village in Nepal "
        "on Monday, flooding the main hospital and killing 12 people."
    )
    title = "Monsoon rain bursts irrigation dam, floods main hospital of crowded mountain village"
    reports = [Report("Post", title, text)]
    assert "12 people" not in tell(reports).gist
    assert "12 people" in tell(reports, event="disaster").gist


def test_a_gist_does_not_kill_the_killer(tell):
    text = "A security team killed a gorilla at the city zoo on Saturday to save a boy."
    assert "team killed" not in tell([Report("Post", "Team killed zoo gorilla", text)]).gist


def test_an_outlet_is_left_out_but_not_the_country_it_is_named_for(tell):
    text = "India halted postal services on Monday, Reuters reported. Parcels piled up in India."
    gist = tell([Report("india.example", "India halts postal services: Reuters", text)]).gist
    assert "India" in gist
    assert "Reuters" not in gist


def test_a_piece_of_a_longer_phrase_is_known():
    story = spelling(
        "The law bans real money games. Firms sell real money games on St Anne's Day. "
        "They sponsor the St Anne's parade. The Kestrel Heavy flew. Crowds saw the Kestrel Heavy."
    )
    assert story.is_fragment("real money")
    assert story.is_fragment("St Anne")
    assert not story.is_fragment("real money games")
    assert story.starts_inside_a_name("Heavy launch")


def test_a_title_is_recased_as_the_prose_spells_it():
    story = spelling("A city in Japan has proposed a limit.")
    assert (
        story.recased("Japan City Proposes Two-hour Limit") == "Japan city proposes two-hour limit"
    )


def test_a_name_may_end_in_a_full_stop():
    assert spelling("Shares of Acme Inc. fell on Monday.").completed("Acme Inc.") == "Acme Inc."
