"""The language of a text, given what its page declares."""

import re
import unicodedata
from collections import Counter

from crawler.text import words

COMMON_WORDS = {
    "en": "the and of to that was with for said have has from his her they were been which is",
    "de": "der die und das den von mit nicht sich ist für auf dem ein eine auch wird nach bei",
    "fr": "le les des et est une dans pour qui sur au du pas avec été aux ont que de la",
    "es": "el los las del y que por con una para se su al como más fue de la en",
    "pt": "os do da dos das não uma com para em ao foi que de no na pelo mais é",
    "it": "il di che della per non sono gli nel alla anche è dei delle con una del la ha",
    "nl": "het een van en dat op niet voor zijn met ook aan bij werd naar heeft de is",
    "sv": "och att det som på är för av inte till med har den ett från säger",
    "da": "og at det som på er for af ikke til med har den et fra siger blev efter",
    "no": "og å det som på er for av ikke til med har den et fra sier ble etter",
    "fi": "ja on että ei oli myös mukaan ovat hän mutta kun sen jo ole kuin",
    "pl": "w i się na nie z że do jest przez od po oraz jak dla który",
    "cs": "se na v je že z ve podle pro by ale jako který jsou také byl",
    "ro": "și în cu că din pentru este pe care fost au mai de la să",
    "hu": "az és hogy nem egy meg volt szerint már csak még azt pedig",
    "tr": "ve bir bu için ile olarak olan daha sonra çok ise gibi göre",
    "id": "yang dan di dengan untuk dari ini itu tidak dalam pada akan juga",
    "vi": "và của các có được trong là cho với không những đã người",
}
PROFILES = {language: frozenset(common.split()) for language, common in COMMON_WORDS.items()}
# The languages of each script, by the first word of its letters' Unicode names. Likeliest first.
SCRIPTS = {
    "CYRILLIC": ("ru", "uk", "bg", "sr", "be", "mk", "kk", "ky", "mn", "tg"),
    "ARABIC": ("ar", "fa", "ur", "ps", "ku"),
    "DEVANAGARI": ("hi", "mr", "ne"),
    "CJK": ("zh", "ja"),
    "HIRAGANA": ("ja",),
    "HANGUL": ("ko",),
    "GREEK": ("el",),
    "HEBREW": ("he", "yi"),
    "THAI": ("th",),
    "BENGALI": ("bn", "as"),
    "TAMIL": ("ta",),
    "TELUGU": ("te",),
    "GEORGIAN": ("ka",),
    "ARMENIAN": ("hy",),
    "ETHIOPIC": ("am", "ti"),
}
SAMPLE_CHARACTERS = 2000
MIN_HITS = 6


def language_of(text: str, declared: str | None = None) -> str | None:
    """Two letters. The declared language stands unless the text is plainly in another.

    Many sites leave their template's `lang="en"` on every page, whatever it holds.
    """
    code = re.match(r"\s*([a-z]{2})(?![a-z])", (declared or "").lower())
    claim = {"nb": "no", "nn": "no"}.get(code[1], code[1]) if code else None
    sample = text[:SAMPLE_CHARACTERS]
    if candidates := SCRIPTS.get(_script(sample)):
        return claim if claim in candidates else candidates[0]
    tokens = Counter(words(sample))
    hits = {language: sum(tokens[w] for w in common) for language, common in PROFILES.items()}
    best = max(hits, key=hits.__getitem__)
    if hits[best] < max(MIN_HITS, 0.1 * tokens.total()):
        # Running text in a language that we know would have shown its common words.
        belied = claim in hits and tokens.total() > 100 and hits[claim] < 0.02 * tokens.total()
        return None if belied else claim
    if claim in hits:
        return claim if 2 * hits[claim] > hits[best] else best
    # An unlisted language may share its common words with a neighbour, but not with English.
    return claim if claim and best != "en" else best


def _script(sample: str) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in Counter(filter(str.isalpha, sample)).items():
        scripts[unicodedata.name(letter, "").partition(" ")[0]] += count
    script = max(scripts, key=scripts.__getitem__, default="")
    return "HIRAGANA" if script in ("CJK", "KATAKANA") and scripts["HIRAGANA"] else script
