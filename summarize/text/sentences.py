"""Cut a paragraph into whole sentences.

The parser's own boundaries fall inside quotations and after "Gov.", and most text is never parsed.
"""

import re
from collections.abc import Iterator

from summarize.text.words import word_set

BOUNDARY = re.compile(r"""[.!?]["”’')]{0,3}\s+(?=["“‘'(]?([A-Z0-9]\w*))""")
LAST_WORD = re.compile(r"[\w.]*$")
ENDING = re.compile(r"""(?<![.…])(?<!\. )[.!?]["”’')]{0,3}$""")
INITIALS = re.compile(r"(?:[A-Za-z]\.)*[A-Za-z]|Ph\.D")
BEFORE_A_NAME = word_set(
    """adm amb atty brig capt cmdr col cpl det dr fr ft gen gov govs hon insp lt maj messrs mr mrs
    ms mt pres prof pvt rep reps rev rs rt sec sen sens sgt spc supt v vs"""
)
MAY_END = word_set(
    """jan feb mar apr jun jul aug sep sept oct nov dec inc corp co ltd bros jr sr st ave blvd dept
    no nos approx est etc ala ariz calif colo conn del fla ga ill ind kan ky la md mass mich minn
    miss mo mont neb nev okla ore pa tenn va vt wash wis wyo"""
)
SENTENCE_STARTERS = word_set(
    """A After An And As At But For He Her His However I If In It On She That The There These They
    This Those We When While"""
)


def sentence_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    """Character spans. A quotation of several sentences stays in one piece."""
    start = checked = quotes = 0
    for match in BOUNDARY.finditer(paragraph):
        end = match.start() + len(match[0].rstrip())
        quotes += _double_quotes(paragraph[checked:end])
        checked = end
        if quotes % 2 == 0 and not _is_abbreviation(paragraph, match):
            yield start, end
            start = match.end()
    if paragraph[start:].strip():
        yield start, len(paragraph.rstrip())


def sentences_of(paragraph: str) -> list[str]:
    return [paragraph[start:end] for start, end in sentence_spans(paragraph)]


def ends_a_sentence(text: str) -> bool:
    return bool(ENDING.search(text[-8:]))


def is_whole(sentence: str) -> bool:
    """Does it begin and end as a sentence, with every quotation and bracket closed?"""
    first = sentence.lstrip("\"“‘'$£€")[:2]
    return (
        (first[:1].isdigit() or (first[:1].isalpha() and not first.islower()))
        and ends_a_sentence(sentence)
        and _double_quotes(sentence) % 2 == 0
        and ('"' in sentence or sentence.count("“") == sentence.count("”"))
        and sentence.count("(") == sentence.count(")")
        and sentence.count("[") == sentence.count("]")
        and len(re.findall(r"(?<!\S)['‘][^\W\d]", sentence))
        <= len(re.findall(r"\S['’](?!\w)", sentence))
    )


def _double_quotes(text: str) -> int:
    return sum(text.count(mark) for mark in '"“”')


def _is_abbreviation(paragraph: str, boundary: re.Match[str]) -> bool:
    if boundary[0].rstrip() != ".":
        return False
    word = LAST_WORD.findall(paragraph[max(0, boundary.start() - 12) : boundary.start()])[0]
    if word.lower() in BEFORE_A_NAME:
        return True
    short = INITIALS.fullmatch(word) or (word.lower() in MAY_END and not word.islower())
    return bool(short) and boundary[1] not in SENTENCE_STARTERS
