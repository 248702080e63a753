"""Labels around a sentence. A dateline can be cut, but "Myth:" or a speaker keeps a claim true."""

import re

_NAME = r"(?:[A-Z][\w.'’-]*|\[[A-Z][\w ]{0,30}\]|\d{1,4}|de|al|el|of)"
_PLACE = rf"{_NAME}(?:[ ,/]{{1,2}}{_NAME}){{0,7}}"
_AGENCY = r"\([A-Z][\w ./&,'’-]{0,40}\)"
_DASH = r"(?:[—–―•|]|--|-\s|\s-)"
DATELINE = re.compile(
    rf"""(?:(?:{_PLACE},?\s?)?(?P<agency>{_AGENCY})\s?(?:[—–―:]|-{{1,2}})?
      | (?P<place>{_PLACE})\s?(?:(?P<colon>:)|{_DASH})
        (?:\s?[A-Z][a-z.]+\ \d\d?,\ \d{{4}}\s?[—–―:])?
      | [—–―]
    )\s*(?=["“‘']?[A-Z0-9])""",
    re.VERBOSE,
)
# Up to eight words that end in a colon or a dash, with no verb of speech: "Myth 2:", "Ana Ruiz:".
LABEL = re.compile(r"""[^\s:"“]+(?: [^\s:"“]+){0,7}?(?::| [—–-]|—)(?=\s*["“‘']?[A-Z0-9]|$)""")
# Two dashes in one sentence set off an aside, and make no label.
ASIDE = re.compile(r"[^.:—–]+[—–][^.—–]+[—–]")
# Labels that do not stand behind what follows them, in the supported languages.
DOUBT = re.compile(
    r"""\W*(?:\d+\W+)?(?:(?:the|a|common|viral|false)\ )*
    (?:myths?|claims?|rumou?rs?|false|fake|hoax|fiction|misconception|misleading|wrong|lie|satire
      |allegation|mythos|behauptung|gerücht|falsch|mito|bulo|falso|boato|mythe|faux|intox)
    (?:\ (?:no\.\ ?|\#)?(?:\d+|one|two|three|four|five))?\s*(?:[:.)—–-]|$)""",
    re.VERBOSE | re.IGNORECASE,
)
REFUTATION = re.compile(
    r"""(?:(?:But\ )?(?:That|This|It)(?:\ claim)?(?:\ is|\ was|['’]s)\ (?:simply\ )?)?
        (?i:false|untrue|not\ true|wrong|a\ myth|a\ hoax)(?:[.,:!]|$)
      |(?i:(?:the\ )?(?:facts?|truth|reality|verdict|rating)\s?(?::|$))
      |(?:That|This)(?:\ is|\ was|['’]s)
        \ (?:the\ claim|what\ \w+\ (?:\w+\ )?(?:claim|sa[iy])|according)
      |Or\ so\ |So\ (?:says?|claims?|goes)\ """,
    re.VERBOSE,
)


def without_dateline(line: str, text: str, *, opens: bool) -> str:
    """In doubt the label stays. Only a line that `opens` its `text` has a bare place before it."""
    for _ in range(2):  # A place and an agency may come one after the other.
        match = DATELINE.match(line[:160])
        if not match or DOUBT.match(line.lstrip("(")):
            break
        if match["place"] and not (opens and _is_place(match, text)):
            break
        line = line[match.end() :]
    return line


def is_framed(line: str, above: str, *, opens: bool) -> bool:
    """Does a sentence of the line depend on a label? The one that `opens` it keeps its own."""
    heading = DOUBT.fullmatch(above) or (above.endswith(":") and not REFUTATION.fullmatch(above))
    labelled = not opens and LABEL.match(line) and not (REFUTATION.match(line) or ASIDE.match(line))
    return bool(heading or labelled or DOUBT.match(line))


def is_refuted(following: str) -> bool:
    """Does the text that follows a sentence take it back?"""
    return bool(REFUTATION.match(following))


def _is_place(dateline: re.Match[str], text: str) -> bool:
    name = dateline["place"].split(",")[0]
    if re.search(rf"(?i)\b(?:in|at|near|en|em|à) {re.escape(name)}\b", text):
        return True
    # A colon is as likely after a speaker, and a first dash may open an aside: "Ruiz — Peru's".
    rest = dateline.string[dateline.end() :]
    aside = not name.isupper() and bool(re.match(r"[^.]*[—–]", rest))
    return not (dateline["colon"] or aside or f"\n{dateline[0]}" in text.partition(dateline[0])[2])
