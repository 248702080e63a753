"""Records what became of each page: in the source's counts, and in a visit for later crawls."""

import json
from dataclasses import dataclass, field
from datetime import datetime

from crawler.extraction import verdict
from crawler.listings import recency
from crawler.records import Article, Entry, Fetched, Source, Withdrawal
from crawler.spider import visits
from crawler.spider.stats import TOO_OLD, SourceStats
from crawler.spider.visits import Notes, VisitLog, page_key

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
class PendingEntry:
    """An entry that is waiting to be fetched, with what is known of its page."""

    entry: Entry
    listing: str = ""  # The feed or sitemap that named it. Empty for a link on a page.
    expected: bool = True  # It ought to be an article.
    before: Notes = field(default_factory=dict)  # From its last visit.
    validators: Notes = field(default_factory=dict)
    links: dict[str, int] = field(default_factory=dict)  # Set if it proves to be an index page.


class PageHistory:
    """A page's notes hold its `article`'s address, an `old` date, a `language` or why it was
    `refused`. `retry` makes it due again, and `stand-in` says why a feed's text served.
    `stored` is the address of the article that it gave before it was refused."""

    def __init__(self, source: Source, visit_log: VisitLog, stats: SourceStats) -> None:
        self._source, self._visit_log, self._stats = source, visit_log, stats
        self._proofs_of_age = 0

    def keep(self, pending: PendingEntry, article: Article, keys: set[str], **notes: str) -> None:
        noted = _notes(pending, **pending.validators, article=article.url, **notes)
        page_visits = tuple(self._visit_log.visit(key, noted) for key in sorted(keys))
        self._visit_log.emit(Fetched(article, page_visits, self._source))
        self._stats.kept += 1
        self._stats.has_new = True

    def withdraw(self, pending: PendingEntry) -> None:
        if stored := stored_article(pending.before):
            self._visit_log.emit(Withdrawal(stored))
            pending.before = {}

    def settle(self, pending: PendingEntry, **outcome: str) -> None:
        """Note and count a page that gave no new article."""
        if "stand-in" in pending.before and "article" not in outcome:
            self.withdraw(pending)
        if "article" not in outcome and (stored := stored_article(pending.before)):
            outcome["stored"] = stored
        self._visit_log.note(page_key(pending.entry.url), _notes(pending, **outcome))
        self.count(pending, outcome)

    def settle_barred(self, pending: PendingEntry) -> None:
        self.withdraw(pending)
        self.settle(pending, refused=NOINDEX)

    def settle_index(self, pending: PendingEntry, reason: str, links: dict[str, int]) -> None:
        """Mark an index page for the next crawl, and keep its links in case of a 304."""
        pending.links, pending.expected = links, False
        has_validator = pending.validators["etag"] or pending.validators["modified"]
        kept = {**pending.validators, "links": json.dumps(links)} if has_validator else {}
        self.settle(pending, refused=reason, retry="", **kept)

    def settle_unchanged(self, pending: PendingEntry) -> None:
        if "links" in pending.before:
            pending.links, pending.expected = json.loads(pending.before["links"]), False
        self.settle(pending, **visits.unchanged(pending.before))

    def count(self, pending: PendingEntry, outcome: Notes) -> None:
        """Remembered outcomes count again, so that a source's status holds from night to night."""
        if "article" in outcome:
            self._stats.known += 1
            if "stand-in" in outcome:
                self._stats.stand_in(outcome["stand-in"], outcome["advice"])
        elif "old" in outcome:
            self._stats.refused[TOO_OLD] += 1
            if outcome["old"]:
                self._stats.old_pages.append(datetime.fromisoformat(outcome["old"]))
            self._proofs_of_age += self._looks_old(pending.entry)
        elif language := outcome.get("language"):
            self._stats.set_aside(language[:3], self._visit_log.settings.languages)
        else:
            count = self._stats.trouble if pending.expected else self._stats.refuse
            count(outcome["refused"], outcome.get("advice") or ADVICE.get(outcome["refused"], ""))

    def is_surely_old(self, entry: Entry) -> bool:
        return self._proofs_of_age >= PROOFS_OF_AGE and self._looks_old(entry)

    def _looks_old(self, entry: Entry) -> bool:
        return entry.published is None and recency.looks_old(entry.url, self._visit_log.settings)


def stored_article(notes: Notes) -> str | None:
    return notes.get("article") or notes.get("stored")


def _notes(pending: PendingEntry, **outcome: str) -> Notes:
    return outcome | visits.as_listed(pending.entry, pending.listing)
