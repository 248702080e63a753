"""Failures that the owner can act on. The command line prints them without a traceback."""


class NightdeskError(Exception):
    """The work could not be done, and nothing was published."""

    exit_status = 1


class UsageError(NightdeskError):
    """The call or the configuration is wrong."""

    exit_status = 2
