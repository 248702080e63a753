"""What became of a page, and how its visit notes that. The notes' keys are a stored format."""

from dataclasses import dataclass
from datetime import datetime

from crawler.spider.visits import Notes


@dataclass(frozen=True)
class Refused:
    reason: str
    advice: str = ""
    retry: bool = False  # The next crawl asks for it again.

    def notes(self) -> dict[str, str]:
        advice = {"advice": self.advice} if self.advice else {}
        return {"refused": self.reason} | advice | _retry_note(self.retry)


@dataclass(frozen=True)
class Accepted:
    """It gave the article at `url`, or led to it."""

    url: str
    stand_in: Refused | None = None  # Why the feed's text served in the page's place.
    retry: bool = False

    def notes(self) -> dict[str, str]:
        notes = {"article": self.url} | _retry_note(self.retry)
        if self.stand_in:
            notes |= {"stand-in": self.stand_in.reason, "advice": self.stand_in.advice}
        return notes


@dataclass(frozen=True)
class TooOld:
    published: datetime | None = None  # None if it was judged by its address alone.

    def notes(self) -> dict[str, str]:
        return {"old": self.published.isoformat() if self.published else ""}


@dataclass(frozen=True)
class OtherLanguage:
    language: str

    def notes(self) -> dict[str, str]:
        return {"language": self.language}


Outcome = Accepted | TooOld | OtherLanguage | Refused


def read_outcome(notes: Notes) -> Outcome | None:
    """None for a page that has not been visited."""
    advice, retry = notes.get("advice", ""), "retry" in notes
    if "article" in notes:
        stand_in = Refused(notes["stand-in"], advice) if "stand-in" in notes else None
        return Accepted(notes["article"], stand_in, retry)
    if "old" in notes:
        return TooOld(datetime.fromisoformat(notes["old"]) if notes["old"] else None)
    if "language" in notes:
        return OtherLanguage(notes["language"])
    if "refused" in notes:
        return Refused(notes["refused"], advice, retry)
    return None


def stored_article(notes: Notes) -> str | None:
    """The address of the article that a page gave, even if it has been refused since."""
    return notes.get("article") or notes.get("stored")


def _retry_note(retry: bool) -> dict[str, str]:
    return {"retry": ""} if retry else {}
