"""The section that a publisher filed an article under, read from its address and categories."""

import re

from categorize.records.documents import Document

# Multiplies the odds of the publisher's own section. Clear evidence in the text outweighs it.
PUBLISHER_SECTION_ODDS = 10.0
# "World" and "politics" are missing on purpose: what they hold depends on the publisher's country.
SECTION_NAMES = {
    "us": "us, u s, us news, u s news, us politics, usa, united states",
    "finance": "business, finance, economy, economics, markets, money, companies, investing",
    "entertainment": "entertainment, entertainment arts, arts, culture, film, movies, music, tv, "
    "television, books, celebrity, showbiz, stage, theater, theatre, tv and radio",
    "scitech": "science, technology, tech, space, science environment, gadgets",
    "sports": "sport, sports, football, soccer, cricket, tennis, golf, rugby, nfl, nba, mlb, nhl",
}
SECTION_OF_NAME = {
    name: section for section, names in SECTION_NAMES.items() for name in names.split(", ")
}


def publisher_sections(document: Document) -> set[str]:
    return {SECTION_OF_NAME[name] for name in desks_of(document) if name in SECTION_OF_NAME}


def desks_of(document: Document) -> list[str]:
    """Its folders and categories, as words in lower case."""
    # In an address, a bare "us" is more often the edition than the section.
    names = [*(folder for folder in document.folders if folder != "us"), *document.categories]
    return [" ".join(re.findall(r"[a-z]+", name.lower())) for name in names]
