"""Turns one source's entries into articles, each fetched once."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from crawler.addresses import clean_url, publisher_of
from crawler.extraction import verdict
from crawler.extraction.language import language_of
from crawler.extraction.markup import MAX_PAGE_BYTES
from crawler.listings.recency import is_old
from crawler.records import Article, Entry, Source
from crawler.spider import pages, visits
from crawler.spider.failures import FetchError, OutOfBoundsError
from crawler.spider.fetcher import Answer, Caller
from crawler.spider.gallery import PICTURES_PER_ARTICLE, Gallery
from crawler.spider.ledger import ADVICE, NOINDEX, WRAPPER, Errand, Ledger
from crawler.spider.night import Night
from crawler.spider.tally import OVER_BUDGET, Tally
from crawler.spider.visits import page_key


class Harvest:
    def __init__(self, source: Source, night: Night, caller: Caller, tally: Tally) -> None:
        self.source, self.night, self.caller, self.tally = source, night, caller, tally
        self.diary, self.settings = night.diary, night.diary.settings
        self.ledger = Ledger(source, night.diary, tally)
        self.gallery = Gallery(night, caller, tally)
        self.publishers = {publisher_of(source.url)}  # Those that the source's name stands for.

    @property
    def is_full(self) -> bool:
        budget = self.settings.articles_per_source
        return self.tally.kept >= budget or self.tally.fetched >= 2 * budget + 30

    async def take(self, errand: Errand) -> None:
        entry, key = errand.entry, page_key(errand.entry.url)
        visit = self.diary.recall(key)
        errand.before = visit.notes if visit else {}
        if key in self.night.claimed:
            self.tally.known += errand.expected or key in self.night.articles
        elif visit and not visits.is_due(entry, visit, errand.listing, self.settings):
            self.diary.renew(visit)
            self.ledger.count(errand, visit.notes)
            await self._complete_pictures(errand)
        elif entry.language not in (None, self.settings.language):
            self.ledger.count(errand, {"language": str(entry.language)})
        elif self.ledger.is_surely_old(entry):
            self.ledger.count(errand, {"old": ""})
        elif self.is_full:
            self.tally.refused[OVER_BUDGET] += 1
            self.tally.complete = False
        else:
            self.night.claimed.add(key)
            try:
                await self._read(errand, await self._fetch(errand))
            except FetchError as error:
                await self._fail(errand, error)

    async def _complete_pictures(self, errand: Errand) -> None:
        if url := errand.before.get("article"):
            await self.gallery.want(self.diary.memory.pictures_of(url, self.settings.since), url)

    async def _fetch(self, errand: Errand) -> Answer:
        url, before, requests = errand.entry.url, errand.before, self.caller.requests

        def is_had(target: str) -> bool:
            if (key := page_key(target)) == page_key(url):
                return False
            notes = {} if before else self.diary.notes(key)
            # A new address and a new title may well be an edit.
            is_same = errand.entry.title in (None, notes.get("title")) and "retry" not in notes
            return key in self.night.articles or ("article" in notes and is_same)

        retitled = visits.is_retitled(errand.entry, before, errand.listing)
        headers = {} if retitled or "stand-in" in before else self.diary.conditions(before)
        try:
            fetcher = self.night.fetcher
            return await fetcher.get(url, self.caller, MAX_PAGE_BYTES, headers, stop_at=is_had)
        finally:
            self.tally.fetched += self.caller.requests > requests

    async def _read(self, errand: Errand, answer: Answer) -> None:
        if answer.response.status == 304:
            self.ledger.settle_unchanged(errand)
            await self._complete_pictures(errand)
        elif answer.response.status > 300:  # It redirects to an article that we have.
            self.ledger.settle(errand, article=clean_url(answer.url))
        else:
            errand.validators = self.diary.validators(answer.response)
            read = partial(pages.read_page, answer.response, answer.url, self._name_at(answer.url))
            await self._judge(errand, await self.night.reader.read(answer.url, read), answer.url)

    async def _judge(self, errand: Errand, reading: pages.Reading, url: str) -> None:
        page, reason = reading.page, str(reading.page.refusal)
        is_shell = reason in (verdict.WALL, verdict.TOO_SHORT, verdict.ERROR)
        is_index = reason == verdict.INDEX or not (errand.expected or reason == verdict.STANDING)
        if reading.links and not errand.listing and is_index:
            self.ledger.settle_index(errand, reason, reading.links)
        elif is_shell and _is_wrapper(errand.entry, url):
            self.ledger.settle(errand, refused=WRAPPER)
        elif "noindex" in reading.rules:
            self.ledger.withdraw(errand)
            self.ledger.settle(errand, refused=NOINDEX)
        elif page.is_article:
            shown = 0 if "noimageindex" in reading.rules else PICTURES_PER_ARTICLE
            article = replace(page.article, pictures=page.article.pictures[:shown])
            await self._accept(errand, article, page.language)
        elif not is_shell or not await self._stand_in(
            errand, FetchError(reason, ADVICE[reason]), is_walled=True
        ):
            self.ledger.settle(errand, refused=reason)

    async def _accept(
        self, errand: Errand, article: Article, language: str | None, **notes: str
    ) -> bool:
        entry = errand.entry
        published = pages.published(article.published, entry, self.settings.now)
        keys = {page_key(entry.url), page_key(article.url)}
        if published and is_old(published, self.settings):
            self.ledger.settle(errand, old=published.isoformat())
        elif language not in (None, self.settings.language):
            self.ledger.settle(errand, language=str(language))
        elif keys & self.night.articles:
            self.ledger.settle(errand, article=article.url)
        else:
            self.night.claimed.update(keys)
            self.night.articles.update(keys)
            categories = tuple(dict.fromkeys(entry.categories + article.categories))
            article = replace(article, published=published, categories=categories)
            self.ledger.keep(errand, article, keys, **notes)
            await self.gallery.want(article.pictures, article.url)
            return True
        return False

    async def _fail(self, errand: Errand, error: FetchError) -> None:
        entry, outcome = errand.entry, {"refused": error.reason, "advice": error.advice}
        self.tally.complete &= not error.passing
        if error.status in (410, 451) or (error.withheld and "stand-in" in errand.before):
            self.ledger.withdraw(errand)
        is_forbidden = isinstance(error, OutOfBoundsError)
        is_barred = is_forbidden or error.withheld or error.status == 404
        if not (is_barred or _is_wrapper(entry, entry.url)):
            is_walled = error.blocked or error.status == 402
            if await self._stand_in(errand, error, is_walled=is_walled):
                return
        if error.passing or is_forbidden:  # No visit: the server may mend, or the bounds widen.
            self.night.claimed.discard(page_key(entry.url))
            self.ledger.count(errand, outcome)
        else:
            self.ledger.settle(errand, **outcome)

    async def _stand_in(self, errand: Errand, cause: FetchError, *, is_walled: bool) -> bool:
        """Let the feed's text stand for a page, unless the page has been seen and judged."""
        entry, before = errand.entry, errand.before
        if not entry.html or (before and "stand-in" not in before):
            return False
        read = partial(pages.feed_text, entry, opening_only=is_walled)
        try:
            text = await self.night.reader.read(f"{entry.url}#feed", read)
        except FetchError:
            return False
        if not text:
            return False
        source = self._name_at(entry.url) or str(urlsplit(entry.url).hostname).removeprefix("www.")
        article = Article(entry.url, source, str(entry.title), None, text, partial=True)
        notes = {"stand-in": cause.reason, "advice": cause.advice}
        notes |= {"retry": ""} if cause.passing else {}
        if await self._accept(errand, article, language_of(text), **notes):
            self.tally.stand_in(cause.reason, cause.advice)
        return True

    def _name_at(self, url: str) -> str:
        """Empty for another publisher's page, which is credited by its own name."""
        return self.source.name if publisher_of(url) in self.publishers else ""


def _is_wrapper(entry: Entry, reached: str) -> bool:
    """Does the feed credit a publisher at whom the link has not arrived?"""
    return bool(entry.origin and publisher_of(entry.origin) != publisher_of(reached))
