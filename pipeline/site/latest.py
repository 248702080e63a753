"""The pages that follow the newest edition: its desks, the feeds, the archive and the sources."""

from collections import Counter
from collections.abc import Iterator

from pipeline.runtime import SiteTable
from pipeline.site import search
from pipeline.site.desks import section_desks, topic_desks
from pipeline.site.feeds import feed, recent_entries
from pipeline.site.health import source_records
from pipeline.site.kept import KeptEditions
from pipeline.site.layout import bands_of
from pipeline.site.pages import File, Pages


def latest_files(pages: Pages, kept: KeptEditions, site: SiteTable) -> Iterator[File]:
    edition = pages.edition

    def page(template: str, folder: str, **context: object) -> File:
        return pages.render(template, f"{folder}index.html", edition, **context)

    entries = recent_entries(kept)
    yield feed(pages, site.base_url, "", None, entries)
    sections = section_desks(kept.section_names())
    topics = topic_desks(topic for overview in kept.overviews for topic in overview.topics)
    sizes = {}
    for desk in sections + topics:
        own = [entry for entry in entries if desk.covers(entry.story)]
        stories = [story for story in edition.stories if desk.covers(story)]
        articles = [article for article in edition.others if desk.covers(article)]
        sizes[desk.folder] = len(stories), len(articles)
        yield feed(pages, site.base_url, desk.folder, desk.name, own)
        yield page(
            "desk.html",
            desk.folder,
            desk=desk,
            stories=stories,
            bands=bands_of(stories, edition),
            articles=articles,
            earlier=[entry for entry in own if entry.date != edition.date],
        )
    yield page("topics.html", "topics/", sections=sections, topics=topics, sizes=sizes)
    yield page("others.html", "others/")
    yield page("editions.html", "editions/", overviews=kept.overviews[::-1])
    yield page("search.html", "search/", indexes=list(search.weeks(kept))[::-1])
    outlets = Counter(article.source for article in edition.listings())
    yield page(
        "sources.html",
        "sources/",
        records=source_records(kept.overviews),
        outlets=sorted(outlets.items(), key=lambda item: (-item[1], item[0])),
    )
