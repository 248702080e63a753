"""Chooses, from its articles' titles, the one that best says what a story is."""

import re
from collections import Counter
from urllib.parse import urlsplit

from crawler import Article
from pipeline.stories.coverage import Coverage

LONGEST_TITLE = 300
_SEPARATOR = re.compile(r" (?:[|•·»]|[-–—]{1,2}) ")
_OPINION = re.compile(r"\b(?:opinions?|op-?eds?|editorials?|commentary|columns?|commentisfree)\b")
_NOT_NEWS = re.compile(
    r"\?|^(?:why|how|what|who|here|watch|video|photos?|live|the latest|analysis|opinion)\b"
    r"|\b(?:live updates?|what to know|what we know|takeaways|you|your|I)\b|\.\.\.|…",
    re.IGNORECASE,
)


def display_title(article: Article) -> str:
    """The title without its outlet's name; the start of the text if there is none."""
    title = article.title or article.text.strip().partition("\n")[0]
    if len(title) > LONGEST_TITLE:
        title = title[:LONGEST_TITLE].rpartition(" ")[0] + " …"
    while parts := list(_SEPARATOR.finditer(title)):
        if _names_outlet(title[parts[-1].end() :], article) or "|" in parts[-1][0]:
            head, tail = title[: parts[-1].start()], title[parts[-1].end() :]
            title = head if len(head.split()) >= min(4, len(tail.split())) else tail
        elif _names_outlet(title[: parts[0].start()], article):
            title = title[parts[0].end() :]
        else:
            break
    return title


def is_opinion(article: Article) -> bool:
    label = (
        re.split(r"[:|]", article.title, maxsplit=1)[0] if re.search("[:|]", article.title) else ""
    )
    folders = urlsplit(article.url).path.rpartition("/")[0].split("/")
    places = [label.strip(), *folders, *article.categories]
    return article.opinion or any(_OPINION.fullmatch(place.lower()) for place in places)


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


def _names_outlet(part: str, article: Article) -> bool:
    words = re.findall(r"[^\W_]+", part.lower())
    words = [word for word in words if word not in ("the", "news", "online")] or words
    outlet = re.sub(r"[\W_]", "", f"{article.source}{urlsplit(article.url).hostname}".lower())
    initials = "".join(word[0] for word in words)
    return 0 < len(words) <= 5 and (
        "".join(words) in outlet or (len(initials) > 2 and initials in outlet)
    )
