"""Records what became of each page: in the source's counts, and in a visit for later crawls."""

import json
from dataclasses import dataclass, field

from crawler.extraction import verdict
from crawler.listings import recency
from crawler.records import Article, Entry, Fetched, Source, Withdrawal
from crawler.spider import visits
from crawler.spider.outcomes import (
    Accepted,
    OtherLanguage,
    Outcome,
    Refused,
    TooOld,
    read_outcome,
    stored_article,
)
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

    @property
    def last_outcome(self) -> Outcome | None:
        return read_outcome(self.before)

    @property
    def has_stand_in(self) -> bool:
        """Did its last visit store the feed's text in the page's place?"""
        outcome = self.last_outcome
        return isinstance(outcome, Accepted) and outcome.stand_in is not None


class PageHistory:
    def __init__(self, source: Source, visit_log: VisitLog, stats: SourceStats) -> None:
        self._source, self._visit_log, self._stats = source, visit_log, stats
        self._proofs_of_age = 0

    def keep(
        self, pending: PendingEntry, article: Article, keys: set[str], outcome: Accepted
    ) -> None:
        """Emit a new article, with a visit under each of its keys."""
        notes = _with_listing(pending, {**pending.validators, **outcome.notes()})
        page_visits = tuple(self._visit_log.visit(key, notes) for key in sorted(keys))
        self._visit_log.emit(Fetched(article, page_visits, self._source))
        self._stats.kept += 1
        self._stats.has_new = True
        if outcome.stand_in:
            self._stats.stand_in(outcome.stand_in.reason, outcome.stand_in.advice)

    def withdraw(self, pending: PendingEntry) -> None:
        if stored := stored_article(pending.before):
            self._visit_log.emit(Withdrawal(stored))
            pending.before = {}

    def settle(self, pending: PendingEntry, outcome: Outcome, more: Notes | None = None) -> None:
        """Note and count a page that gave no new article."""
        notes = {**outcome.notes(), **(more or {})}
        if not isinstance(outcome, Accepted):
            if pending.has_stand_in:
                self.withdraw(pending)
            elif stored := stored_article(pending.before):
                notes["stored"] = stored  # So that it can still be withdrawn.
        self._visit_log.note(page_key(pending.entry.url), _with_listing(pending, notes))
        self.count(pending, outcome)

    def settle_barred(self, pending: PendingEntry) -> None:
        self.withdraw(pending)
        self.settle(pending, Refused(NOINDEX))

    def settle_index(self, pending: PendingEntry, reason: str, links: dict[str, int]) -> None:
        """Mark an index page for the next crawl, and keep its links in case of a 304."""
        pending.links, pending.expected = links, False
        has_validator = pending.validators["etag"] or pending.validators["modified"]
        kept = {**pending.validators, "links": json.dumps(links)} if has_validator else {}
        self.settle(pending, Refused(reason, retry=True), kept)

    def settle_unchanged(self, pending: PendingEntry) -> None:
        if "links" in pending.before:
            pending.links, pending.expected = json.loads(pending.before["links"]), False
        notes = _with_listing(pending, visits.unchanged(pending.before))
        self._visit_log.note(page_key(pending.entry.url), notes)
        self.count_again(pending)

    def count_again(self, pending: PendingEntry) -> None:
        """Remembered outcomes count again, so that a source's status holds from night to night."""
        if outcome := pending.last_outcome:
            self.count(pending, outcome)

    def count(self, pending: PendingEntry, outcome: Outcome) -> None:
        match outcome:
            case Accepted(stand_in=stand_in):
                self._stats.known += 1
                if stand_in:
                    self._stats.stand_in(stand_in.reason, stand_in.advice)
            case TooOld(published):
                self._stats.refused[TOO_OLD] += 1
                if published:
                    self._stats.old_pages.append(published)
                self._proofs_of_age += self._looks_old(pending.entry)
            case OtherLanguage(language):
                self._stats.set_aside(language[:3], self._visit_log.settings.languages)
            case Refused(reason, advice):
                count = self._stats.trouble if pending.expected else self._stats.refuse
                count(reason, advice or ADVICE.get(reason, ""))

    def is_surely_old(self, entry: Entry) -> bool:
        return self._proofs_of_age >= PROOFS_OF_AGE and self._looks_old(entry)

    def _looks_old(self, entry: Entry) -> bool:
        return entry.published is None and recency.looks_old(entry.url, self._visit_log.settings)


def _with_listing(pending: PendingEntry, notes: Notes) -> Notes:
    return {**notes, **visits.as_listed(pending.entry, pending.listing)}
