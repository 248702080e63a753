"""Whole summaries of invented stories."""

from dataclasses import replace

import pytest

from summarize import Report, digest
from summarize.ranker import Ranker
from summarize.summary import route, shipped_rankers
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
TITLE = "Fire closes port in Chile"
PORT = [Report(f"Outlet {n}", TITLE, text) for n, text in enumerate(TEXTS)]
STRIKE = Report("Sun", "Teachers strike", "Teachers in Ohio began a strike over pay on Monday.")
ARREST = Report("Sun", "Watchman held", "Police arrested a night watchman for arson on Tuesday.")
# Too short to quote, but they make an article of what would pass for a teaser.
MORE = " Valdora port." * 3


def texts_of(result):
    return [sentence.text for sentence in result.summary]


@pytest.fixture(scope="module")
def story(tell):
    return tell(PORT, headline=TITLE)


def test_it_opens_with_what_outlets_agree_on(story):
    assert story.summary[0].text in [text.splitlines()[0] for text in TEXTS[1:]]
    assert story.summary[0].support >= 3


def test_the_opener_bears_out_the_headline(tell):
    assert "watchman" not in tell([*PORT, ARREST], headline=TITLE).summary[0].text
    headline = "Night watchman arrested for arson"
    assert tell([*PORT, replace(ARREST, title=headline)], headline=headline).summary[0].article == 5


def test_each_shared_point_is_told_once_and_colour_never(story):
    points = ("Valdora", "40 ships", "conveyor", "Seagulls", "cynical")
    assert [" ".join(texts_of(story)).count(point) for point in points] == [1, 1, 1, 0, 0]


def test_the_router_tells_tight_from_loose_and_lives():
    assert route(Agreement(PORT), []) == "consensus"
    assert route(Agreement([PORT[1], STRIKE]), []) == "variety"
    assert route(Agreement(PORT), ["multiple"]) == "variety"
    assert route(Agreement(PORT), ["people"]) == "biography"
    assert route(Agreement([STRIKE]), []) == "lone"


def test_the_latest_state_opens_and_one_sentence_tells_the_story_so_far(tell, story):
    reports = [*(replace(report, new=False, current=False) for report in PORT[1:]), ARREST]
    first, so_far = tell(reports, headline=ARREST.title, earlier=texts_of(story)).summary
    assert (first.text, first.new) == (ARREST.text, True)
    assert ("grain terminal" in so_far.text, so_far.new) == (True, False)


def test_a_preview_is_not_the_story_so_far(tell):
    text = "Former mayor Tom Lind will learn his fate in a bribery trial on Friday."
    preview = Report("Post", "Lind to learn his fate", text, current=False)
    verdict = Report("Sun", "Court clears Lind", "Judges in Varn acquitted an ex-mayor on Friday.")
    assert texts_of(tell([preview, verdict])) == [verdict.text]


def test_old_news_in_a_new_report_is_not_new(tell, story):
    late = Report("Sun", TITLE, "A fire at a grain terminal closed Valdora port in Chile.")
    reports = [*(replace(report, new=False) for report in PORT), late]
    assert not any(sentence.new for sentence in tell(reports, earlier=texts_of(story)).summary)


@pytest.mark.parametrize("standing", [{"opinion": True}, {"live": True}, {"kind": "analysis"}])
def test_only_news_is_quoted_if_there_is_any(tell, standing):
    other = replace(PORT[1], **standing)
    assert {sentence.article for sentence in tell([other, PORT[3]]).summary} == {1}
    assert tell([other]).summary[0].text in other.text


@pytest.mark.parametrize("chosen", [1, 2, 3])
def test_the_owners_choice_of_outlet_steers(tell, chosen):
    for preference in (1, -1):
        reports = [replace(r, preference=preference * (n == chosen)) for n, r in enumerate(PORT)]
        assert (tell(reports).summary[0].article == chosen) == (preference == 1)


def test_a_partys_own_site_does_not_open_its_story(tell, story):
    best = story.summary[0].article
    reports = [replace(r, source="chile.example") if n == best else r for n, r in enumerate(PORT)]
    assert tell(reports, headline=TITLE).summary[0].article != best


@pytest.mark.parametrize(
    "reply",
    ["Acme Grain has denied any wrongdoing.", "Acme Grain apologised to local residents."],
)
def test_the_reply_is_told_even_when_room_is_short(tell, reply):
    filler = "".join(f"\nCrews cleared pier {n} before noon." for n in range(6))
    reports = [replace(report, text=f"{report.text}{filler}\n{reply}") for report in PORT[1:]]
    assert texts_of(tell(reports, words=20))[1:] == [reply]


def weigh(monkeypatch, **models):
    rankers = shipped_rankers() | {name: Ranker(weights) for name, weights in models.items()}
    monkeypatch.setattr("summarize.story.shipped_rankers", lambda: rankers)


@pytest.mark.parametrize(("odds", "told"), [(0, False), (0.4, True)])
def test_a_reply_that_one_outlet_gives_must_earn_its_place(tell, monkeypatch, odds, told):
    weigh(monkeypatch, wanted={"constant": odds})
    reply = "Acme Grain has denied any wrongdoing."
    report = replace(PORT[1], text=f"{TEXTS[1].splitlines()[0]}\n{reply}")
    assert (reply in texts_of(tell([report], words=20))) == told


def test_sentences_stand_in_their_writers_order_whichever_was_chosen_first(tell, monkeypatch):
    weigh(monkeypatch, wanted={"constant": 1}, next={"place": 1})
    assert texts_of(tell([PORT[2]])) == TEXTS[2].splitlines()


def test_a_second_outlet_is_quoted(tell):
    more = (
        "\nThe fire burned 9,000 tonnes of wheat at the terminal, port officials said."
        "\nThe port will stay closed for at least a week, the transport minister said."
    )
    reports = [replace(PORT[1], text=PORT[1].text + more, preference=1), PORT[2], PORT[3]]
    assert len({sentence.article for sentence in tell(reports, words=50).summary}) > 1


def test_little_is_parsed_or_embedded_of_five_hundred_reports(models):
    read = []

    def counting(model):
        return lambda texts: read.extend(texts) or model(texts)

    filler = "\n".join(f"Crews cleared pier {n} of the port in Chile by noon." for n in range(60))
    reports = [Report(f"Outlet {n}", TITLE, f"{TEXTS[n % 5]}\n{filler}") for n in range(500)]
    assert digest(reports, counting(models.parse), counting(models.embed)).summary
    assert len(" ".join(read).split()) < 600


@pytest.mark.parametrize(
    ("title", "lead"),
    [
        ("The last lighthouse keeper", "She has kept the light burning at Varn for forty years."),
        ("Varn dam opens", "The Varn dam opened on Tuesday near the town of Varnbosch."),
        ("Pipe bursts", 'A 36" pipe burst at the Varn dam on Tuesday and flooded a road.'),
    ],
)
def test_a_lone_report_opens_where_its_writer_does(tell, title, lead):
    text = f"{lead} The authority will publish the level of the lake every week."
    assert texts_of(tell([Report("Post", title, text)]))[0] == lead


def test_a_text_that_begins_in_mid_article_yields_to_its_title(tell):
    text = "But by April the pumps had failed.\nEngineers tested the valves at the dam in May."
    title = "Varn dam must close for a year of repairs"
    assert texts_of(tell([Report("Post", title, text)])) == [title]


def test_another_language_goes_on_in_its_writers_order(tell):
    texts = ["Ein Brand hat den Hafen zerstört.", "Viele Schiffe warten vor der Küste."]
    assert texts_of(tell([Report("Post", "Hafen", " ".join(texts) + MORE, language="de")])) == texts


def test_a_refuted_claim_is_never_printed_without_its_frame(tell):
    fact = "Fact: Trials in three countries found that the Ostrel vaccine is safe."
    text = f"Myth: The Ostrel measles vaccine causes kidney disease in children.\n{fact}"
    assert texts_of(tell([Report("Post", "Myths about the Ostrel vaccine", text)])) == [fact]


def test_a_title_of_the_latest_state_beats_the_text_of_an_older_one(tell):
    reports = [replace(PORT[1], current=False), replace(ARREST, text="")]
    assert texts_of(tell(reports)) == [ARREST.title]


@pytest.mark.parametrize(
    ("language", "lead", "reply"),
    [
        ("de", "Ein Brand hat am 3. Mai den Hafen zerstört.", "Doch die Firma bestreitet alles."),
        ("es", "Un incendio destruyó el puerto el lunes.", "Pero la empresa negó su culpa."),
        ("fr", "Un incendie a détruit le port lundi.", "Mais la société dément toute faute."),
        ("pt", "Um incêndio destruiu o porto ontem.", "Mas a empresa negou qualquer culpa."),
    ],
)
def test_other_languages_need_no_parser(tell, language, lead, reply):
    report = Report("Post", "Valdora", f"{lead} {reply}{MORE}", language=language)
    assert texts_of(tell([report])) == [lead, reply]


def test_news_in_a_large_story_is_new_though_every_word_has_been_used(tell, story):
    words = ["Police", "arrested", "a night", "watchman", "for arson", "on Tuesday"]
    asides = [Report("Post", TITLE, f"Dockers in Chile wrote “{own}” on a wall.") for own in words]
    reports = [*(replace(own, new=False, current=False) for own in [*PORT, *asides]), ARREST]
    assert tell(reports, headline=ARREST.title, earlier=texts_of(story)).summary[0].new
