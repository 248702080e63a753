import numpy as np
import pytest
import spacy

from pipeline.analysis import Models
from pipeline.analysis.model_files import parser_folder
from pipeline.analysis.parsing import Parser
from pipeline.analysis.parsing.tok2vec import replace_encoders
from pipeline.analysis.readings import Readings
from pipeline.runtime import ModelsTable

TEXTS = [
    "“We can't rebuild the dams,” Ada Quill, the mayor of Varn, told reporters on May 2, 2031.",
    "Geese flew  south.\nThe U.N. paid $4.5 million, and they're gonna pay more.",
    "Die Stadt Köln hat am Montag zwei Brücken über den Rhein gesperrt.",
    "He left New York. York Minster and the Bank of  England wrote to José Ruiz",
    "Flood",
    " ",
    "",
]


def annotations(doc):
    names = "text_with_ws", "tag_", "pos_", "morph", "lemma_", "dep_", "ent_iob_", "ent_type_"
    return [(t.head.i, *(str(getattr(t, name)) for name in names)) for t in doc]


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_parses_are_those_of_spacy_as_it_comes(language):
    plain = spacy.load(parser_folder(ModelsTable(), language))
    models = Models(languages=(language,))
    fresh, stored = (each.parse(TEXTS, language) for each in (models, Readings(models)))
    for wanted, doc, restored in zip(map(plain, TEXTS), fresh, stored, strict=True):
        assert annotations(doc) == annotations(restored) == annotations(wanted)


@pytest.mark.parametrize(("window", "replaced"), [(1, True), (2, False)])
def test_only_the_known_architecture_is_replaced(window, replaced):
    parser = spacy.blank("en")
    encode = {"@architectures": "spacy.MaxoutWindowEncoder.v2", "window_size": window}
    embed = {"@architectures": "spacy.MultiHashEmbed.v2", "include_static_vectors": False}
    model = {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": embed | {"width": 8, "attrs": ["NORM", "SHAPE"], "rows": [50, 20]},
        "encode": encode | {"width": 8, "depth": 3, "maxout_pieces": 2},
    }
    component = parser.add_pipe("tok2vec", config={"model": model})
    parser.initialize()
    old, wanted = component.model, parser(TEXTS[0]).tensor
    replace_encoders(parser)
    assert (component.model is not old) == replaced
    assert np.allclose(parser(TEXTS[0]).tensor, wanted, atol=1e-4)


def test_an_owners_rules_for_names_still_hold(tmp_path):
    own = spacy.load(parser_folder(ModelsTable()), enable=["ner"])
    own.add_pipe("entity_ruler", before="ner").add_patterns([{"label": "FAC", "pattern": "dams"}])
    own.to_disk(tmp_path)
    [doc] = Parser(tmp_path)(TEXTS[:1])
    assert {"dams", "Ada Quill"} <= {name.text for name in doc.ents}
