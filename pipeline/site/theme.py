"""The owner's folder of templates, and what keeps copies of an earlier release's working."""

import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import Environment, nodes
from jinja2.runtime import Macro

from pipeline.runtime import UsageError

TEMPLATE_KINDS = (".html", ".xml")
ASSET_KINDS = (".css", ".js", ".svg", ".png", ".jpg", ".webp", ".ico", ".woff2")
# Files of 0.1.0, each with a word that its copies have and its successor has not.
# These read an index or markup that is gone.
OUTDATED = {
    "browser.js": b"MUTED_DRAWS",
    "indexed.html": b"pagefind",
    "reader.js": b"showMutes",
    "search.js": b"pagefind",
}
# These style only the markup of their time.
INCOMPLETE = {"browser.css": b".tiles + .tiles {", "style.css": b".unmuted"}

log = logging.getLogger(__name__)


def files_in(folder: Path) -> dict[str, Path]:
    return {
        path.name: path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in TEMPLATE_KINDS + ASSET_KINDS
        and not path.name.startswith(".")
        and path.is_file()
    }


def owners_files(folder: Path | None) -> dict[str, Path]:
    if folder and not folder.is_dir():
        raise UsageError(f"site.templates: {folder} is not a folder. Make it, or remove the key.")
    files = files_in(folder) if folder else {}
    for name, word in OUTDATED.items():
        if name in files and word in files[name].read_bytes():
            _warn_once(files.pop(name))
    return files


def asset_of(path: Path, ours: Path) -> bytes:
    """An earlier release's stylesheet comes after ours, which styles what it does not know."""
    content = path.read_bytes()
    if path.name in INCOMPLETE and INCOMPLETE[path.name] in content:
        return ours.read_bytes() + content.removeprefix(b"\xef\xbb\xbf")
    return content


def completion(jinja: Environment, path: Path, source: str, ours: str) -> str:
    """What to put after the owner's file of macros, so that it has all that our pages call."""
    own = {macro.name for macro in jinja.parse(source, filename=str(path)).find_all(nodes.Macro)}
    lines = [f'{{% import "nightdesk/{path.name}" as _ours %}}']
    for macro in jinja.parse(ours).find_all(nodes.Macro):
        value = f"{macro.name} | lenient" if macro.name in own else f"_ours.{macro.name}"
        lines.append(f"{{% set {macro.name} = {value} %}}")
    return "".join(lines)


def lenient(macro: Macro) -> Callable[..., str]:
    """The macro, deaf to arguments that ours has gained since it was copied."""
    if macro.catch_varargs or macro.catch_kwargs or macro.caller:
        return macro
    return lambda *given, **named: macro(
        *given[: len(macro.arguments)], **{k: v for k, v in named.items() if k in macro.arguments}
    )


@cache
def _warn_once(path: Path) -> None:
    log.warning(
        "%s is ignored: it was copied from an earlier release, and cannot work with today's "
        "pages. Remove it, or copy it afresh from site_templates and make your changes again.",
        path,
    )
