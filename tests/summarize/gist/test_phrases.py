"""Rules for phrases, on parses written out here, since many guard against a parser's slip."""

import pytest
import spacy
from spacy.tokens import Doc

from summarize import Report
from summarize.gist.phrases import spans_of
from summarize.gist.spans import phrases_in
from summarize.names import Spelling, mentions_of
from summarize.text import Agreement, language_for


def doc_of(tokens, code="en"):
    """A token is `word/part of speech/relation/its head's place`, and perhaps `/entity`."""
    rows = [[*token.split("/"), "O"][:5] for token in tokens.split()]
    words, pos, deps, heads, ents = map(list, zip(*rows, strict=True))
    vocabulary = spacy.blank(code).vocab
    return Doc(vocabulary, words, pos=pos, deps=deps, heads=list(map(int, heads)), ents=ents)


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("tax/NOUN/ROOT/0 on/ADP/prep/0 fish/NOUN/pobj/1", {"tax", "tax on fish"}),
        ("tax/NOUN/ROOT/0 by/ADP/agent/0 fish/NOUN/pobj/1", {"tax"}),
        ("tax/NOUN/ROOT/0 regarding/VERB/prep/0 fish/NOUN/pobj/1", {"tax"}),
        ("tax/NOUN/ROOT/0 on/ADP/prep/0 two/NUM/pobj/1", {"tax"}),
        ("tax/NOUN/ROOT/0 in/ADP/prep/0 winter/NOUN/pobj/1/B-DATE", {"tax"}),
        ("and/CCONJ/amod/1 tax/NOUN/ROOT/1", {"tax"}),
        ("more/NOUN/ROOT/0", set()),
        ("Acme/PROPN/ROOT/0/B-ORG rises/VERB/dep/0/I-ORG", set()),
    ],
)
def test_an_english_phrase_opens_and_ends_as_a_noun_phrase(tokens, expected):
    spelling = Spelling(Agreement.of([Report("Post", "", "")]))
    assert {span.text for span in spans_of(mentions_of(doc_of(tokens))[0], spelling)} == expected


def test_a_number_is_not_parted_from_the_name_before_it():
    doc = doc_of("Orrin/PROPN/ROOT/0 737/NUM/nummod/2 jets/NOUN/appos/0")
    spelling = Spelling(Agreement.of([Report("Post", "", "")]))
    assert "737 jets" not in {span.text for span in spans_of(mentions_of(doc)[-1], spelling)}


@pytest.mark.parametrize(
    ("tokens", "heads"),
    [
        ("Varn/ADJ/amod/1/B-GPE port/NOUN/ROOT/1", ["Varn", "port"]),
        ("Varn/PROPN/nmod/1/B-GPE opens/VERB/ROOT/1", []),
        (
            "New/PROPN/compound/2/B-GPE Varn/PROPN/compound/2/I-GPE port/NOUN/ROOT/2",
            ["Varn", "port"],
        ),
    ],
)
def test_a_modifier_is_a_mention_if_it_ends_a_name_before_a_noun(tokens, heads):
    assert [mention.head.text for mention in mentions_of(doc_of(tokens))] == heads


def test_a_persons_name_goes_without_its_owner():
    doc = doc_of("Peru/PROPN/poss/2/B-PERSON 's/PART/case/0/I-PERSON Quill/PROPN/ROOT/2/I-PERSON")
    doc[1].tag_ = "POS"
    assert mentions_of(doc)[-1].name.text == "Quill"


def test_a_title_gives_its_gender_only_to_a_name():
    assert mentions_of(doc_of("sister/NOUN/compound/1 ship/NOUN/ROOT/1"))[0].gender == ""


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("Damm/NOUN/sb/1 bricht/VERB/ROOT/1", {"Damm"}),
        ("damm/NOUN/sb/1 bricht/VERB/ROOT/1", set()),
        ("Damm/NOUN/sb/2 Aue/NOUN/oa/2 bricht/VERB/ROOT/2", {"Aue"}),
        ("Damm/NOUN/ROOT/0 bei/ADP/mnr/0 Aue/PROPN/nk/1/B-LOC", {"Damm", "Aue", "Damm bei Aue"}),
        ("Damm/NOUN/ROOT/0 nah/ADV/mo/2 bei/ADP/mnr/0 Aue/PROPN/nk/2/B-LOC", {"Damm", "Aue"}),
        ("Hohe/ADJ/mo/2/B-LOC Aue/PROPN/sb/2/I-LOC bricht/VERB/ROOT/2", {"Aue"}),
        ("Aue+/PROPN/sb/1 bricht/VERB/ROOT/1", set()),
    ],
)
def test_a_german_phrase_is_a_noun_with_a_capital_or_a_whole_name(tokens, expected):
    doc = doc_of(tokens, "de")
    (phrases,) = phrases_in([doc.text], lambda texts: [doc], language_for("de"))
    assert {phrase.text for phrase in phrases} == expected
