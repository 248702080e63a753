"""Hands a message to the owner's mail server, and explains what went wrong."""

import os
import smtplib
import ssl
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import closing, suppress
from email.message import EmailMessage
from email.utils import parseaddr

from pipeline.runtime import EmailTable

ANSWER_SECONDS = 30.0
# For a server that answers a little at a time, and never ends.
MESSAGE_SECONDS = 180.0

Refusals = dict[str, tuple[int, bytes]]  # The server's answer, by mailbox.


def send(message: EmailMessage, recipients: Sequence[str], email: EmailTable) -> dict[str, str]:
    """The recipients who did not get it, each with the cause."""
    if email.password_env and not os.environ.get(email.password_env):
        cause = f"the variable {email.password_env} (email.password_env) is not set"
        return dict.fromkeys(recipients, cause)
    mailboxes = {parseaddr(recipient)[1]: recipient for recipient in recipients}
    try:
        refused = _in_time(lambda: _deliver(message, list(mailboxes), email))
    except smtplib.SMTPRecipientsRefused as error:
        refused = error.recipients
    except (OSError, UnicodeError) as error:
        return dict.fromkeys(recipients, f"{email.host}:{email.port} {_cause(error)}")
    return {
        mailboxes[mailbox]: f"{email.host}:{email.port} refused the address: {_reply(*answer)}"
        for mailbox, answer in refused.items()
    }


def _in_time(work: Callable[[], Refusals]) -> Refusals:
    """On a daemon thread, which an executor's are not, so that it cannot keep the run alive."""
    result: Future[Refusals] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result.result(MESSAGE_SECONDS)


def _deliver(message: EmailMessage, mailboxes: list[str], email: EmailTable) -> Refusals:
    verified = ssl.create_default_context()  # Without one, smtplib checks no certificate.
    server = (
        smtplib.SMTP_SSL(email.host, email.port, timeout=ANSWER_SECONDS, context=verified)
        if email.security == "tls"
        else smtplib.SMTP(email.host, email.port, timeout=ANSWER_SECONDS)
    )
    with closing(server):
        if email.security == "starttls":
            server.starttls(context=verified)
        if email.user and email.password_env:
            server.login(email.user, os.environ[email.password_env])
        refused = server.sendmail(parseaddr(email.sender)[1], mailboxes, message.as_bytes())
        with suppress(OSError):  # The message is accepted, whatever comes of the goodbye.
            server.quit()
    return refused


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
            return "cannot be given a host name, user or password with these characters"
        case _:
            return f"could not be reached: {getattr(error, 'strerror', None) or error}"


def _reply(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return f"{code} {' '.join(words.split())[:300]}"
