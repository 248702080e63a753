"""`nightdesk.toml`: its keys and defaults, and errors that name the key and the fix."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from datetime import time
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    model_validator,
)

from pipeline.runtime.config_values import (
    CertificateFile,
    ClockTime,
    Folder,
    PageName,
    Table,
    Text,
    WebAddress,
    bare_host,
    distinct_names,
    lower,
    one_or_more_languages,
    site_address,
    some_times,
    time_zone,
)
from pipeline.runtime.email_table import EmailTable
from pipeline.runtime.errors import UsageError
from pipeline.runtime.names import (
    built_in_sections,
    country_code,
    language_codes,
    section_key,
)

CONFIG_FILE = "nightdesk.toml"
DATA_FOLDER = ".nightdesk"
OUTPUT_FOLDER = "output"
MAX_BYTES = 1 << 20


def _suggestion(word: str, choices: list[str]) -> str:
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


class SourceTable(Table):
    name: Text
    url: WebAddress
    section: PageName | None = None
    quote: Annotated[Literal["prefer", "avoid"] | None, BeforeValidator(lower)] = None


class SectionsTable(Table):
    order: tuple[PageName, ...] = ()
    hide: tuple[PageName, ...] = ()


class CrawlTable(Table):
    articles_per_source: int = Field(default=60, ge=1)
    seconds_per_source: float = Field(default=600, gt=0)
    seconds_per_night: float = Field(default=3600, gt=0)
    depth: int = Field(default=4, ge=1, le=10)
    delay: float = Field(default=1.0, ge=0)
    certificates: CertificateFile | None = None


class EditionTable(Table):
    window_hours: int = Field(default=48, ge=1, le=24 * 366)
    min_reports: int = Field(default=4, ge=1)
    summary_words: int = Field(default=100, ge=20, le=500)
    reading_minutes: int = Field(default=10, ge=1)
    gamma: float = Field(default=0.5, gt=0, le=1)


class SiteTable(Table):
    title: Text = "nightdesk"
    base_url: Annotated[WebAddress, AfterValidator(site_address)] | None = None
    templates: Folder | None = None
    pictures: Annotated[Literal["copy", "link", "off"], BeforeValidator(lower)] = "copy"


class MuteTable(Table):
    words: tuple[Text, ...] = ()
    outlets: tuple[Text, ...] = ()


class ScheduleTable(Table):
    times: Annotated[tuple[ClockTime, ...], AfterValidator(some_times)] = (time(5),)
    limit_minutes: float = Field(default=120, gt=0, le=24 * 60)
    after: tuple[str, ...] = ()


class ModelsTable(Table):
    parser: Folder | None = None
    embedder: Folder | None = None
    vision: Literal["dinov2-small"] | None = None
    vision_folder: Folder | None = None


class Config(Table):
    timezone: Annotated[ZoneInfo, BeforeValidator(time_zone)] = ZoneInfo("UTC")
    allowed_hosts: tuple[Annotated[Text, AfterValidator(bare_host)], ...] = ()
    language: Annotated[str | tuple[str, ...], BeforeValidator(one_or_more_languages)] = "en"
    keep_days: int = Field(default=30, ge=1, le=36500)
    sources: tuple[SourceTable, ...] = ()
    crawl: CrawlTable = CrawlTable()
    edition: EditionTable = EditionTable()
    site: SiteTable = SiteTable()
    mute: MuteTable = MuteTable()
    schedule: ScheduleTable = ScheduleTable()
    models: ModelsTable = ModelsTable()
    home: Annotated[str, AfterValidator(country_code)] = "US"
    follow: Annotated[tuple[PageName, ...], AfterValidator(distinct_names)] = ()
    sections: SectionsTable = SectionsTable()
    email: EmailTable | None = None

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
    return parse_config(_read(path), path)


def parse_config(keys: Mapping[str, Any], path: Path) -> Config:
    try:
        return Config.model_validate(keys, context=path.parent)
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
            return f"{key} is a table with the keys {', '.join(keys_of(_table_at(place)))}."
        case _:
            return f"{key} is {error['input']!r}. {error['msg'].replace('Input', 'It', 1)}."


def keys_of(annotation: Any) -> list[str]:
    """The keys of a table, also of one that may be absent. Anything else has none."""
    table = get_args(annotation)[0] if isinstance(annotation, UnionType) else annotation
    return [field.alias or name for name, field in getattr(table, "model_fields", {}).items()]


def _table_at(place: tuple[str | int, ...]) -> Any:
    table: Any = Config
    for part in place:
        table = get_args(table)[0] if isinstance(part, int) else table.model_fields[part].annotation
    return table


def _fix_for_unknown(place: tuple[Any, ...]) -> str:
    key = place[-1]
    if key in Config.model_fields:
        return " Move it to the top of the file, above the first [table]."
    if place == ("email", "password"):
        return " Put the password in an environment variable, and name that with password_env."
    for name, field in Config.model_fields.items():
        if key in keys_of(field.annotation):
            return f" Move it under [{name}]."
    known = keys_of(_table_at(place[:-1]))
    return _suggestion(key, known) or f" Remove it, or use one of: {', '.join(known)}."
