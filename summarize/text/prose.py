"""Tell an article's prose from the datelines, captions and boilerplate left around it."""

import re
from collections.abc import Iterator

from summarize.records import Report
from summarize.text.sentences import ends_a_sentence, is_whole, sentences_of
from summarize.text.words import words_of

# Only this much of a text is read.
CHARACTERS = 12_000
FEWEST_WORDS = 4

_NAME = r"(?:[A-Z][\w.'’-]*|\[[A-Z][\w ]{0,30}\]|\d{1,4}|de|al|el|of)"
_PLACE = rf"{_NAME}(?:[ ,/]{{1,2}}{_NAME}){{0,7}}"
_CAPITALS = rf"[A-Z][A-Z.'’-]{{2,}}(?:[ ,/]{{1,2}}{_NAME}){{0,7}}"
_AGENCY = r"\([A-Z][\w ./&,'’-]{0,40}\)"
DATELINE = re.compile(
    rf"""(?:
        (?:{_PLACE},?\s?)?{_AGENCY}\s?(?:[—–―:]|-{{1,2}})?
      | {_CAPITALS}\s?(?:[—–―:•|]|--|-\s|\s-)
      | {_PLACE}\s?(?:[—–―:]|--|\s-\s)(?:\s?[A-Z][a-z.]+\ \d\d?,\ \d{{4}}\s?[—–―:])?
      | [A-Z][a-z]+(?:\ [a-z'’]+){1, 3}(?<!said)(?<!says)(?<!wrote)(?<!added):(?=\ [A-Z])
      | [—–―]
    )\s*(?=["“‘']?[A-Z0-9])""",
    re.VERBOSE,
)
# A line of a transcript, or a correction: the words are not the outlet's account of the story.
SPEAKER = re.compile(r"[A-Z][A-Z .'-]{2,30}, (?:HOST|BYLINE)\b|(?i:correction|editor.s note)\b")
BOILERPLATE = re.compile(
    r"""\b(?:
        click\ here|tap\ here
      | sign\ up\ (?:now|here|today|to\ (?:get|receive|our)|for\ (?:our|the))
      | subscribe\ (?:now|here|today|to|for)|(?:our|free|daily|morning)\ newsletters?|your\ inbox
      | your\ (?:current\ )?
        (?:browser|subscription|account|e-?mail|device|ad\ ?blocker|support|feedback)
      | (?:uses?|accept|our)\ cookies|all\ rights\ reserved|copyright\ \d{4}|follow\ us
      | (?:our|agree\ to\ the)\ (?:privacy|terms)|please\ (?:enable|log|sign|try|check|consider)
      | (?:this|the\ following)\ (?:article|story|post|content|transcript|page|material|video)
        \ (?:is|was|has|may|will|contains|first|originally|appears)
      | contributed\ to\ this|check\ back|getty\ images|(?:file|ap|reuters|afp)\ photo
      | photo(?:graph)?\ (?:by|credit|courtesy)|in\ this\ [\w ,.]{0,40}(?:photo|image)
      | (?:photo|image)\ (?:made\ available|provided|released)\ by
      | (?:second|minute|min|hour)s?\ (?:ago\W*$|read)|\d+\ ?mins?\ ago|ai-generated
      | (?:printed|published|embedded|listed)\ below|(?:read|found|viewed)\ (?:online\ )?here
      | (?:today|this\ week).s\ (?:newsletter|episode|edition|briefing)
      | has\ the\ (?:story|details)(?=\.)|more\ videos
      | enlarge\ this|(?:toggle|hide)\ caption|continue\ reading|to\ continue,
    )\b
    | ^\W{0,2}(?:read\ (?:more|also|next)|also\ read|watch\ (?:live|now|the)|listen\ to)\b
    | ^\W{0,2}(?:watch|related|read|see\ also|file|photo|video|image|pictured|updated?)\s?[:|–—-]
    | \((?:photo|image|credit|pictured|left|right|[lrc])\b[):\ ]|,\ (?:left|right|cent(?:er|re)),
    | https?://|www\.|\w@\w|©|\||pic\.twitter|</?\w+>|&\w{2,6};|%2\d|\ufffd|â€""",
    re.VERBOSE | re.IGNORECASE,
)
BYLINE = re.compile(r"By [A-Z][\w.'’-]+ [A-Z][\w.'’-]+(?:\.?$| and [A-Z]| [A-Z])")


def paragraphs(report: Report) -> Iterator[str]:
    """Stretches of the report's running text, each verbatim."""
    seen = {tuple(words_of(report.title))}
    lines = report.text[:CHARACTERS].splitlines()
    for number, line in enumerate(lines, start=1):
        line = line.strip()
        if number == len(lines) and len(report.text) > CHARACTERS:
            line = without_last_sentence(line)
        words = tuple(words_of(line))
        if len(words) < FEWEST_WORDS or words in seen or SPEAKER.match(line):
            continue
        seen.add(words)
        yield from _without_boilerplate(without_dateline(line))


def without_dateline(line: str) -> str:
    for _ in range(2):  # A place and an agency may come one after the other.
        match = DATELINE.match(line[:160])
        # In "Jane Doe — Britain's envoy — said", the dash opens an aside.
        if not match or _opens_an_aside(match[0], line[match.end() :]):
            break
        line = line[match.end() :]
    return line


def without_last_sentence(text: str) -> str:
    """Drop the last sentence of a truncated text, since it may be incomplete."""
    pieces = sentences_of(text)
    return text[: text.rfind(pieces[-1])].rstrip() if pieces else ""


def _opens_an_aside(opening: str, rest: str) -> bool:
    mark = opening.rstrip()[-1]
    plain = opening[1:3].islower() and "(" not in opening
    return plain and mark in "—–" and sentences_of(rest)[0].count(mark) == 1


def _without_boilerplate(line: str) -> Iterator[str]:
    pieces = sentences_of(line)
    if any(BOILERPLATE.search(piece) or BYLINE.match(piece) for piece in pieces):
        # In a short paragraph, the rest is the same caption or advertisement.
        if len(pieces) > 3:
            yield from (p for p in pieces if is_whole(p) and not BOILERPLATE.search(p))
    elif pieces and not line.startswith(("-", "•", "*", "(", "[")) and not line.isupper():
        whole = line if ends_a_sentence(line) else without_last_sentence(line)
        if whole:
            yield whole
