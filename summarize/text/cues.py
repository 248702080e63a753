"""What a sentence's wording shows, with no parse, of its fitness for a summary."""

import re
from collections.abc import Callable
from functools import lru_cache

from summarize.text.deaths import CASUALTIES, OBITUARY
from summarize.text.future import ONGOING, SENTENCE_AHEAD
from summarize.text.sentences import is_whole, lacks_only_its_stop
from summarize.text.statements import Statement
from summarize.text.words import terms, words_of

SHORTEST, LONGEST = 3, 75
CONNECTIVE = re.compile(
    r"""(?:But|And|Or|So|Yet|Still|However|Meanwhile|Also|Instead|Then|Nor|Plus|Thus|Therefore
      |Moreover|Furthermore|Additionally|Nevertheless|Nonetheless|Likewise|Similarly|Indeed|Now
      |Comparatively|Consequently|Accordingly|By\ (?:contrast|comparison)|Subsequently|Finally
      |More\ recently
      |Otherwise|Rather|Later|Both|Neither|Such|Another|Others?|Here|Separately|Since\ then|Asked
      |In\ (?:addition|response|contrast|fact|turn|all|total|other\ words)
      |For\ (?:example|instance|(?:his|her|its|their)\ part)|Elsewhere|Afterwards?|Overall
      |On\ the\ (?:one|other)\ hand|More\ importantly|In\ (?:both|either|each)\ cases?
      |As\ a\ result|At\ the\ (?:same\ )?time|Even\ so|After\ all|Specifically
      |They|Their|Its|Earlier(?:,|\ in\ the\ day|\ that)|Remember,
      |When\ asked|Pressed|In\ other\ \w+\ news|Among\ (?:them|those)|Of\ (?:them|those|these)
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
    r"|^(?:(?! that )[^,\"“]){1,60} (?:also|later|then|instead) "
    r"|^The (?:first|last) (?:is|was|\w+ed) "
    r"|\b(?:moments|minutes|hours|days|a day|a week) (?:later|earlier)\b|\bat the time[,.]"
    r"|\bthe (?:people|person|sources?|officials?) said\b|, (?:it|they) said\b"
    r"|\bsimilar (?!to)(?!\w+ (?:to|as)\b)|\bthe same \w+(?:\.| (?!as|day|year))"
    r"|\bsuch (?!as|an? )|\bthe (?:pair|trio|quartet)\b|\bin question\b"
    r"|^(?:\w+ \w+ \w+, )?this "
)
PERSONAL = re.compile(
    r"\b(?:I|[Ww]e|[Yy]our?|YOU|[Oo]ur|us|[Mm]y|[Ll]et[’']s|[Hh]ere[’']s)\b"
    r"|(?:^|, )(?i:naturally|of course|predictably|unsurprisingly|sadly|frankly|thankfully),"
)
# Sentences that report no news, or that point at something the summary will not hold.
NO_NEWS = re.compile(
    r"""(?:not|n['’]t|no)\ (?:immediate(?:ly)?|yet)\ (?:respon|return|comment|repl|available)
      |requests?\ (?:for|seeking)\ comment|declined\ to\ comment
      |(?:reached|contacted|requested|approached|asked).{0,60}comment
      |\bas\ follows|,\ external\b|\bthe\ above\b|\((?:above|below)\)
      |\b(?:correspondent|contributor|reporter|analyst)\ (?:[A-Z][\w.'’-]+\ )+
        (?:explains|has|reports|breaks|joins)\b
      |\ ha(?:s|ve)\ (?:more|the\ (?:latest|details|story))\.$
      |\ joins?\ (?:["“]|[A-Z]+\ News|with\ (?:more|the\ latest|analysis)|.{0,60}\ to\ discuss)
      |\ News['’]\ (?:[A-Z][\w'’-]+\ ){2,3}[a-z]+s\b|^Here(?:['’]s|\ is|\ are)\ (?:a\ list|what)
      |\b(?:see|seen|shown|watch|read|check|find|list|video|trailer|clip|image|post|excerpt|chart)
        [^.]{0,60}\b(?:above|below)[.)]""",
    re.VERBOSE,
)
# Errors of the source or of extraction: capitals, a stray space, words run together or left out.
TEXT_ERROR = re.compile(
    r"^(?:A )?[A-Z]{2,} [A-Z]{4,}|\s[.,;:](?!\d)|[a-z]{5}[A-Z][a-z]{2}"
    r'|\w\*\*|(?<!\w)[@#]\w|\.\.\.|…|\s["“]\s'
)
# Two sentences with no space between them, or a subheading run into the sentence under it.
RUN_TOGETHER = re.compile(
    r"(?:[a-z\d][a-z%”]|\))\.[“”]?[A-Z]\w* |[a-z] (?:The|In|On|Meanwhile,) [a-z]"
)
PATTERNS = {
    "dated by its writer": r"(?i)\b(?:yesterday|tomorrow|tonight|today|this morning|last night)\b",
    "weekday": r"\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day",
    "looks back": r"^(?:Earlier|Previously|Last \w+|Back in|In (?:[A-Z]\w+|\d{4}),)"
    r"|\bin (?:19|20)\d\d",
    "looks ahead": SENTENCE_AHEAD.pattern,
    "comes as": r"\b(?:comes?|came|follows?) (?:as|after|amid|\w+ (?:days?|weeks?|months?))\b",
    "casualties": CASUALTIES,
    "death": OBITUARY,
    "life event": r"\b(?:born|died|grew up|known (?:for|as)|career|founded|served as|starred)\b",
    "reports": r"\b(?:ha(?:s|ve) (?:\w+ )?(?:\w+e[dn]|won)|said|announced|\w+ed on \w+day)\b",
    "aside": r"[—–:;(]| - ",
}
ATTRIBUTION = re.compile(r"\b(?:said|says?|told|according to|called|claim(?:s|ed)|wrote)\b")
PAST = re.compile(r"\b(?:was|were|had|\w+ed)\b")
REPLY = re.compile(
    r"""(?<!was\ )(?<!were\ )(?<!been\ )(?<!being\ )(?<!be\ )(?<!are\ )
        \bden(?:y|ies|ied|ying|ials?)\b
        (?!\ (?:\w+\ ){0,2}(?:bail|entry|access|visa|request|motion|appeal|permission))
        (?!\ (?:the\ [A-Z]|(?:people|him|her|them|an?)\b))
      |\b(?:reject|dismiss|disput|refut)\w*\ (?:\S+\ ){0,4}
        (?:claim|allegation|accusation|finding|criticism|suggestion|report\b|assertion|account)
      |\bapologi[sz]e|\b(?:issued|offered|made|posted)\ an?\ (?:\w+\ )?apology
      |\bplead\w*\ not\ guilty
      |\b(?:called|calling|as)\ (?:\S+\ ){0,3}(?:baseless|unfounded|false)""",
    re.VERBOSE,
)
REPLY_STEMS = frozenset(
    terms(
        """deny denial reject dismiss dispute refute apologise apologize apology plead baseless
        unfounded false"""
    )
)


@lru_cache(maxsize=1024)
def is_usable(statement: Statement) -> bool:
    stop = "." if lacks_only_its_stop(statement.text, statement.language) else ""
    return (
        SHORTEST <= statement.length <= LONGEST
        and not statement.framed
        and is_whole(statement.text + stop, statement.language)
        and not NO_NEWS.search(statement.text)
        and not RUN_TOGETHER.search(statement.text)
    )


def needs_context(statement: Statement) -> bool:
    """Does it make sense only straight after the sentence before it?"""
    text, language = statement.text, statement.language
    if not language.is_english:
        return not language.row.connectives.isdisjoint(words_of(text)[:1])
    # "But" before a denial answers whatever was said.
    opening = re.sub(r"^(?:But|However,) ", "", text) if is_reply(statement) else text
    no_speaker = not words_of(statement.narration)
    return no_speaker or bool(
        CONNECTIVE.match(opening) or BACK_REFERENCE.search(statement.narration)
    )


def is_reply(statement: Statement) -> bool:
    """Does it tell of a denial or an apology?"""
    language = statement.language
    if language.is_english:
        # Most sentences are passed over by the cheaper test.
        return bool(statement.stems & REPLY_STEMS and REPLY.search(statement.narration))
    return not language.row.replies.isdisjoint(statement.words)


def is_attributed(statement: Statement) -> bool:
    speech = statement.language.row.speech
    return bool(speech & statement.words if speech else ATTRIBUTION.search(statement.text))


def is_past(statement: Statement) -> bool:
    """Does it tell only of what has happened, which stays true?"""
    return bool(PAST.search(statement.text)) and not ONGOING.search(statement.text)


def _is_informal(statement: Statement) -> bool:
    listed, text = statement.language.row.personal, statement.narration
    personal = listed & {*words_of(text)} if listed else PERSONAL.search(text)
    return bool(personal) or statement.text.endswith(("?", "!"))


def _matcher(pattern: re.Pattern[str]) -> Callable[[Statement], bool]:
    return lambda statement: bool(pattern.search(statement.narration))


# Features for the models to weigh. An English pattern finds nothing in another language.
CUES = {
    "informal": _is_informal,
    "attributed": is_attributed,
    "reply": is_reply,
    "text error": _matcher(TEXT_ERROR),
    **{name: _matcher(re.compile(pattern)) for name, pattern in PATTERNS.items()},
}
