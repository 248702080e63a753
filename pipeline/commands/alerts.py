"""Mails the owner the cause of a night that failed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.runtime import Config, NightdeskError

log = logging.getLogger(__name__)


def mail_failure(config: Config, cause: str) -> None:
    if config.email and config.email.to:
        from pipeline.delivery import failure_message, send

        message = failure_message(config.site.title, cause, config.email, config.languages[0])
        causes = send(message, config.email.to, config.email, config.crawl.certificates)
        for reason in set(causes.values()):
            log.error("The cause could not be mailed: %s.", reason)


@contextmanager
def failure_mailed(config: Config) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        is_explained = isinstance(error, NightdeskError | OSError)
        mail_failure(config, str(error) if is_explained else f"{type(error).__name__}: {error}")
        raise
