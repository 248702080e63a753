"""Which reports give a toll that later ones have overtaken or corrected."""

import re
from collections.abc import Sequence

from pipeline.stories.state.accounts import Account, outlets_in
from summarize.text import Quantity

# Figures further apart than this count different things, such as one raid and a whole war.
WIDEST_RATIO = 10
_CORRECTION = re.compile(r"(?i)\b(?:revis|correct|lower|counted twice|double.count)")


def outdated(accounts: Sequence[Account], witnesses: Sequence[Account]) -> set[Account]:
    return {
        account
        for account in accounts
        if any(_is_replaced(account, subject, witnesses) for subject in _subjects(account))
    }


def _subjects(account: Account) -> list[str]:
    """The count of the injured moves all day, and dates a report only if its title has it."""
    return [name for name in account.tolls if name == "dead" or name in account.title_tolls]


def _is_replaced(account: Account, subject: str, witnesses: Sequence[Account]) -> bool:
    """A toll rises on one later report's word. It falls by a correction, or on two outlets'."""
    own = account.tolls[subject]
    given = {other: other.tolls[subject] for other in witnesses if subject in other.tolls}
    agreeing = [account, *(other for other, figure in given.items() if figure.agrees_with(own))]
    rivals = [other for other, figure in given.items() if _differs(figure, own)]
    later = [other for other in rivals if other.hours_after(account) > 0]
    higher = [other for other in later if given[other].value > own.value]
    lower = [other for other in later if other not in higher]
    # A page keeps its first time when it is updated, so a late low figure may be the older one.
    last = [other for other in lower if all(other.hours_after(a) > 0 for a in agreeing)]
    rose = any(not _is_replaced(other, subject, witnesses) for other in higher[-1:])
    return rose or outlets_in(last) > 1 or any(_CORRECTION.search(other.lead) for other in lower)


def _differs(one: Quantity, other: Quantity) -> bool:
    low, high = sorted((one.value, other.value))
    return high <= WIDEST_RATIO * low and not one.agrees_with(other)
