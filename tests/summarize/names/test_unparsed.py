import pytest

from summarize.names import unparsed_phrases
from summarize.text import language_for


@pytest.mark.parametrize(
    ("code", "clauses", "expected"),
    [
        ("es", ["El dólar sube tras la reforma laboral"], {"reforma laboral"}),
        ("es", ["Así sigue el paro de pilotos"], {"paro", "paro de pilotos"}),
        ("es", ["Votó contra la ley aprobó Ana de Paz"], {"ley", "Ana de Paz"}),
        ("es", ["Estados Unidos atacó"], set()),
        ("fr", ["Crue après la rupture du barrage"], {"rupture", "rupture du barrage", "barrage"}),
        ("es", ["El Senado votó", "Votó el Senado"], {"Senado"}),
        ("es", ["Dijo «Basta» ayer"], set()),
        ("es", ["Hoy pagó US$ 40"], set()),
        ("de", ["Es starben 40 Menschen in Varn"], {"Varn"}),
        ("de", ["Er ruft Sie an"], set()),
        ("es", ["Hoy vio el puerto de Varn"], {"puerto", "puerto de Varn", "Varn"}),
        ("es", ["Hoy vio el Senado nuevo"], {"Senado"}),
        ("es", ["Hoy vio el dólar, pagó US$ ayer"], {"dólar"}),
        ("es", ["Hoy vio el puerto Varn"], {"puerto", "Varn"}),
        ("it", ["Crolla la diga, arriva Anna Rossi"], {"Anna Rossi"}),
    ],
)
def test_with_no_parser_a_phrase_is_whole_or_left_out(code, clauses, expected):
    assert set(next(unparsed_phrases(clauses, language_for(code)))) == expected
