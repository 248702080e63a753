"""Tell an article's prose from the datelines, captions and boilerplate left around it."""

import re
from collections.abc import Iterator

from summarize.records import Report
from summarize.text.frames import is_framed, is_refuted, without_dateline
from summarize.text.language import language_for
from summarize.text.sentences import QUOTATION, ends_a_sentence, lacks_only_its_stop, sentence_spans
from summarize.text.words import words_of

# Only this much of a text is read.
CHARACTERS = 12_000
FEWEST_WORDS = 3
# A dateline may stand under a caption or a byline.
DATELINE_LINES = 4

# A line of a transcript, a correction, or an author's blurb that has lost its linked name.
NO_ACCOUNT = re.compile(
    r"[A-Z][A-Z .'-]{2,30}, (?:HOST|BYLINE)\b|(?i:correction|editor.s note)\b|Note:|is (?:an?|the) "
)
# For text in lower case.
BOILERPLATE = re.compile(
    r"""\b(?:
        click\ here|tap\ here
      | sign\ up\ (?:now|here|today|to\ (?:get|receive|our)|for\ (?:our|the))
      | subscribe\ (?:now|here|today|to|for)|(?:our|free|daily|morning)\ newsletters?|your\ inbox
      | your\ (?:current\ )?
        (?:browser|subscription|account|e-?mail|device|ad\ ?blocker|support|feedback)
      | (?:uses?|accept|our)\ cookies|all\ rights\ reserved|copyright\ \d{4}
      | follow\ (?:us|topics)
      | (?:our|agree\ to\ the)\ (?:privacy|terms)|please\ (?:enable|log|sign|try|check|consider)
      | (?:this|the\ following)\ (?:article|story|post|content|transcript|page|material|video)
        \ (?:is|was|has|may|will|contains|first|originally|appears)
      | appeared\ first\ on
      | follow\ (?:the\ )?(?:latest|live|our)|catch\ up\ on|as\ it\ happened|preferred\ source
      | (?:blog|latest|sign\ up)(?=:)|related\ stories|link\ copied|will\ be\ updated
      | contributed\ to\ this|check\ back|getty\ images|(?:file|ap|reuters|afp)\ photo
      | photo(?:graph)?\ (?:by|credit|courtesy)|in\ this\ [\w ,.]{0,40}(?:photo|image)
      | (?:photo|image)\ (?:made\ available|provided|released)\ by
      | (?:second|minute|min|hour)s?\ (?:ago\W*$|read)|\d+\ ?mins?\ ago|ai-generated
      | (?:printed|published|embedded|listed)\ below|(?:read|found|viewed)\ (?:online\ )?here
      | (?:today|this\ week).s\ (?:newsletter|episode|edition|briefing)
      | enlarge\ this|(?:toggle|hide)\ caption|continue\ reading|to\ continue,
    )\b
    | ^\W{0,2}(?:read\ (?:more|also|next)|also\ read|watch\ (?:live|now|the)|listen\ to)\b
    | ^\W{0,2}(?:watch|related|read|see\ also|file|photo(?:graph)?|video|image|pictured|updated?
      |(?:\w+\ )?(?:latest|live))      \s?[:|–—-]
    | \((?:photo|image|credit|pictured|left|right|[lrc])\b[):\ ]|,\ (?:left|right|cent(?:er|re)),
    | https?://|www\.|\w@\w|©|\||pic\.twitter|</?\w+>|&\w{2,6};|%2\d|\ufffd|â€""",
    re.VERBOSE,
)
# The sentence before it is a caption.
CREDIT = re.compile(r"\(?(?:Photo(?:graph)?|Pic|Image|Credit): ")
BYLINE = re.compile(r"By [A-Z][\w.'’-]+ [A-Z][\w.'’-]+(?:\.?$| and [A-Z]| [A-Z]|, )")


def prose_of(report: Report) -> Iterator[tuple[str, bool]]:
    """The sentences of its running text, each verbatim, and whether it depends on a frame."""
    language, text = language_for(report.language), report.text[:CHARACTERS]
    seen = {tuple(words_of(report.title))}
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    for number, line in enumerate(lines):
        words = tuple(words_of(line))
        if len(words) < FEWEST_WORDS or words in seen or NO_ACCOUNT.match(line):
            continue
        seen.add(words)
        line = without_dateline(line, text, opens=number < DATELINE_LINES)
        spans = list(sentence_spans(line, language))
        cut = number + 1 == len(lines) and text != report.text
        bare = len(lines) == 1 and lacks_only_its_stop(line, language)
        if cut or not (bare or ends_a_sentence(line, language)):
            del spans[-1:]
        pieces = [line[start:end] for start, end in spans]
        junk = [BOILERPLATE.search(piece.lower()) or BYLINE.match(piece) for piece in pieces]
        # In a short paragraph, the rest is the same caption or advertisement.
        if (any(junk) and len(pieces) <= 3) or line[0] in "-•*([" or line.isupper():
            continue
        quotes = [match.span() for match in QUOTATION.finditer(line)] if len(pieces) > 1 else []
        above, below = "".join(lines[number - 1 : number]), "".join(lines[number + 1 : number + 2])
        for (start, end), piece, unwanted in zip(spans, pieces, junk, strict=True):
            following = line[end:].lstrip() or below
            if not unwanted and not CREDIT.match(following):
                quoted = any(first < start < last for first, last in quotes)
                framed = is_framed(line, above, opens=start == 0)
                yield piece, quoted or framed or is_refuted(following)
