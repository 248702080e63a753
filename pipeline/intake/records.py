"""The lines that `--from` and the stage commands read. Unknown keys are ignored."""

import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    ValidationInfo,
    model_validator,
)

from crawler import Article
from crawler.addresses import clean_url
from crawler.dates import read_time
from crawler.text import tidy

MAX_TEXT = 1_000_000
MAX_SENTENCES = 2000
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]{0,20}m")


def _text(value: object) -> object:
    """JSON may hold null for no text, and half a surrogate pair, which UTF-8 cannot."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return "" if value is None else value


def _one_line(text: str) -> str:
    return tidy(_TERMINAL_COLOURS.sub("", text))


def _repeatable(value: JsonValue) -> JsonValue:
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise ValueError("it is NaN, infinite or broken Unicode") from None
    return value


def _list(value: object) -> object:
    return [value] if isinstance(value, str) else value or []


def _time(value: object, info: ValidationInfo) -> datetime | None:
    return read_time(value, info.context or UTC)


RawText = Annotated[str, BeforeValidator(_text)]
Text = Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_text)]
Line = Annotated[Text, AfterValidator(_one_line)]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)
    # Keys that a command has no use for, so that a bad value in one refuses no line.
    unread: ClassVar[frozenset[str]] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        items = {key.strip().lower(): item for key, item in value.items()} | value
        return {key: item for key, item in items.items() if key not in cls.unread}


class Identified(Record):
    id: Annotated[JsonValue, AfterValidator(_repeatable)]


class ArticleRecord(Record):
    """An article, as every command reads it."""

    unread = frozenset({"categories"})

    url: Line = ""
    source: Line = ""
    title: Line = ""
    published: Annotated[datetime | None, BeforeValidator(_time)] = None
    text: Text = ""
    categories: Annotated[tuple[Line, ...], BeforeValidator(_list)] = ()
    partial: Annotated[bool, BeforeValidator(lambda value: value or False)] = False

    def article(self) -> Article:
        source = self.source or (urlsplit(self.url).hostname or "").removeprefix("www.")
        fields = self.url, source, self.title, self.published, self.text
        return Article(*fields, categories=self.categories, partial=self.partial)

    @model_validator(mode="after")
    def _readable_address(self) -> Self:
        urlsplit(self.url)
        return self


class ImageRecord(Record):
    path: Text = ""
    caption: Line = ""
    credit: Line = ""


class SavedArticle(ArticleRecord):
    """A line of `--from`: an article's text, or its page."""

    url: Annotated[Line, AfterValidator(clean_url)]
    html: RawText = ""
    images: Annotated[list[ImageRecord], BeforeValidator(lambda value: value or [])] = []

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if not (self.html or re.search(r"\w", self.title + self.text)):
            raise ValueError("it has no title, text or html")
        return self


class PageRecord(Identified):
    url: Line = ""
    html: RawText


class IdentifiedArticle(ArticleRecord, Identified):
    pass


class StoryRecord(Identified):
    articles: list[ArticleRecord] = Field(min_length=1)


class TextRecord(Identified):
    text: Text


class SentencesRecord(Identified):
    title: Line = ""
    sentences: list[Line] = Field(max_length=MAX_SENTENCES)


class LabelRecord(IdentifiedArticle):
    unread = frozenset({"source", "published"})


class PictureRecord(IdentifiedArticle):
    """A picture, with the title and text of the article that shows it."""

    unread = frozenset({"url", "source", "published", "categories"})

    caption: Line = ""
    path: Text = ""
