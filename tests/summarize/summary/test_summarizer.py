"""Whole summaries of invented stories."""

from dataclasses import replace

import pytest

from summarize import Report, digest
from summarize.summary import route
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


def test_it_is_one_writers_passage_and_opens_with_what_outlets_agree_on(story):
    assert texts_of(story)[:3] == TEXTS[2].splitlines()


def test_the_opener_bears_out_the_headline(tell):
    assert "watchman" not in tell([*PORT, ARREST], headline=TITLE).summary[0].text
    headline = "Night watchman arrested for arson"
    assert tell([*PORT, replace(ARREST, title=headline)], headline=headline).summary[0].article == 5


def test_the_router_tells_tight_from_loose_and_lives():
    death = replace(PORT[1], title="Harbour pilot Ada Quill dies")
    assert route(Agreement.of(PORT), []) == route(Agreement.of([STRIKE]), []) == "event"
    assert route(Agreement.of([PORT[1], STRIKE]), []) == "strands"
    assert route(Agreement.of([death]), ["people"]) == "life"
    assert route(Agreement.of(PORT), ["people"]) == "event"


def test_loosely_related_reports_get_a_passage_for_each_strand_of_two_outlets(tell, sure):
    nurses = "Nurses walked out of 12 hospitals in Texas on Tuesday to demand more staff."
    bakers = "Bakers shut their ovens in Lyon, in anger at flour prices."
    pairs = [
        (STRIKE.title, STRIKE.text),
        ("Ohio classrooms empty", "Schools closed in Ohio as teachers started a pay strike."),
        ("Nurses walk out", nurses),
        ("Texas wards hit", "Hospitals in Texas cancelled surgery after nurses walked out."),
        ("Bakers protest", bakers),
    ]
    reports = [Report(f"Outlet {n}", *pair) for n, pair in enumerate(pairs)]
    found = tell(reports, rankers=sure(current=1, flawed=-1, retells=-1))
    assert sorted(sentence.article // 2 for sentence in found.summary) == [0, 1]


def test_a_life_is_told_after_the_death(tell, sure):
    died = "The harbour pilot Ada Quill has died at the age of 89, her family said on Monday."
    life = "Ada Quill founded the Varn lifeboat service in 1971 and served as its chief for years."
    reports = [
        Report("Post", "Harbour pilot Ada Quill dies at 89", died),
        Report("Sun", "Ada Quill dies", f"Ada Quill died on Sunday, aged 89.\n{life}"),
    ]
    rankers = sure(needed=-1, retells=-1)
    found = tell(reports, headline=reports[0].title, topics=["people"], rankers=rankers)
    assert texts_of(found) == [died, life]


def test_the_sentence_that_carries_a_running_storys_news_is_new(tell, sure, story):
    earlier = "Earlier on Monday, crews pumped seawater into silos at Orrin wharf."
    arrest = replace(ARREST, text=f"{ARREST.text} {earlier}")
    reports = [*(replace(report, new=False, current=False) for report in PORT[1:]), arrest]
    found = tell(reports, earlier=texts_of(story), rankers=sure(flawed=-1, key=1, needed=-1))
    assert [(s.text, s.new) for s in found.summary] == [(ARREST.text, True), (earlier, False)]


@pytest.mark.parametrize(
    "filler",
    [
        "Acme Grain did not immediately respond to a request for comment.",
        "You can watch our video of the fire below.",
        "Post TV's Ada Quill and Tom Vale have more.",
        "Post News' Ada Quill breaks down the fire.",
        "Here is a list of the ships: 1.",
        "Ada Quill joins Post TV to discuss.",
        "The fire killed 4 people.",
    ],
)
def test_a_passage_stops_before_what_may_not_be_printed_and_does_not_leap_it(tell, sure, filler):
    lead, ships = TEXTS[1].splitlines()
    toll = Report("Sun", TITLE, "The fire killed 9 people.", current=False, new=True)
    reports = [Report("Post", TITLE, f"{lead}\n{filler}\n{ships}", new=False), toll]
    found = tell(reports, headline=TITLE, rankers=sure(flawed=-1, key=1, needed=-1))
    assert texts_of(found) == [lead]


def test_a_passage_starts_where_the_news_does(tell):
    chat = "Remember when we all thought that ports were boring? I certainly do."
    assert texts_of(tell([replace(PORT[1], text=f"{chat}\n{TEXTS[1]}")]))[0] in TEXTS[1]


@pytest.mark.parametrize(
    ("other", "added"),
    [
        ("Investigators said a faulty belt in Valdora had overheated.", True),
        ("Teachers began a strike over pay.", False),
        ("He blamed a faulty belt in Valdora.", False),
        ("Rescuers said 7 people died at a silo.", False),
        ("Valdora port in Chile was closed after a fire.", False),
    ],
    ids=["stands", "strays", "dangles", "counts the dead again", "repeats"],
)
def test_another_outlets_sentence_is_added_only_if_it_stands_there(tell, sure, other, added):
    lead = "Chile closed the port of Valdora on Monday after a fire killed 7 people."
    reports = [Report("Post", TITLE, lead), Report("Sun", "Chile port fire", f"{lead}\n{other}")]
    rankers = sure(needed=1, flawed=-1, retells=-1, current=1)
    assert texts_of(tell(reports, headline=TITLE, rankers=rankers)) == [lead, other][: 1 + added]


def test_each_outlet_has_one_version_and_the_teller_is_first(tell):
    old = replace(PORT[3], source="Late", current=False)
    found = tell([PORT[1], replace(PORT[4], source=PORT[2].source), PORT[2], old])
    assert [(each.article, each.current) for each in found.versions] == [
        (2, True),
        (0, True),
        (3, False),
    ]
    assert list(found.versions[1].passage) == TEXTS[1].splitlines()


def test_a_preview_is_not_quoted_after_the_result(tell):
    text = "Former mayor Tom Lind will learn his fate in a bribery trial on Friday."
    preview = Report("Post", "Lind to learn his fate", text, current=False)
    verdict = Report("Sun", "Court clears Lind", "Judges in Varn acquitted an ex-mayor on Friday.")
    assert texts_of(tell([preview, verdict])) == [verdict.text]


def test_old_news_in_a_new_report_is_not_new(tell, sure, story):
    late = Report("Sun", TITLE, f"{ARREST.text} {TEXTS[1]}", preference=1)
    reports = [*(replace(report, new=False, current=False) for report in PORT), late]
    found = tell(reports, earlier=texts_of(story), rankers=sure(flawed=-1, key=1, opener=1))
    assert [sentence.new for sentence in found.summary] == [True, False, False]


@pytest.mark.parametrize("fields", [{"opinion": True}, {"live": True}, {"kind": "analysis"}])
def test_only_news_is_quoted_if_there_is_any(tell, fields):
    other = replace(PORT[1], **fields)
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
    assert tell(reports).summary[0].article != best


@pytest.mark.parametrize(
    "reply",
    ["Acme Grain has denied any wrongdoing.", "Acme Grain apologised to local residents."],
)
def test_a_reply_that_all_reports_give_is_fetched_from_below_the_passage(tell, reply):
    reports = [replace(report, text=f"{report.text}\n{reply}") for report in PORT[1:]]
    assert texts_of(tell(reports, words=20))[-1] == reply


def test_little_is_parsed_of_five_hundred_reports(models):
    read = []

    def counting(model):
        return lambda texts: read.extend(texts) or model(texts)

    filler = "\n".join(f"Crews cleared pier {n} of the port in Chile by noon." for n in range(60))
    reports = [Report(f"Outlet {n}", TITLE, f"{TEXTS[n % 5]}\n{filler}") for n in range(500)]
    assert digest(reports, counting(models.parse), models.embed).summary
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
    asides = [
        Report("Post", TITLE, f"Dockers in Chile wrote “{word}” on a wall.") for word in words
    ]
    reports = [*(replace(r, new=False, current=False) for r in [*PORT, *asides]), ARREST]
    assert tell(reports, headline=ARREST.title, earlier=texts_of(story)).summary[0].new
