"""Data for the site's scripts. It is published as scripts, which alone load from a folder too."""

import json

from pipeline.site.templates import File, without_controls


def data_script(path: str, data: object) -> File:
    """`nightdesk.load` in `common.js` reads it."""
    text = json.dumps(_cleaned(data), ensure_ascii=False, separators=(",", ":"))
    return path, f"document.currentScript.data = {text};\n".encode()


def _cleaned(data: object) -> object:
    if isinstance(data, dict):
        return {key: _cleaned(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_cleaned(value) for value in data]
    return without_controls(data) if isinstance(data, str) else data
