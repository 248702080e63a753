"""The names of countries and sections as owners write them, and the keys that stand for them."""

import re
import unicodedata
from functools import cache

from pipeline.runtime.translations import NAME_CONTEXT, translations_for

SECTION_TITLES = {
    "us": "U.S.",
    "world": "World",
    "finance": "Finance",
    "scitech": "Science & Technology",
    "entertainment": "Entertainment",
    "sports": "Sports",
}
NO_COUNTRIES = ("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")  # Other territories of CLDR.


def slug_of(name: str) -> str:
    """The name as part of an address: "Sam Altman" gives "sam-altman"."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFC", name).lower())
    return "-".join(re.findall(r"[^\W_]+\+*", plain))


def country_code(text: str) -> str:
    """The ISO 3166-1 code of a country that is given by its code or its English name."""
    text = text.strip().upper()
    if text == "US":
        return text
    names = _country_names("en")
    codes = {name.upper(): code for code, name in names.items()} | {"UK": "GB", "USA": "US"}
    if (code := codes.get(text, text)) not in names:
        raise ValueError(f'"{text}" is not a country\'s two-letter code. Write it as "GB" or "DE"')
    return code


def language_codes(value: object) -> tuple[str, ...]:
    """ISO 639-1 codes, from a list or from text such as "de" or "de,en". "pt-BR" is "pt"."""
    parts = value if isinstance(value, list | tuple) else re.findall(r"[^\s,]+", str(value))
    codes = [re.fullmatch(r"([a-z]{2})(?:[-_]\w{2,4})?", str(p).strip().lower()) for p in parts]
    if not codes or not all(codes):
        raise ValueError(
            f"{value!r} is not a language's two-letter code, or a list of them. "
            'Write it as "de" or ["de", "en"]'
        )
    return tuple(dict.fromkeys(code[1] for code in codes if code))


def home_section(home: str) -> str:
    return "us" if home == "US" else "home"


def built_in_sections(home: str, language: str) -> dict[str, str]:
    """Each key with its title. The home section is first."""
    if home == "US":
        return dict(SECTION_TITLES)
    others = {key: title for key, title in SECTION_TITLES.items() if key != "us"}
    return {"home": _country_names(language)[home], **others}


def section_key(name: str, home: str, language: str) -> str:
    """A built-in section may be called by its key or title, also in the paper's language."""
    built_in = built_in_sections(home, language)
    titles = [*_translated_titles(language), *SECTION_TITLES.items(), *built_in.items()]
    keys = {slug_of(title): key for key, title in titles} | {"home": home_section(home)}
    return keys.get(slug_of(name), slug_of(name))


@cache
def _translated_titles(language: str) -> list[tuple[str, str]]:
    words = translations_for(language)
    return [(key, words.pgettext(NAME_CONTEXT, title)) for key, title in SECTION_TITLES.items()]


@cache
def _country_names(language: str) -> dict[str, str]:
    from babel import Locale, localedata

    english = Locale("en").territories
    local = Locale(language).territories if localedata.exists(language) else english
    countries = (code for code in map(str, english) if code.isalpha() and code not in NO_COUNTRIES)
    return {code: local.get(code, english[code]) for code in countries}
