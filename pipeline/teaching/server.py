"""`serve`: the site on loopback, with suggestion forms if they were asked for."""

import errno
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, quote

from pipeline.runtime import NightdeskError, UsageError
from pipeline.site import FRONT_PAGE

if TYPE_CHECKING:
    from pipeline.teaching.forms import Forms

HOST = "127.0.0.1"
MAX_BODY_BYTES = 16 << 10


def open_server(output: Path, port: int, data: Path | None) -> ThreadingHTTPServer:
    """With a `data` folder, the server takes suggestions and keeps them there."""
    if not (output / FRONT_PAGE).is_file():
        raise UsageError(f"{output} holds no site. Run a night first, or name one with --output.")
    forms = None
    if data:
        from pipeline.teaching.forms import Forms

        forms = Forms(output, data)
    try:
        return _Server((HOST, port), partial(_Handler, output.resolve(), forms))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise UsageError(f"Port {port}: {error.strerror}. Choose another with --port.") from None


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # A browser opens six connections at once; the default holds five.


class _Handler(SimpleHTTPRequestHandler):
    timeout = 10

    def __init__(self, site: Path, forms: "Forms | None", *connection: Any) -> None:
        self._site, self._forms = site, forms
        with suppress(ConnectionError):  # The reader went on to another page.
            super().__init__(*connection, directory=site)

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        # Another site can point a name of its own at this address, and then counts as our origin.
        if self.headers.get("Host", HOST).lower().partition(":")[0] not in (HOST, "localhost"):
            self._say(HTTPStatus.FORBIDDEN, f"Open this site as {HOST} or localhost.")
            return False
        return True

    def send_head(self) -> Any:
        if self._forms and self.path == self._forms.style_path:
            return self._say(HTTPStatus.OK, self._forms.style, "text/css")
        file = self._file()
        if not file:
            return self._say(HTTPStatus.NOT_FOUND, "The site has no such page.")
        if self._forms and file.suffix == ".html":
            try:
                page = self._forms.added_to(file.read_text(encoding="utf-8"))
            except NightdeskError as error:
                return self._say(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
            return self._say(HTTPStatus.OK, page, "text/html")
        return super().send_head()

    def do_POST(self) -> None:
        length, page = self.headers.get("Content-Length", ""), self._file()
        if not self._forms or not page:
            self._say(HTTPStatus.NOT_FOUND, "Forms are on the pages of `serve --suggestions`.")
        elif not self._is_from_our_page():
            self._say(HTTPStatus.FORBIDDEN, "Suggestions are taken only from this site's pages.")
        elif not length.isdecimal():
            self._say(HTTPStatus.LENGTH_REQUIRED, "A form must state its length.")
        elif len(length) > 9 or int(length) > MAX_BODY_BYTES:
            message = f"A form may have {MAX_BODY_BYTES >> 10} KB."
            self._say(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        else:
            self._receive(self._forms, self.rfile.read(int(length)), page)

    def _receive(self, forms: "Forms", body: bytes, page: Path) -> None:
        try:
            article = forms.receive(parse_qs(body.decode()))
        except ValueError as error:
            self._say(HTTPStatus.BAD_REQUEST, str(error))
        except NightdeskError as error:
            self._say(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
        else:
            path = quote(page.relative_to(self._site).as_posix())
            self.send_response(HTTPStatus.SEE_OTHER)
            self.send_header("Location", f"/{path}#labels-{article}")
            self.end_headers()

    def _is_from_our_page(self) -> bool:
        """Browsers always name the origin of a form. A program on this machine need not."""
        ours = f"http://{self.headers.get('Host')}"
        site = self.headers.get("Sec-Fetch-Site", "same-origin")
        return self.headers.get("Origin", ours) == ours and site == "same-origin"

    def _file(self) -> Path | None:
        """The file that the address names, unless it is hidden or outside the site."""
        with suppress(OSError, ValueError):
            path = Path(self.translate_path(self.path)).resolve()
            hidden = any(part.startswith(".") for part in path.relative_to(self._site).parts)
            if path.is_dir():
                if not self.path.partition("?")[0].endswith("/"):
                    return path if (path / FRONT_PAGE).is_file() and not hidden else None
                path /= FRONT_PAGE
            if path.is_file() and not hidden:
                return path
        return None

    def _say(self, status: HTTPStatus, text: str, kind: str = "text/plain") -> None:
        body = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("X-Frame-Options", "DENY")
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
