"""Chooses, from its articles' titles, the one that best says what a story is."""

import re
from collections import Counter

from pipeline.stories.coverage import Coverage
from pipeline.stories.titles import display_title, is_opinion

_SEPARATOR = re.compile(r" (?:[|•·»]|[-–—]{1,2}) ")
_NOT_NEWS = re.compile(
    r"\?|^(?:why|how|what|who|here|watch|video|photos?|live|the latest|analysis|opinion)\b"
    r"|\b(?:live updates?|what to know|what we know|takeaways|you|your|I)\b|\.\.\.|…",
    re.IGNORECASE,
)


def headline(coverage: Coverage) -> str:
    titles = [display_title(article) for article in coverage.reports]
    words = [set(re.findall(r"\w{3,}", title.lower())) for title in titles]
    users = Counter(word for title in words for word in title)

    def merit(row: int) -> float:
        article, length = coverage.articles[row], len(titles[row].split())
        agreement = sum(users[word] - 1 for word in words[row]) / len(titles)
        faults = (
            bool(_NOT_NEWS.search(titles[row]))
            + (article.live or is_opinion(article))
            + (not article.title)
            + 0.5 * bool(_SEPARATOR.search(titles[row]))
            + 0.3 * bool(re.search(r"[:‘“\"]|(?<!\w)'", titles[row]))
            + 0.1 * (max(0, length - 14) + 2 * max(0, 6 - length))
        )
        return agreement / max(8, len(words[row])) + coverage.centrality[row] - 0.4 * faults

    return titles[max(range(len(titles)), key=merit)]
