"""Reads gettext's `.po` files as they are, so that a translation needs no build step."""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO, StringIO
from pathlib import Path

import site_templates
from pipeline.runtime.errors import UsageError

BUILT_IN = Path(site_templates.__file__).parent / "translations"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# The context of the names of sections, topics and labels. The owner's own pass through it too.
NAME_CONTEXT = "name"


def translation_files(language: str, templates: Path | None = None) -> list[Path]:
    """The one in the owner's folder, and then ours."""
    paths = (folder / f"{language}.po" for folder in (templates, BUILT_IN) if folder)
    return [path for path in paths if path.is_file()]


def translations_for(language: str, templates: Path | None = None) -> NullTranslations:
    """What a file lacks comes from the next, and last from the English."""
    chain = NullTranslations()
    for path in translation_files(language, templates):
        chain.add_fallback(GNUTranslations(BytesIO(_compiled(path, path.read_bytes()))))
    return chain


@cache
def _compiled(path: Path, content: bytes) -> bytes:
    from babel import localedata
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    locale = path.stem if localedata.exists(path.stem) else "en"
    try:
        catalog = read_po(StringIO(content.decode("utf-8-sig")), locale, abort_invalid=True)
    except UnicodeDecodeError:
        raise UsageError(f"{path}: this is not UTF-8. Save it as UTF-8.") from None
    except (PoFileError, ValueError) as error:
        raise UsageError(f"{path}: this is not a sound .po file: {error}") from error
    for message in catalog:
        known = PLACEHOLDER.findall(str(message.id))
        if unknown := set(PLACEHOLDER.findall(str(message.string))).difference(known):
            raise UsageError(
                f"{path}, line {message.lineno}: the English has no {{{min(unknown)}}}. "
                "Leave the names in braces untranslated."
            )
    catalog.charset = "utf-8"
    write_mo(compiled := BytesIO(), catalog)
    return compiled.getvalue()
