"""Finds names by their capitals, which costs a hundredth of what a parse does."""

import re
from collections import Counter
from collections.abc import Sequence

from crawler import Article

READ_REPORTS = 6
READ_CHARACTERS = 2000
NAMES_A_STORY = 12

_WORD = r"(?:(?:[A-Z]\.){2,}|(?:St|Mt)\.|[A-ZÀ-ÖØ-Þ]\w*(?:[-&]\w+|['’][A-Z]\w+)*)"
_RUN = re.compile(rf"(?<![\w-]){_WORD}(?: (?:(?:of|de|da|del|van|von|bin|al) )?{_WORD}){{0,6}}")
_SENTENCE_START = re.compile(r"(?:^|\n|[.!?:—–][\"”’]?\s|[\"“‘(])\s*$")
# What follows a noun. An adjective, as in "Thai court", has another noun after it.
_AFTER_NOUN = re.compile(
    r"[,.;:!?\n\"”’']|$| (?:\w+ed|said|says|told|is|was|are|were|has|had|have|will|would|and|or"
    r"|in|on|at|to|for|of|with|from|by|as|that|after|over|since)\b"
)
_LEADING = re.compile(
    r"^(?:(?:The|A|An|In|On|At|For|But|And|As|If|When|While|After|With|From|Former|Last|This) )+"
)
_OFFICE = re.compile(
    r"^.*\b(?:President|Minister|Secretary(?: of \w+)?|Judge|Senator|Governor|Mayor|General"
    r"|Chair(?:man|woman)?|Director|Speaker|Leader|CEO|Mr|Mrs|Ms|Dr) (?=[A-Z])"
)
_NO_NAME = re.compile(
    r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May|June|July"
    r"|August|September|October|November|December|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|[AP]M|[ECMP][DS]?T"
    r"|GMT|Mrs?|Ms|Dr|Sen|Rep|Gov|Gen|Lt|Jr|No|Inc|President|Prime Minister|Government|State|The"
    r"|Reuters|AP|AFP|Associated Press|Getty Images|\w"
)


def story_names(reports: Sequence[Article]) -> dict[str, float]:
    """Who and where a story is about, the most telling first. The first has weight 1."""
    reports = reports[:READ_REPORTS]
    titles = [f" {_plain(report.title)} " for report in reports]
    outlets = {report.source.casefold() for report in reports}
    weights: dict[str, float] = {}
    for report in reports:
        for name, count in _nouns(report.text[:READ_CHARACTERS]).items():
            if name.casefold() not in outlets:
                weights[name] = weights.get(name, 0) + count**0.5
    for name in weights:
        plain = f" {_plain(name)} "
        weights[name] += 2 * sum(plain in title for title in titles)
    best = sorted(weights, key=lambda name: (-weights[name], name))[:NAMES_A_STORY]
    return {name: weights[name] / weights[best[0]] for name in best}


def name_words(name: str) -> frozenset[str]:
    """What two spellings of a name have in common: "U.S." is "US", and "Lee" is in "Ann Lee"."""
    return frozenset(_plain(name).split())


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.replace(".", "").casefold()))


def _nouns(text: str) -> Counter[str]:
    found: Counter[str] = Counter()
    inside = set()
    for run in _RUN.finditer(text):
        name = _OFFICE.sub("", _LEADING.sub("", run[0]))
        before = text[max(0, run.start() - 4) : run.start()]
        if name != run[0] or not _SENTENCE_START.search(before):
            inside.update(name.split())
        shouted = name.isupper() and len(name) > 6
        noun = _AFTER_NOUN.match(text, run.end())
        if noun and not shouted and name.count(" ") < 4 and not _NO_NAME.fullmatch(name):
            found[name] += 1
    # Any word has a capital at the start of a sentence.
    return Counter({name: n for name, n in found.items() if name.split()[0] in inside})
