"""A subscriber's feed has a key in its login, path or query. No output may have it."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import parse_qsl, unquote, unquote_plus, urlsplit

_ADDRESS = re.compile(
    r"""\b(\w{2,9}://)(?:[^/\s]*@)?((?:\[[\w:.]*\]|[\w.-]*)(?::\d+(?![\w@]))?)"""
    r"""(?:[^\s"<>]*[^\s"<>').,:;])?"""
)
# The names in a query that choose a subject or a page. Any other may be that of a key.
_HARMLESS = re.compile(
    r"q|s|query|search|(?:best-)?(?:cat|category|section|topic|tag|channel|edition|region)s?"
    r"(?:[_-]?(?:id|name))?|post_type|lang|language|locale|hl|gl|ceid|country|option|view|format"
    r"|feed|type|service|page|action|module|id|itemid|task|layout|output|route|index|size|limit",
    re.IGNORECASE,
)
# Letters and digits as a program would mix them. A word with a year, "worldcup2026", is not.
_RANDOM = re.compile(
    r"[a-zA-Z]\d+[a-zA-Z]+\d|\d[a-zA-Z]+\d+[a-zA-Z]|(?:[A-Z]+[a-z]{1,2}){4}"
    r"|[a-zA-Z](?!20\d\d\b)\d{3}|\d{10}"
)
RANDOM_LENGTH, SHORTEST_KEY = 8, 4
# A word has more vowels than this, in any of our languages.
FEWEST_VOWELS = 0.2


def hosts_only(text: str) -> str:
    """With each address cut down to its scheme and host."""
    return _ADDRESS.sub(r"\1\2/", text)


def keys_in(url: str) -> set[str]:
    """The parts of a source's address that may be its owner's alone."""
    parts = urlsplit(url)
    found = [
        unquote(parts.password or parts.username or ""),
        *(step for step in re.split("[/.;]", unquote(parts.path)) if _is_random(step)),
        *(
            value or name
            for name, value in parse_qsl(parts.query, keep_blank_values=True)
            if _is_random(value or name) or (value and not _HARMLESS.fullmatch(name))
        ),
    ]
    return {key for key in found if len(key) >= SHORTEST_KEY}


def masked(url: str) -> str:
    """For the owner's own terminal: enough of an address to know it by."""
    parts = urlsplit(url)
    rest = url.partition(parts.netloc)[2]
    for key in sorted(keys_in(url), key=len, reverse=True):
        rest = rest.replace(key, "…") if key in rest else unquote_plus(rest).replace(key, "…")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{rest}"


class Keys:
    """Those of some sources, to be taken out of whatever their feeds led to.

    If some sources are `unknown`, so are their keys, and all that looks like one is taken out.
    """

    def __init__(self, sources: Iterable[str], *, unknown: bool = False) -> None:
        urls, self.unknown = list(sources), unknown
        self.values = frozenset(key for url in urls for key in keys_in(url))
        pairs = (pair for url in urls for pair in parse_qsl(urlsplit(url).query))
        self._pairs = {(name, value) for name, value in pairs if value in self.values}
        # A feed may sign each link anew, under the name that its own key has.
        self._names = {name for name, _ in self._pairs if not _HARMLESS.fullmatch(name)}
        # Whatever it looks like, a long part of a feed's path is a key if links have it in a query.
        steps = {step for url in urls for step in re.split("[/.;]", unquote(urlsplit(url).path))}
        self._long = {text for text in steps | self.values if len(text) >= RANDOM_LENGTH}
        # A key that may be a word is a secret only under its own name.
        self._rare = sorted(filter(_is_rare, self.values), key=len, reverse=True)

    def from_address(self, url: str) -> str:
        place, _, query = url.partition("?")
        if not (query or self._rare):
            return url
        kept = "&".join(self._open_pairs(query))
        scheme, mark, rest = place.partition("://")
        host, slash, path = rest.partition("/")
        steps = self.from_text(path).split("/") if slash else []
        steps = [step for step in steps if not ("…" in step or self._has_rare(unquote(step)))]
        return f"{scheme}{mark}{'/'.join([host.rpartition('@')[2], *steps])}{kept and '?'}{kept}"

    def from_text(self, text: str) -> str:
        for key in self._rare:
            text = text.replace(key, "…")
        return text

    def _open_pairs(self, query: str) -> Iterator[str]:
        for pair in query.split("&"):
            name, _, value = map(unquote_plus, pair.partition("="))
            is_open = _HARMLESS.fullmatch(name)
            is_signed = (self.unknown or name in self._names) and _is_rare(value)
            is_key = (name, value) in self._pairs or (
                not is_open and (is_signed or value in self._long)
            )
            if pair and not (is_key or self._has_rare(unquote(unquote(pair)))):
                yield pair

    def _has_rare(self, text: str) -> bool:
        return any(key in text for key in self._rare)


def _is_random(text: str) -> bool:
    vowels = len(re.findall("(?i)[aeiouy]", text))
    is_no_word = text.isalpha() and len(text) >= 12 and vowels < FEWEST_VOWELS * len(text)
    return len(text) >= RANDOM_LENGTH and bool(is_no_word or _RANDOM.search(text))


def _is_rare(key: str) -> bool:
    """Would news never have it by chance?"""
    mixed = re.search(r"\d", key) and re.search(r"[^\W\d]", key)
    return _is_random(key) or (len(key) >= RANDOM_LENGTH and bool(mixed or key.isupper()))
