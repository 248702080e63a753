"""Hands a message to the owner's mail server, and explains what went wrong."""

import os
import smtplib
import socket
import ssl
import sys
import threading
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing, suppress
from email.message import EmailMessage
from email.utils import parseaddr
from pathlib import Path
from time import monotonic
from typing import Any

from pipeline.runtime import EmailTable

ANSWER_SECONDS = 30.0
# Once the message is on its way, to give up is to send it twice. RFC 5321, 4.5.3.2.6.
DATA_SECONDS = 600.0
BLOCK_BYTES = 1 << 16

Refusals = dict[str, tuple[int, bytes]]  # The server's answer, by mailbox.


class _Server(smtplib.SMTP):
    """Each answer has a limit, however the server spreads its bytes, and so has each block sent."""

    def getreply(self) -> tuple[int, bytes]:
        alarm = threading.Timer(self.timeout, _hang_up, [self.sock])
        deadline = monotonic() + self.timeout
        alarm.start()
        try:
            return super().getreply()
        finally:
            alarm.cancel()
            if monotonic() >= deadline:
                raise TimeoutError

    def send(self, s: Any) -> None:
        for start in range(0, len(s), BLOCK_BYTES):
            super().send(s[start : start + BLOCK_BYTES])

    def data(self, msg: Any) -> tuple[int, bytes]:
        self._wait(DATA_SECONDS)
        try:
            return super().data(msg)
        finally:
            self._wait(ANSWER_SECONDS)

    def _wait(self, seconds: float) -> None:
        self.timeout = seconds
        if self.sock:
            self.sock.settimeout(seconds)


class _TlsServer(_Server, smtplib.SMTP_SSL):
    pass


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        socket.socket.shutdown(connection, socket.SHUT_RDWR)  # Under any TLS, which is in use.


def send(
    message: EmailMessage,
    recipients: Sequence[str],
    email: EmailTable,
    certificates: Path | None = None,
) -> dict[str, str]:
    """The recipients who did not get it, each with the cause. `certificates` are trusted too."""
    if email.password_env and not os.environ.get(email.password_env):
        cause = f"the variable {email.password_env} (email.password_env) is not set"
        return dict.fromkeys(recipients, cause)
    mailboxes = {recipient: parseaddr(recipient)[1] for recipient in recipients}
    waiting = list(dict.fromkeys(mailboxes.values()))
    causes: dict[str, str] = {}
    while waiting:
        try:
            refused, waiting = _deliver(message, waiting, email, certificates), []
        except smtplib.SMTPRecipientsRefused as error:
            # After a 421 the server hangs up, and those whom it had accepted get nothing.
            refused = error.recipients
            waiting = [mailbox for mailbox in waiting if mailbox not in refused]
        except (OSError, UnicodeError) as error:
            causes |= dict.fromkeys(waiting, _cause(error))
            break
        causes |= {box: f"refused the address: {_reply(*said)}" for box, said in refused.items()}
    return {
        recipient: f"{email.host}:{email.port} {causes[mailbox]}"
        for recipient, mailbox in mailboxes.items()
        if mailbox in causes
    }


def _deliver(
    message: EmailMessage, mailboxes: list[str], email: EmailTable, certificates: Path | None
) -> Refusals:
    verified = _verifying(certificates)
    server = (
        _TlsServer(email.host, email.port, timeout=ANSWER_SECONDS, context=verified)
        if email.security == "tls"
        else _Server(email.host, email.port, timeout=ANSWER_SECONDS)
    )
    with closing(server):
        if email.security == "starttls":
            server.starttls(context=verified)
        if email.user and email.password_env:
            _log_in(server, email.user, os.environ[email.password_env])
        refused = server.sendmail(parseaddr(email.sender)[1], mailboxes, message.as_bytes())
        with suppress(OSError):  # The message is accepted, whatever comes of the goodbye.
            server.quit()
    return refused


def _verifying(certificates: Path | None) -> ssl.SSLContext:
    """With no context, smtplib checks no certificate."""
    context = ssl.create_default_context()
    if sys.platform != "linux":  # Elsewhere OpenSSL does not find the system's certificates.
        import certifi

        context.load_verify_locations(certifi.where())
    if certificates:
        context.load_verify_locations(certificates)
    return context


def _log_in(server: smtplib.SMTP, user: str, password: str) -> None:
    """smtplib sends only ASCII, and RFC 4616 asks for UTF-8."""
    if (user + password).isascii():
        server.login(user, password)
        return
    server.ehlo_or_helo_if_needed()
    is_plain = "PLAIN" in server.esmtp_features.get("auth", "").upper().split()
    code, reply = server.docmd("AUTH", "PLAIN" if is_plain else "LOGIN")
    for answer in [f"\0{user}\0{password}"] if is_plain else [user, password]:
        if code == 334:
            code, reply = server.docmd(b64encode(answer.encode(errors="surrogateescape")).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, reply)


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
        return "did not answer in time. Check email.port and email.security"
    match error:
        case ssl.SSLCertVerificationError():
            return f"has a certificate that cannot be trusted: {error.verify_message}"
        case ssl.SSLError():
            return f"does not speak TLS there ({error.reason}). Check email.port and email.security"
        case smtplib.SMTPAuthenticationError():
            return f"refused the login: {_reply(error.smtp_code, error.smtp_error)}"
        case smtplib.SMTPResponseException():
            return f"refused the message: {_reply(error.smtp_code, error.smtp_error)}"
        case smtplib.SMTPException():
            return f"could not be used: {str(error).rstrip('.')}"
        case UnicodeError():
            return "is no host name that can be looked up"
        case _:
            return f"could not be reached: {getattr(error, 'strerror', None) or error}"


def _reply(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return f"{code} {' '.join(words.split())[:300]}"
