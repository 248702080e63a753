"""A mail server on loopback, with TLS and a login."""

import socket
import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

AUTHORITY = trustme.CA()
USER, PASSWORD = "me", "open sesame"


class Mailbox:
    """Refuses the addresses in `refusing`."""

    def __init__(self):
        self.envelopes, self.refusing = [], set()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refusing:
            return "550 No such\x1b[2J user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        return "250 OK"

    def messages(self):
        return [message_from_bytes(e.content, policy=policy.default) for e in self.envelopes]


def _authenticate(server, session, envelope, mechanism, given):
    is_right = (given.login, given.password) == (USER.encode(), PASSWORD.encode())
    return AuthResult(success=is_right, handled=False)


@contextmanager
def mail_server(security="starttls", name="127.0.0.1"):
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
        mailbox, "127.0.0.1", port, authenticator=_authenticate, ready_timeout=60, **options
    )
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()
