"""Who speaks: the feeds, sub-domains and national domains of one publisher are one outlet."""

from collections import defaultdict
from collections.abc import Sequence

from crawler import Article
from crawler.addresses import publisher_of


def publisher_key(article: Article) -> str:
    return publisher_of(article.url) or article.source.casefold()


def outlet_keys(articles: Sequence[Article]) -> list[str]:
    """One key for each article. Two domains of one name are one outlet if one is its .com.

    Two countries' domains are not: papers in Britain and Ireland may share a name and no more.
    """
    domains = [publisher_key(article) for article in articles]
    suffixes = defaultdict(set)
    for domain in domains:
        name, _, suffix = domain.partition(".")
        suffixes[name].add(suffix)
    names = (domain.partition(".")[0] for domain in domains)
    return [
        f"{name}.com" if "com" in suffixes[name] else domain
        for name, domain in zip(names, domains, strict=True)
    ]
