"""The search index of one edition, in files small enough that a query loads few of them.

`words-N.js` has, for the words whose first letters give N, each one's stem and the numbers of
the items that hold it. `items-N.js` has those items: the stories first, then the lone articles.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from pipeline.records import Edition, Listing, Story
from pipeline.runtime import batches
from pipeline.site.addresses import is_web_address
from pipeline.site.layout import newest_first, outlets_of, sentences_of
from pipeline.site.templates import File, data_script
from summarize.text import Language, language_for

# `search.js` has the same two numbers, and `common.js` the same idea of a word.
SHARDS = 32
ITEMS_A_FILE = 20
WORD = re.compile(r"[^\W\d_](?:\.[^\W\d_](?![^\W_]))+|(?:[^\W_]|[\u0300-\u036f])+")
_UNSPELLED = re.compile(r"[\u0300-\u036f.]")
# A stemmer takes an ending from a word as short as this only if it is an inflection.
SHORT_WORD = "bork"
ENDINGS = 12


def index_folder(day: date) -> str:
    return f"search/{day}/"


def index_files(edition: Edition, next_edition: Edition | None) -> Iterator[File]:
    """An article that the next edition has too is left to that one."""
    later = {article.id for article in next_edition.listings()} if next_edition else set()
    articles = newest_first([article for article in edition.others if article.id not in later])
    folder, language = index_folder(edition.date), language_for(edition.language)
    items = [*({"id": s.id, "page": s.path} for s in edition.stories), *map(_item, articles)]
    for number, some in enumerate(batches(items, ITEMS_A_FILE)):
        yield data_script(f"{folder}items-{number}.js", some)

    texts = [*map(_story_text, edition.stories), *map(_article_text, articles)]
    holders = _holders(texts)
    stems = {word: language.stem(word) for word in holders}
    shards: list[list[tuple[str, str, list[int]]]] = [[] for _ in range(SHARDS)]
    for word in sorted(holders):
        plain, stem = folded(word), folded(stems[word])
        shards[shard_of(plain)].append((plain, "" if stem == plain else stem, holders[word]))
    common = {"stories": len(edition.stories), "endings": _inflections(stems, language)}
    for number, words in enumerate(shards):
        yield data_script(f"{folder}words-{number}.js", common | {"words": words})


def folded(word: str) -> str:
    """In lower case, without accents, and without the stops of initials."""
    return _UNSPELLED.sub("", unicodedata.normalize("NFD", word.lower()))


def shard_of(word: str) -> int:
    """By the first two letters, which a word's other forms share."""
    return sum(ord(letter) * weight for letter, weight in zip(word, (7, 1), strict=False)) % SHARDS


def _holders(texts: Sequence[str]) -> dict[str, list[int]]:
    holders = defaultdict(list)
    for number, text in enumerate(texts):
        for word in {word.lower() for word in WORD.findall(text)}:
            holders[word].append(number)
    return holders


def _inflections(stems: Mapping[str, str], language: Language) -> list[str]:
    """With these, a browser finds the stem of a form that no edition has."""
    cut = Counter(word[len(stem) :] for word, stem in sorted(stems.items()) if word != stem)
    sure = (end for end, _ in cut.most_common() if language.stem(SHORT_WORD + end) == SHORT_WORD)
    return [folded(end) for end in sure if end][:ENDINGS]


def _item(article: Listing) -> dict[str, object]:
    return {
        "title": article.title or article.url,
        "text": article.opening,
        "outlet": article.source,
        "lang": article.language,
        "url": article.url if is_web_address(article.url) else None,
    }


def _story_text(story: Story) -> str:
    pieces = [story.headline, story.gist.partition(": ")[2], *outlets_of(story)]
    pieces += [sentence.text for sentence in sentences_of(story)]
    pieces += [entity.name for entity in story.entities]
    return "\n".join([*pieces, *(article.title for article in story.articles)])


def _article_text(article: Listing) -> str:
    return "\n".join([article.title, article.opening, article.source])
