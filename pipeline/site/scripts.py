"""Data for the site's scripts. It is published as scripts, which alone load from a folder too."""

import json
import re

from pipeline.site.templates import File, without_controls

# JSON writes these controls as escapes. An escaped backslash is matched so that it starts none.
_ESCAPED_CONTROL = re.compile(r"(\\\\)|\\(?:[bfr]|u00[01].)")


def data_script(path: str, data: object) -> File:
    """`nightdesk.load` in `common.js` reads it."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    text = without_controls(_ESCAPED_CONTROL.sub(r"\1", text))
    return path, f"document.currentScript.data = {text};\n".encode()
