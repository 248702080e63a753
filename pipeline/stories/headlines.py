"""Chooses, from its articles' titles, the one that best says what a story is."""

import re
from collections import Counter
from collections.abc import Sequence

from crawler import Article
from pipeline.stories.coverage import Coverage, publisher_key
from pipeline.stories.titles import SEPARATOR, display_title, is_live, is_opinion, is_roundup
from summarize.text import stem

# Faults that add up to this make a title no plain report: any plain one is better.
UNFIT = 1
_FLAG = re.compile(
    r"^(?:(?:breaking(?: news)?|exclusive|just in|updated?(?: \d+)?|icymi|live(?: updates?)?"
    r"|the latest|watch|video)(?: ?:| [-–—]) +)+"
    r"|(?:(?: [-–—]|:) (?:live(?: updates?| blog)?|as it happened)| \((?:video|watch|photos)\))$",
    re.IGNORECASE,
)
_FAULTS = {
    r"\?": 1,
    r"(?i)(?:^|[:—–.-] )(?:why|how|what|this is|these|inside|meet)\b|^Who\b": 1,
    r"(?i)\bhere(?:['’]s| is| are)\b": 1,
    r"(?i)^(?:watch|video|photos?|in pictures|analysis|explainer|fact.?check|review|podcast)\b": 1,
    r"(?i)\b(?:what to know|what we know|takeaways|explained|everything|you|your)\b": 1,
    r"(?i)^(?:\d\d?|three|five|ten) (?:\w+ )?(?:things|reasons|ways|facts|questions)\b": 1,
    r"\.\.\.|…|!|Ã.|â€|�|[\U0001f300-\U0001faff]": 1,
    r"\b(?:I|[Ww]e|[Oo]ur|[Mm]y)\b": 0.5,
    r"\b[A-Z]{6,}\b|\b[A-Z]{3,} [A-Z]{3,} [A-Z]{2,}\b": 0.5,
    r"(?i)\b(?:breaks? (?:\w+ )?silence|speaks out|sounds off|opens up)\b": 0.5,
    r"(?i)\b(?:slams|slammed|rips|destroys|bombshell|shocking|stunning|shameful|fury)\b": 0.5,
    SEPARATOR.pattern: 0.5,
    r"[:;]": 0.3,
    r"[‘“\"]|(?<!\w)'": 0.2,
}
_COSTS = {re.compile(pattern): cost for pattern, cost in _FAULTS.items()}


def headline(coverage: Coverage) -> str:
    """The plain title that most others bear out. In a continuing story, a new report's."""
    reports = coverage.reports
    titles = [headline_of(report) for report in reports]
    faults = [_faults(title, report) for title, report in zip(titles, reports, strict=True)]
    # An opinion may head only a story that is marked as one.
    allowed = [row for row, own in enumerate(reports) if coverage.opinion or not is_opinion(own)]
    rows = [row for row in allowed if faults[row] < UNFIT] or allowed
    news = [row for row in rows if coverage.new[row]]
    witnesses = [row for row in range(len(reports)) if coverage.new[row] or not news]
    agreement = _agreement(titles, reports, witnesses)

    def merit(row: int) -> float:
        length = len(titles[row].split())
        awkward = 0.1 * (max(0, length - 14) + 2 * max(0, 7 - length))
        return agreement[row] + coverage.centrality[row] - 0.4 * (faults[row] + awkward)

    return titles[max(news or rows, key=merit)]


def headline_of(article: Article) -> str:
    """Its title without a flag such as "BREAKING:", which is stale by the morning."""
    title = display_title(article)
    bare = _FLAG.sub("", title)
    return title if bare == title or not bare else bare[0].upper() + bare[1:]


def _faults(title: str, article: Article) -> float:
    worded = sum(cost for pattern, cost in _COSTS.items() if pattern.search(title))
    unfit = 2 * is_roundup(article) + is_live(article)
    return worded + unfit + (not article.title) + (len(title.split()) < 3)


def _agreement(
    titles: Sequence[str], reports: Sequence[Article], witnesses: Sequence[int]
) -> list[float]:
    """For each title, the mean share of other publishers whose titles have its words."""
    words = [{stem(word) for word in re.findall(r"\w{3,}", title.lower())} for title in titles]
    voices = {row: publisher_key(reports[row]) for row in witnesses}
    users = Counter(word for word, _ in {(w, voices[row]) for row in witnesses for w in words[row]})
    publishers = len(set(voices.values()))
    return [sum(users[word] - 1 for word in own) / publishers / max(8, len(own)) for own in words]
