"""The English words for death, and for the other fates that a toll counts.

The models were fitted with these very patterns, so a change to one needs its recipe run again.
"""

from summarize.text.words import terms, word_set

KILLS = "kills|killed|killing"
DIES = "dies|died|dead"
DEATHS = ("deaths", "fatalities")
# What may follow a number of people, for each subject of a toll.
FATES = {
    "dead": "dead|killed",
    "injured": "injured|wounded",
    "missing": "missing",
    "arrested": "arrested",
}

FATE_WORDS = frozenset("|".join(FATES.values()).split("|"))
DEATH_STEMS = frozenset(terms(f"{KILLS} {DIES} death"))
CASUALTY_STEMS = DEATH_STEMS.union(terms("injured people"))
# Units left out of a subject: "12 people dead" counts the "dead".
GENERIC_UNITS = word_set("people person persons others lives victims injuries civilians").union(
    DEATHS
)

CASUALTIES = rf"\b(?:{KILLS}|{DIES}|death toll|injur|wounded)"
OBITUARY = rf"\b(?:{DIES}|death|obituary|remembered)\b"

# For each subject, the words that may stand before its figure, and those that may follow it.
AROUND_A_TOLL = {
    "dead": (
        rf"kill|{KILLS}|deaths of|lives of|death toll(?: \w+){{0,3}} (?:to|at|of)"
        r"|death toll[^.;]{0,120} (?:st[ao]\w+ at|reache[ds]|hits?)"
        r"|toll\b[^.;]{0,120} (?:rose|rise[ns]|climb\w*|up|down|revised|lowered|corrected) to"
        r"|(?:revis|lower|rais|correct|bring)\w*[^.;]{0,40} toll\b[^.;]{0,80} to",
        "|".join([FATES["dead"], "died|die", *DEATHS]),
    ),
    "injured": ("injur(?:es|ed|ing)|wound(?:s|ed|ing)", FATES["injured"] + "|hurt"),
    "missing": ("search for", FATES["missing"] + "|unaccounted"),
    "arrested": ("arrest(?:s|ed|ing)|detain(?:s|ed|ing)", FATES["arrested"] + "|detained"),
}
