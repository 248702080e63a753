"""Which reports give a toll that later ones have overtaken or corrected."""

from collections.abc import Sequence

from pipeline.stories.state.accounts import Account
from summarize import Report
from summarize.figures import Disputes
from summarize.text import Agreement

READ_CHARACTERS = 900


def outdated(accounts: Sequence[Account]) -> set[Account]:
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
