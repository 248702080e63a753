"""`nightdesk.toml`: its keys and defaults, and errors that name the key and the fix."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from pipeline.runtime.errors import UsageError
from pipeline.runtime.names import (
    built_in_sections,
    country_code,
    language_codes,
    section_key,
    slug_of,
)

CONFIG_FILE = "nightdesk.toml"
DATA_FOLDER = ".nightdesk"
OUTPUT_FOLDER = "output"
MAX_BYTES = 1 << 20
LONGEST_NAME = 60


def _suggestion(word: str, choices: list[str]) -> str:
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


def _one_line(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty. Put a value between the quotation marks")
    return " ".join(text.split())


def _page_name(name: str) -> str:
    if not slug_of(name) or len(name) > LONGEST_NAME:
        raise ValueError(
            f"it names a page, so it needs a letter or digit, and {LONGEST_NAME} at most"
        )
    return name


def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    """Names that differ only in case or punctuation share a page, under the first spelling."""
    pages: dict[str, str] = {}
    for name in names:
        pages.setdefault(slug_of(name), name)
    return tuple(pages.values())


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(f'"{url}" is not a web address. Write it as "https://post.example/feed"')
    return url


def _site_address(url: str) -> str:
    if re.search(r"[ ?#]", url):
        raise ValueError(f'"{url}" has a space, ? or #. Write it as "https://news.example.org/"')
    return url


def _host(host: str) -> str:
    if "/" in host or host.count(":") == 1:
        raise ValueError(f'"{host}" is not a bare host. Write it as "post.example"')
    return host.lower().strip("[]")


def _zone(name: object) -> ZoneInfo:
    zones = {zone.lower(): zone for zone in available_timezones()}
    if zone := zones.get(str(name).strip().lower()):
        return ZoneInfo(zone)
    raise ValueError(f'"{name}" is not a time zone. Write it as "Europe/Paris" or "UTC"')


def _clock_time(value: object) -> time:
    if isinstance(value, time):
        return value
    pattern = r"(\d\d?)(?:[:.](\d\d)(?::(\d\d))?)? ?(?:([ap])\.?m\.?)?"
    if found := re.fullmatch(pattern, str(value).strip().lower()):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if isinstance(value, str) and hour <= (12 if found[4] else 23) and max(minute, second) < 60:
            return time(hour % 12 + 12 * (found[4] == "p") if found[4] else hour, minute, second)
    raise ValueError(f'{value!r} is not a time of day. Write it as "05:30"')


def _some_times(times: tuple[time, ...]) -> tuple[time, ...]:
    if not times:
        raise ValueError('it is empty, so no night would run. Write it as ["05:30"]')
    return times


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _languages(value: object) -> str | tuple[str, ...]:
    codes = language_codes(value)
    return codes if codes[1:] else codes[0]


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    try:
        return (info.context or Path()) / path.expanduser()
    except RuntimeError:
        raise ValueError(f'"{path.parts[0]}" is no home folder. Write "~/" for your own') from None


Text = Annotated[str, AfterValidator(_one_line)]
PageName = Annotated[Text, AfterValidator(_page_name)]
WebAddress = Annotated[Text, AfterValidator(_web_address)]
ClockTime = Annotated[time, BeforeValidator(_clock_time)]
Folder = Annotated[Path, AfterValidator(_beside_file)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _no_switch(cls, value: object) -> object:
        """No key is a switch, and `keep_days = true` must not pass for one day."""
        if isinstance(value, bool):
            raise ValueError("it cannot be true or false. Give it a value, or remove the key")
        return value


class SourceTable(Table):
    name: Text
    url: WebAddress
    section: PageName | None = None
    quote: Annotated[Literal["prefer", "avoid"] | None, BeforeValidator(_lower)] = None


class SectionsTable(Table):
    order: tuple[PageName, ...] = ()
    hide: tuple[PageName, ...] = ()


class CrawlTable(Table):
    articles_per_source: int = Field(default=60, ge=1)
    seconds_per_source: float = Field(default=600, gt=0)
    seconds_per_night: float = Field(default=3600, gt=0)
    depth: int = Field(default=4, ge=1, le=10)
    delay: float = Field(default=1.0, ge=0)


class EditionTable(Table):
    window_hours: int = Field(default=48, ge=1, le=24 * 366)
    min_reports: int = Field(default=4, ge=1)
    summary_words: int = Field(default=100, ge=20, le=500)
    reading_minutes: int = Field(default=10, ge=1)
    gamma: float = Field(default=0.5, gt=0, le=1)


class SiteTable(Table):
    title: Text = "nightdesk"
    base_url: Annotated[WebAddress, AfterValidator(_site_address)] | None = None
    templates: Folder | None = None
    pictures: Annotated[Literal["copy", "link", "off"], BeforeValidator(_lower)] = "copy"


class MuteTable(Table):
    words: tuple[Text, ...] = ()
    outlets: tuple[Text, ...] = ()


class ScheduleTable(Table):
    times: Annotated[tuple[ClockTime, ...], AfterValidator(_some_times)] = (time(5),)
    limit_minutes: float = Field(default=120, gt=0, le=24 * 60)
    after: tuple[str, ...] = ()


class ModelsTable(Table):
    parser: Folder | None = None
    embedder: Folder | None = None


class Config(Table):
    timezone: Annotated[ZoneInfo, BeforeValidator(_zone)] = ZoneInfo("UTC")
    allowed_hosts: tuple[Annotated[Text, AfterValidator(_host)], ...] = ()
    language: Annotated[str | tuple[str, ...], BeforeValidator(_languages)] = "en"
    keep_days: int = Field(default=30, ge=1, le=36500)
    sources: tuple[SourceTable, ...] = ()
    crawl: CrawlTable = CrawlTable()
    edition: EditionTable = EditionTable()
    site: SiteTable = SiteTable()
    mute: MuteTable = MuteTable()
    schedule: ScheduleTable = ScheduleTable()
    models: ModelsTable = ModelsTable()
    home: Annotated[str, AfterValidator(country_code)] = "US"
    follow: Annotated[tuple[PageName, ...], AfterValidator(_distinct)] = ()
    sections: SectionsTable = SectionsTable()

    @property
    def languages(self) -> tuple[str, ...]:
        """The paper's own language, then the others that it reads."""
        return language_codes(self.language)

    def section_key(self, name: str) -> str:
        return section_key(name, self.home, self.languages[0])

    def section_titles(self) -> dict[str, str]:
        """The key and title of each section that is shown, in the order of the menu."""
        titles = self._all_sections()
        hidden = set(map(self.section_key, self.sections.hide))
        keys = [*map(self.section_key, self.sections.order), *titles]
        return {key: titles[key] for key in keys if key not in hidden}

    def _all_sections(self) -> dict[str, str]:
        titles = built_in_sections(self.home, self.languages[0])
        for source in self.sources:
            if source.section:
                titles.setdefault(self.section_key(source.section), source.section)
        return titles

    @model_validator(mode="after")
    def _known_sections(self) -> "Config":
        titles = self._all_sections()
        for key, names in self.sections:
            for name in names:
                if self.section_key(name) not in titles:
                    raise ValueError(
                        f'sections.{key}: there is no section "{name}". '
                        f"Use one of: {', '.join(titles.values())}"
                    )
        if not self.section_titles():
            raise ValueError("sections.hide: it hides every section. Leave one to read")
        return self


def find_config(path: Path | None) -> Config:
    """The named file, else the one in the working folder, else the defaults."""
    if path is None and not Path(CONFIG_FILE).exists():
        return Config()
    return load_config(path or Path(CONFIG_FILE))


def load_config(path: Path) -> Config:
    try:
        return Config.model_validate(_read(path), context=path.parent)
    except ValidationError as invalid:
        # A misspelt key is also reported as missing; the first message has the fix.
        errors = sorted(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise UsageError("\n".join(f"{path}: {_explain(error)}" for error in errors)) from None


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} is over 1 MB. Is it the configuration file?")
        text = path.read_text(encoding="utf-8-sig")
        return tomllib.loads(text)
    except FileNotFoundError:
        raise UsageError(
            f"{path} does not exist. Write one with `nightdesk init`, or name yours with --config."
        ) from None
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        # Quoted with escapes, a pasted curly quote or no-break space shows itself.
        number = re.search(r"at line (\d+)", str(error))
        line = ascii(text.split("\n")[int(number[1]) - 1][:120]) if number else "the end"
        raise UsageError(
            f'{path} is not valid TOML at {line}: {error}. Write each line as key = "value".'
        ) from None
    except RecursionError:
        raise UsageError(f"{path} nests its values too deeply to be a configuration.") from None


def _explain(error: Mapping[str, Any]) -> str:
    place = error["loc"]
    key = "".join(f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in place).lstrip(".")
    match error["type"]:
        case "extra_forbidden":
            return f"{key} is not a known key.{_fix_for_unknown(place)}"
        case "missing":
            return f'{key} is missing. Add a line {place[-1]} = "…".'
        case "value_error":
            return f"{key}: {error['ctx']['error']}.".removeprefix(": ")
        case "tuple_type" if place == ("sources",):
            return "sources is a list. Start each source with [[sources]], in double brackets."
        case "tuple_type":
            return f'{key} is a list. Write it as {place[-1]} = ["…", "…"].'
        case "model_type":
            return f"{key} is a table with the keys {', '.join(_table_at(place).model_fields)}."
        case _:
            return f"{key} is {error['input']!r}. {error['msg'].replace('Input', 'It', 1)}."


def _table_at(place: tuple[str | int, ...]) -> type[Table]:
    table: Any = Config
    for part in place:
        table = get_args(table)[0] if isinstance(part, int) else table.model_fields[part].annotation
    return table


def _fix_for_unknown(place: tuple[Any, ...]) -> str:
    key = place[-1]
    if key in Config.model_fields:
        return " Move it to the top of the file, above the first [table]."
    for name, field in Config.model_fields.items():
        if key in getattr(field.annotation, "model_fields", ()):
            return f" Move it under [{name}]."
    known = list(_table_at(place[:-1]).model_fields)
    return _suggestion(key, known) or f" Remove it, or use one of: {', '.join(known)}."
