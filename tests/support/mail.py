"""A mail server on loopback, with TLS and a login."""

import asyncio
import socket
import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

AUTHORITY = trustme.CA()
USER, PASSWORD = "me", "open sesame"
UMLAUTS = "Grüße€2026"  # A password that is right too.


class Mailbox:
    """Refuses the addresses in `refusing`, hangs up at `closing`, and is slow by `pause`."""

    def __init__(self):
        self.envelopes, self.refusing = [], set()
        self.closing, self.pause = None, 0

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address == self.closing:
            return "421 Try later"
        if address in self.refusing:
            return "550 No such\x1b[2J user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        await asyncio.sleep(self.pause)
        return "250 OK"

    def messages(self):
        return [message_from_bytes(e.content, policy=policy.default) for e in self.envelopes]


def _authenticate(server, session, envelope, mechanism, given):
    is_right = given.login.decode() == USER and given.password.decode() in (PASSWORD, UMLAUTS)
    return AuthResult(success=is_right, handled=False)


@contextmanager
def mail_server(security="starttls", name="127.0.0.1", **more):
    """Yields its mailbox, whose `settings` are an `[email]` that reaches it."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    AUTHORITY.issue_cert(name).configure_cert(context)
    options = {
        "starttls": {"tls_context": context, "require_starttls": True, "auth_required": True},
        "tls": {"ssl_context": context, "auth_require_tls": False},
        "none": {"auth_require_tls": False},
    }[security]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    mailbox = Mailbox()
    mailbox.settings = {
        "host": "127.0.0.1",
        "port": port,
        "security": security,
        "user": USER,
        "password_env": "MAIL_PASSWORD",
        "from": "Paper <paper@post.example>",
        "to": ["me@post.example", "you@post.example"],
    }
    controller = Controller(
        mailbox, "127.0.0.1", port, authenticator=_authenticate, ready_timeout=60, **options, **more
    )
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()
