import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler import extract
from crawler.extraction.language import _identifier, _ngram_counts, language_of
from tests.crawler.samples import PARAGRAPHS, page

ENGLISH = " ".join(PARAGRAPHS)
GERMAN = (
    "Der neue Damm ist seit Dienstag in Betrieb, und die Bauern im Tal hoffen auf das Ende der "
    "Fluten. Nach neun Jahren wird sich der See mit dem Wasser von zwei Wintern füllen."
)


@pytest.mark.parametrize(
    ("text", "declared", "language"),
    [
        (ENGLISH, "en-GB", "en"),
        (ENGLISH, None, "en"),
        (ENGLISH, "de", "en"),
        (ENGLISH, "ja", "en"),
        (GERMAN, "en_US", "de"),
        (GERMAN, "rm", "rm"),
        ("Плотина открылась во вторник.", "en", "ru"),
        ("Гребля відкрилася у вівторок.", "UK", "uk"),
        ("新堤防は火曜日に完成した。", "", "ja"),
        ("Bwawa jipya lilifunguliwa Jumanne baada ya miaka tisa. " * 20, "en", "sw"),
        (ENGLISH.upper(), None, "en"),
        (ENGLISH[:600] + " افتتح السد الجديد يوم الثلاثاء بعد تسع سنوات من العمل" * 7, None, "en"),
        ("Real Madrid sign Vinícius Júnior", None, None),
        ("Real Madrid sign Vinícius Júnior", "en", "en"),
        ("Dam opens", "nb-NO", "no"),
        ("Dam opens", "{{ lang }}", None),
        ("", None, None),
    ],
    ids=range(17),
)
def test_the_declared_language_stands_unless_the_text_belies_it(text, declared, language):
    assert language_of(text, declared) == language


def test_a_page_carries_its_language():
    html = page().replace("<html>", '<html lang="fr">')
    assert extract(html, "https://post.example/dam").language == "en"


@settings(deadline=None)
@given(st.text() | st.sampled_from(PARAGRAPHS))
def test_ngrams_are_counted_as_the_library_counts_them(text):
    assert (_ngram_counts(text.encode()) == _identifier().instance2fv(text.encode())).all()
