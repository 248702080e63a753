"""What a sentence's wording shows, with no parse, of its fitness for a summary."""

import re

from summarize.text.sentences import is_whole
from summarize.text.statements import Statement

SHORTEST, LONGEST = 5, 70
CONNECTIVE = re.compile(
    r"""(?:But|And|Or|So|Yet|Still|However|Meanwhile|Also|Instead|Then|Nor|Plus|Thus|Therefore
      |Moreover|Furthermore|Additionally|Nevertheless|Nonetheless|Likewise|Similarly|Indeed|Now
      |Comparatively|Consequently|Accordingly|By\ (?:contrast|comparison)|Subsequently|Finally
      |Otherwise|Rather|Later|Both|Neither|Such|Another|Others?|Here|Separately|Since\ then|Asked
      |In\ (?:addition|response|contrast|fact|turn|all|total|other\ words)
      |For\ (?:example|instance|(?:his|her|its|their)\ part)|Elsewhere|Afterwards?|Overall
      |On\ the\ (?:one|other)\ hand|More\ importantly|In\ (?:both|either|each)\ cases?
      |As\ a\ result|At\ the\ (?:same\ )?time|Even\ so|After\ all|Specifically|He|She|His|Her
      |They|Their|Its|Earlier(?:,|\ in\ the\ day|\ that)|Remember,
      |When\ asked|Among\ (?:them|those)|Of\ (?:them|those|these)
      |(?:\w+\ ){1,3}(?:later|earlier),
      |(?:This|That|These|Those)(?!\ (?:week|month|year|morning|summer|winter))
      |The\ (?:two|three|pair|latter|other|same|second|\d+-year-old)
      |The\ (?:comments?|remarks?|statement)\ (?!by|from|of|to)\w+
    )(?:\b|(?<=,))""",
    re.VERBOSE,
)
BACK_REFERENCE = re.compile(
    r", (?:however|meanwhile|though|too|for example|for instance|in turn)[,.]|\bthe latter\b"
    r"|\b(?:added|continued)(?:[.:,]| that\b)|\bwent on to\b|\bas well\.|\b(?:shortly|soon) after\w"
    r"|\b(?:moments|minutes|hours|days|a day|a week) (?:later|earlier)\b|\bat the time[,.]"
    r"|\bthe (?:people|person|sources?|officials?) said\b|, (?:it|they) said\b"
    r"|\bsimilar (?!to)(?!\w+ (?:to|as)\b)|\bthe same \w+\."
)
PERSONAL = re.compile(
    r"\b(?:I|[Ww]e|[Yy]our?|YOU|[Oo]ur|[Mm]y|[Ll]et[’']s|[Hh]ere[’']s)\b"
    r"|(?:^|, )(?i:naturally|of course|predictably|unsurprisingly|sadly|frankly|thankfully),"
)
# Sentences that report no news, or that point at something the summary will not hold.
NO_NEWS = re.compile(
    r"""(?:not|n['’]t|no)\ (?:immediate(?:ly)?|yet)\ (?:respon|return|comment|repl|available)
      |requests?\ (?:for|seeking)\ comment|declined\ to\ comment|(?:reached|contacted).{0,60}comment
      |\bthe\ following\ (?!day|week|month|year|morning)|\bas\ follows|can\ (?:then\ )?be\ seen
      |\b(?:first|earlier)\ reported\b(?!\ that)|would\ like\ to\ thank
      |^Here\ (?:is|are)\b|\b(?:above|below)[.)]|\bthe\ above\b(?!-)""",
    re.VERBOSE,
)
# Words whose meaning depends on where and when they were written.
DEICTIC = re.compile(
    r"\b(?:[Yy]esterday|[Tt]omorrow|[Tt]onight|[Tt]oday|(?:days|hours) ago|here"
    r"|[Tt]his (?:morning|afternoon|evening)|[Ll]ast night)\b"
)
# Errors of the source or of extraction: all capitals, a stray space or word, a censored word.
TEXT_ERROR = re.compile(
    r"^(?:A )?[A-Z]{2,} [A-Z]{4,}|^(?:A [A-Z]{3,}|A[NT]|THE|IT|IN|ON|[A-Z]{4,} (?:A|The)) "
    r"|\s[.,;:](?!\d)|[a-z]{2}[.,][A-Z][a-z]"
    r"|^[A-Z][a-z]+(?: [a-z'’]+){1,3}(?<!said)(?<!says): [A-Z]"
    r"|\w\*\*|(?<!\w)[@#]\w|\.\.\.|…|\s['’]\ss\b"
    r'|\s["“]\s|\b(the|a|of|to|in|be) (?:not )?\1\b'
)


# A name's pop-up card, run into the text: "Ana Ruiz Ana Maria RuizMayor quits".
DOUBLED_NAME = re.compile(r"\b([A-Z][a-z]{2,20})(?: [\w.()]{1,20}){1,4} \1[A-Z]")
BACKGROUND_OPENING = re.compile(
    r"(?:Earlier this|Last (?:year|month)|Back in|In (?:[A-Z]\w+|\d{4}),)"
)
ATTRIBUTION = re.compile(r"\b(?:said|says?|told|according to|called|claim(?:s|ed)|wrote)\b")
FORECAST = re.compile(r"\b(?:(?:expected|set|due|likely|poised|scheduled) to|will) (\w+)")


def is_usable(statement: Statement) -> bool:
    return (
        SHORTEST <= statement.length <= LONGEST
        and is_whole(statement.text)
        and not NO_NEWS.search(statement.text)
        and not DOUBLED_NAME.search(statement.text)
    )


def needs_context(statement: Statement) -> bool:
    """Does it make sense only straight after the sentence before it?"""
    return bool(
        CONNECTIVE.match(statement.text)
        or BACK_REFERENCE.search(statement.narration)
        or statement.quoted > 0.6
    )


def is_informal(statement: Statement) -> bool:
    return bool(PERSONAL.search(statement.narration)) or statement.text.endswith(("?", "!"))


def wording_score(statement: Statement) -> float:
    """From 0 to 1: how far it reads as a plain report of fact."""
    return (
        (0.3 if is_informal(statement) else 1)
        * (0.7 if DEICTIC.search(statement.narration) else 1)
        * (0.3 if TEXT_ERROR.search(statement.text) else 1)
        * (1 - 0.4 * statement.quoted)
    )
