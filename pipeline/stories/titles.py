"""What a title says once its outlet's name is gone, and what kind of piece it heads."""

import re
from urllib.parse import urlsplit

from crawler import Article

LONGEST_TITLE = 300
_SEPARATOR = re.compile(r" (?:[|•·»]|[-–—]{1,2}) ")
_OPINION = re.compile(r"\b(?:opinions?|op-?eds?|editorials?|commentary|columns?|commentisfree)\b")
_ROUNDUP = re.compile(
    r"\b(?:round-?up|news in brief|(?:morning|evening|daily|news) (?:brief(?:ing)?|digest))\b",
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


def is_roundup(article: Article) -> bool:
    return bool(_ROUNDUP.search(article.title))


def _names_outlet(part: str, article: Article) -> bool:
    words = re.findall(r"[^\W_]+", part.lower())
    words = [word for word in words if word not in ("the", "news", "online")] or words
    outlet = re.sub(r"[\W_]", "", f"{article.source}{urlsplit(article.url).hostname}".lower())
    initials = "".join(word[0] for word in words)
    return 0 < len(words) <= 5 and (
        "".join(words) in outlet or (len(initials) > 2 and initials in outlet)
    )
