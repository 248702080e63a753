"""Records what became of each page: in the source's counts, and in a visit for later crawls."""

import json
from dataclasses import dataclass, field

from crawler.extraction import verdict
from crawler.listings.recency import looks_old
from crawler.records import Article, Entry, Fetched, Source, Withdrawal
from crawler.spider import visits
from crawler.spider.tally import TOO_OLD, Tally
from crawler.spider.visits import Diary, Notes, page_key

NOINDEX = "marked noindex"
WRAPPER = "links lead to an aggregator's script or consent page, not to the publisher"
ADVICE = {
    NOINDEX: "The site asks that these pages be left out. Remove the source",
    WRAPPER: "Add the publishers themselves as sources",
    verdict.WALL: "nightdesk does not log in or accept cookies. Try another of the site's feeds",
    verdict.TOO_SHORT: "Its pages may need JavaScript, which nightdesk does not run",
}
# After this many prove old, the date in an address is believed without a request.
PROOFS_OF_AGE = 3


@dataclass
class Errand:
    """One entry, on its way to becoming an article."""

    entry: Entry
    listing: str = ""  # The feed or sitemap that named it. Empty for a link on a page.
    expected: bool = True  # It ought to be an article.
    before: Notes = field(default_factory=dict)  # From its last visit.
    validators: Notes = field(default_factory=dict)
    links: dict[str, int] = field(default_factory=dict)  # Set if it proves to be an index page.


class Ledger:
    """A page's notes hold its `article`'s address, an `old` date, a `language` or why it was
    `refused`. `retry` makes it due again, and `stand-in` says why a feed's text served."""

    def __init__(self, source: Source, diary: Diary, tally: Tally) -> None:
        self._source, self._diary, self._tally = source, diary, tally
        self._proofs_of_age = 0

    def keep(self, errand: Errand, article: Article, keys: set[str], **notes: str) -> None:
        noted = _notes(errand, **errand.validators, article=article.url, **notes)
        vouchers = tuple(self._diary.visit(key, noted) for key in sorted(keys))
        self._diary.emit(Fetched(article, vouchers, self._source))
        self._tally.kept += 1

    def withdraw(self, errand: Errand) -> None:
        if "article" in errand.before:
            self._diary.emit(Withdrawal(errand.before["article"]))
            errand.before = {}

    def settle(self, errand: Errand, **outcome: str) -> None:
        """Note and count a page that gave no new article."""
        if "stand-in" in errand.before and "article" not in outcome:
            self.withdraw(errand)
        self._diary.note(page_key(errand.entry.url), _notes(errand, **outcome))
        self.count(errand, outcome)

    def settle_index(self, errand: Errand, reason: str, links: dict[str, int]) -> None:
        """It will have new links tomorrow. If not, "not modified" stands for these."""
        errand.links, errand.expected = links, False
        has_validator = errand.validators["etag"] or errand.validators["modified"]
        kept = {**errand.validators, "links": json.dumps(links)} if has_validator else {}
        self.settle(errand, refused=reason, retry="", **kept)

    def settle_unchanged(self, errand: Errand) -> None:
        if "links" in errand.before:
            errand.links, errand.expected = json.loads(errand.before["links"]), False
        self.settle(errand, **visits.unchanged(errand.before))

    def count(self, errand: Errand, outcome: Notes) -> None:
        """Remembered outcomes count again, so that a source's status holds from night to night."""
        if "article" in outcome:
            self._tally.known += 1
            if "stand-in" in outcome:
                self._tally.stand_in(outcome["stand-in"], outcome["advice"])
        elif "old" in outcome:
            self._tally.refused[TOO_OLD] += 1
            self._proofs_of_age += self._looks_old(errand.entry)
        elif language := outcome.get("language"):
            advice = f"Look for a feed in the edition's language ({self._diary.settings.language})"
            self._tally.trouble(f"in another language: {language[:3]}", advice)
        else:
            count = self._tally.trouble if errand.expected else self._tally.refuse
            count(outcome["refused"], outcome.get("advice") or ADVICE.get(outcome["refused"], ""))

    def is_surely_old(self, entry: Entry) -> bool:
        return self._proofs_of_age >= PROOFS_OF_AGE and self._looks_old(entry)

    def _looks_old(self, entry: Entry) -> bool:
        return entry.published is None and looks_old(entry.url, self._diary.settings)


def _notes(errand: Errand, **outcome: str) -> Notes:
    return outcome | visits.as_listed(errand.entry, errand.listing)
