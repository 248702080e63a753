"""How a story's reports write a word or a name, which is surer than a parse of one sentence."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from summarize.text import FUNCTION_WORDS, Agreement, words_of

AGENCIES = ("ap", "associatedpress", "reuters", "afp", "agencefrancepresse")
INSIDE = re.compile(r"(?<=[a-z,] )[^\W\d]+")
# How many reports are read, how many uses in each, and how many characters around each use.
REPORTS, USES, CONTEXT = 16, 8, 30


@dataclass(frozen=True)
class Use:
    report: int
    before: str
    after: str


class Spelling:
    def __init__(self, agreement: Agreement) -> None:
        self._texts = [
            "\n".join(each.text for each in statements).replace("’", "'")
            for statements in agreement.statements[:REPORTS]
        ]
        self._lowered = [text.lower() for text in self._texts]
        self._inside = Counter(word for text in self._texts for word in INSIDE.findall(text))
        self.reports = len(self._texts)
        self.uses = cache(self._uses)
        self._outlets = set(AGENCIES)
        for report in agreement.reports:
            labels = report.source.split(".") if " " not in report.source else [report.source]
            for label in labels[:-1] or labels:
                name = "".join(words_of(label))
                self._outlets |= {name, name.removeprefix("the")} - {""}

    def is_common(self, word: str) -> bool:
        """Inside sentences, is it more often in lower case than as given?"""
        return self._inside[word.lower()] > (0 if word.islower() else self._inside[word])

    def is_proper(self, word: str) -> bool:
        return self._inside[word] > self._inside[word.lower()]

    def is_outlet(self, name: str) -> bool:
        return not name.islower() and "".join(words_of(name)) in self._outlets

    def recased(self, title: str) -> str:
        """A Title In Capitals as the prose would write it, which the parser reads better."""
        words = re.findall(r"[^\W\d]{4,}", title)
        if not any(self._texts) or 3 * sum(map(str.islower, words)) > len(words):
            return title
        return re.sub(r"\b[A-Z][a-z]+\b(?!\. )", self._as_in_prose, title)

    def _as_in_prose(self, match: re.Match[str]) -> str:
        word, before, after = match[0], match.string[: match.start()], match.string[match.end() :]
        pairs = [[*before.split()[-1:], word], [word, *after.split()[:1]]]
        in_a_name = any(self.uses(" ".join(pair)) for pair in pairs if pair[1:])
        proper = word.lower() not in FUNCTION_WORDS and self.uses(word) and not self.is_common(word)
        return word if in_a_name or proper else word.lower()

    def _uses(self, phrase: str) -> list[Use]:
        """Where the prose has these words: in any letter case, unless they have a capital."""
        words = re.escape(phrase.replace("’", "'"))
        pattern = re.compile(rf"{words}(?!\w)(?<!\w{words})")
        return [
            Use(number, text[max(start - CONTEXT, 0) : start], text[end : end + CONTEXT])
            for number, text in enumerate(self._texts)
            for found in [pattern.finditer(self._lowered[number] if phrase.islower() else text)]
            for start, end in (each.span() for each in islice(found, USES))
        ]


def attachment(uses: Sequence[Use]) -> tuple[float, float]:
    """How far one word keeps coming before it, and after it: "real money" runs on into "games"."""
    before = (re.search(r"(\w+)[ -]$", use.before) for use in uses)
    after = (re.match(r"(?:'s)?[ -](\w+)", use.after) for use in uses)
    counts = (
        Counter(each[1] for each in side if each and each[1].lower() not in FUNCTION_WORDS)
        for side in (before, after)
    )
    first, second = ((max(each.values(), default=1) - 1) / (len(uses) or 1) for each in counts)
    return first, second
