"""From the chosen lines to an article's text: each thing once, and no closing notes."""

from collections import Counter
from itertools import groupby, islice

from crawler.extraction.boilerplate import is_biography, is_editors_note, is_farewell, opens_profile
from crawler.extraction.box_roles import Role
from crawler.extraction.layout import HEADINGS, Line
from crawler.text import words

MAX_QUOTES = 30
MAX_PROFILE = 6  # In lines.
MIN_RUN = 6
MAX_ECHO = 60  # A longer line is not said twice by chance.


def article_text(lines: list[Line]) -> str:
    """One paragraph to a line. An embedded post is someone else's words, so it is quoted."""
    texts = (_quoted(line.text) if is_post(line) else line.text for line in lines)
    return "\n".join(filter(None, texts))


def is_post(line: Line) -> bool:
    return any(Role.EMBED in box.roles for box in islice(line.box.lineage(), 2))


def _quoted(post: str) -> str:
    said = " ".join(word for word in post.split() if not word.startswith(("http", "pic.twitter")))
    return said and f"“{said}”"


def without_notes(lines: list[Line]) -> list[Line]:
    """Without what follows the last paragraph: a firm's profile, a biography, an appeal."""
    ending = range(max(len(lines) // 2, len(lines) - MAX_PROFILE), len(lines) - 1)
    profiles = (n for n in ending if opens_profile(lines[n].text, lines[n + 1].text))
    last = next(profiles, len(lines))
    listed = listed_lines(lines)
    while last and _is_note(line := lines[last - 1]):
        if line in listed or is_answer(lines, last - 1):
            break
        last -= 1
    return lines[:last]


def listed_lines(lines: list[Line]) -> set[Line]:
    """Runs of short lines that are much of the text, as a timetable, a line-up or a poem is."""
    least = sum(line.size for line in lines) / 3

    def kind(line: Line) -> object:
        return not (line.prose or line.linked > 0.5) and (line.box.parent, line.box.tag)

    runs = (list(run) for alike, run in groupby(lines, kind) if alike)
    long = (run for run in runs if len(run) >= MIN_RUN and sum(x.size for x in run) > least)
    return {line for run in long for line in run}


def is_answer(lines: list[Line], at: int) -> bool:
    """Is it a few words in reply to the line before?"""
    line = lines[at]
    is_reply = at > 0 and lines[at - 1].text.endswith("?") and line.box.tag not in HEADINGS
    return is_reply and line.size < MAX_ECHO and not line.linked and not is_farewell(line.text)


def _is_note(line: Line) -> bool:
    if line.box.tag in HEADINGS or is_biography(line.text) or is_farewell(line.text):
        return True
    if line.slanted and line.text[0] not in "\"“„«‘'":
        return bool(line.linked) or line.size < 120 or is_editors_note(line.text)
    return not (line.prose or line.is_sentence or line.box.tag in ("li", "tr"))


def without_repeats(lines: list[Line], title: str) -> list[Line]:
    """Without the headline, second copies and pull quotes. People may well say "Yes." twice."""
    headline = words(title)
    lines = [x for x in lines if len(x.text) > 2 * len(title) or words(x.text) != headline]
    seen: Counter[str] = Counter()
    repeated = []
    for line in lines:
        repeated.append(bool(seen[line.text]))
        seen[line.text] += 1
    copies = {n for n, line in enumerate(lines) if repeated[n] and line.size > MAX_ECHO}

    def is_said_again(n: int) -> bool:
        line = lines[n]
        if not copies.isdisjoint((n - 1, n, n + 1)) or lines[n - 1].text == line.text:
            return False
        spoken = line.is_sentence or line.text.endswith(":") or is_answer(lines, n)
        return spoken or line.box.tag in HEADINGS or line.box.tag in ("li", "tr", "dt", "dd")

    once = [line for n, line in enumerate(lines) if not repeated[n] or is_said_again(n)]
    return _without_pull_quotes(once)


def _without_pull_quotes(lines: list[Line]) -> list[Line]:
    """A quotation in large type repeats words from a paragraph."""
    quotes = [x for x in lines if any(b.tag == "blockquote" for b in islice(x.box.lineage(), 2))]
    if not quotes:
        return lines
    quoted = set(quotes)
    text = " ".join(words(" ".join(line.text for line in lines if line not in quoted)))
    repeats = {x for x in quotes[:MAX_QUOTES] if x.size > 30 and " ".join(words(x.text)) in text}
    return [line for line in lines if line not in repeats]
