"""Cut a paragraph into whole sentences.

The parser's own boundaries fall inside quotations and after "Gov.", and most text is never parsed.
"""

import re
from collections.abc import Iterator

from summarize.text.language import ENGLISH, Language
from summarize.text.words import word_set, words_of

BOUNDARY = re.compile(r"""[.!?]["”’')]{0,3}\s+(?=["“‘'(]?([A-Z0-9]\w*))""")
# Other languages have other capitals and quotation marks, and French sets its marks off by a space.
ANY_BOUNDARY = re.compile(
    r"""[.!?।؟](?:\s»(?!\w)|["”“’‘'»«)]{0,3})\s+(?=(?:«\s|["„“‚‘'(»«¿¡]{0,2})(\w+))|[。！？](?=(\w))"""
)
ANY_ENDING = re.compile(r"""(?<![.…])(?<!\. )[.!?।؟。！？](?:\s»|["”“’‘'»«)」]{0,3})$""")
QUOTATION = re.compile(
    r'„[^„“]*“|[«»][^«»]*[«»]|["“][^"“”]*["”]|(?<!\S)[‘\'`].{0,600}?[’\'`](?!\w)'
)
# A mark after a number that closes no quotation is for inches: a 36" pipe.
QUOTE_MARK = re.compile(r'(?<=\d)(["”])|["“”„«»]')
# What follows a quotation may be only its speaker: “Stop!” Ruiz said.
SPEAKER = re.compile(r"(?:[A-Z][\w.'’-]* ){1,5}(?:said|says|asked|told|wrote|added|shouted)\b")
LAST_WORD = re.compile(r"[\w.]*$")
ENDING = re.compile(r"""(?<![.…])(?<!\. )[.!?]["”’')]{0,3}$""")
# Capitals with stops, or a capital and no vowel but the first: "U.S", "Bldg", "Intl".
INITIALS = re.compile(r"(?:[A-Za-z]\.)*[A-Za-z]|Ph\.D|[A-Z][b-df-hj-np-tv-xz]{2,4}")
BEFORE_A_NAME = word_set(
    """adm amb asst assoc atty brig capt cdr ch cllr cmdr col comm const cpl dep det dir dist dr
    exec fr ft gen gov govs hon insp lt maj messrs mgr mr mrs ms msgr mt ofc pfc pres prof pvt rep
    reps rev rs rt sec secy sen sens sgt spc supt v vs"""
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
CLAUSE_END = re.compile(r"[:;|]\s|\s[-–—]\s")
LONGEST_TEASER = 400
# Feeds that cut a text with no sign of it do so at a round number of characters.
ROUND_LENGTH = 50


def sentence_spans(paragraph: str, language: Language = ENGLISH) -> Iterator[tuple[int, int]]:
    """Character spans. A quotation of several sentences stays in one piece."""
    start = checked = 0
    quoting = False
    for match in (BOUNDARY if language.is_english else ANY_BOUNDARY).finditer(paragraph):
        end = match.start() + len(match[0].rstrip())
        quoting = _is_quoting(paragraph[checked:end], quoting)
        checked = end
        if not quoting and not _runs_on(paragraph, match, language):
            yield start, end
            start = match.end()
    if paragraph[start:].strip():
        yield start, len(paragraph.rstrip())


def ends_a_sentence(text: str, language: Language = ENGLISH) -> bool:
    return bool((ENDING if language.is_english else ANY_ENDING).search(text[-8:]))


def is_whole(sentence: str, language: Language = ENGLISH) -> bool:
    """Does it begin and end as a sentence, with every quotation and bracket closed?"""
    first = sentence.lstrip("\"“‘'$£€„‚»«¿¡ \u00a0\u202f")[:2]
    return (
        (first[:1].isdigit() or (first[:1].isalpha() and not first.islower()))
        and ends_a_sentence(sentence, language)
        and not _is_quoting(sentence)
        # „ is closed by “, and “ by ”.
        and ('"' in sentence or sentence.count("“") == sum(map(sentence.count, "”„")))
        and sentence.count("(") == sentence.count(")")
        and sentence.count("[") == sentence.count("]")
        and len(re.findall(r"(?<!\S)['‘][^\W\d]", sentence))
        <= len(re.findall(r"\S['’](?!\w)", sentence))
    )


def lacks_only_its_stop(text: str, language: Language) -> bool:
    """Is this a whole teaser, in a language whose papers set no full stop after one?"""
    return (
        language.row.bare_teasers
        and 0 < len(text) <= LONGEST_TEASER
        and len(text) % ROUND_LENGTH > 0
        and (
            text[-1].isalnum() or text[-1] == "%" or (text[-1] in '”"»)' and text[-2:-1].isalnum())
        )
        and language.function_words.isdisjoint(words_of(text)[-1:] if text[-1].islower() else ())
    )


def clauses_of(text: str) -> list[str]:
    """A title's kicker is no part of the sentence after it."""
    return [clause for part in CLAUSE_END.split(text) if (clause := part.strip())]


def _is_quoting(text: str, quoting: bool = False) -> bool:
    """Is a quotation open at the end of the text, if one was `quoting` at its start?"""
    for inches in QUOTE_MARK.findall(text):
        quoting = not (quoting or inches)
    return quoting


def _runs_on(paragraph: str, boundary: re.Match[str], language: Language) -> bool:
    """Does the mark close an abbreviation, an ordinal or a name, and not the sentence?"""
    following = boundary[1] or ""
    if following[:1].islower():
        return True
    mark = boundary[0].rstrip()
    word = LAST_WORD.findall(paragraph[max(0, boundary.start() - 12) : boundary.start()])[0]
    if mark in ("!", "?") and word[:1].isupper() and not language.row.capital_nouns:
        return following.lower() not in language.function_words  # "Zing! Mobile"
    if mark != ".":
        return mark[0] != "." and mark[1:] != "" and bool(SPEAKER.match(paragraph, boundary.end()))
    if not language.is_english:
        ordinal = language.row.ordinal_stop and word.isdigit() and len(word) <= 3
        # "im Alter von 80. Die Familie": no ordinal or initial comes before a function word.
        if ordinal or INITIALS.fullmatch(word):
            return len(following) == 1 or following.lower() not in language.function_words
        return word in language.abbreviations
    if word.lower() in BEFORE_A_NAME:
        return True
    short = INITIALS.fullmatch(word) or (word.lower() in MAY_END and not word.islower())
    return bool(short) and following not in SENTENCE_STARTERS
