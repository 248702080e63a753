"""Which reports give a toll that later ones have overtaken or corrected."""

from collections.abc import Sequence

from pipeline.stories.state.accounts import Account
from summarize import Report
from summarize.figures import Disputes
from summarize.text import Agreement, share, terms

READ_CHARACTERS = 900
# A title is of the same happening as a report that has this share of its words.
SAME_HAPPENING = 0.5

_DEATH = frozenset(terms("dies dead death killed"))


def outdated(accounts: Sequence[Account]) -> set[Account]:
    return _old_figures(accounts) | {
        own for own in accounts if any(_died_since(own, other) for other in accounts)
    }


def _died_since(account: Account, other: Account) -> bool:
    """The first death is a rise from none, though neither report may give a figure."""
    return (
        bool(other.title_terms & _DEATH)
        and other.hours_after(account) > 0
        and not account.known_terms & _DEATH
        and share(other.title_terms, account.top_terms) >= SAME_HAPPENING
    )


def _old_figures(accounts: Sequence[Account]) -> set[Account]:
    """By the summarizer's reading, so that headline and figure box never disagree."""
    if not any(account.tolls for account in accounts):
        return set()
    agreement = Agreement([_opening(account) for account in accounts])
    is_outdated = Disputes(agreement).is_outdated
    return {
        account
        for account, title, own in zip(
            accounts, agreement.titles, agreement.statements, strict=False
        )
        if any(map(is_outdated, [title, *own[:1]]))
    }


def _opening(account: Account) -> Report:
    article = account.article
    text = article.text[:READ_CHARACTERS]
    return Report(account.outlet, account.title, text, article.published)
