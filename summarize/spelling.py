"""How a story's reports write a word or a name, which is surer than a parse of one sentence."""

import re
from collections import Counter

from summarize.agreement import Agreement
from summarize.words import words_of

AGENCIES = ("ap", "associatedpress", "reuters", "afp", "agencefrancepresse")
INSIDE = re.compile(r"(?<=[a-z,] )[^\W\d]+")
LEADING = re.compile(r"\b(?!The )[A-Z][a-z]+ (?:and |& )?$")
CHARACTERS = 40_000


class Spelling:
    def __init__(self, agreement: Agreement) -> None:
        self.text = agreement.text[:CHARACTERS]
        self._uses = Counter(INSIDE.findall(self.text))
        self._outlets = set(AGENCIES)
        for report in agreement.reports:
            labels = report.source.split(".") if " " not in report.source else [report.source]
            for label in labels[:-1] or labels:
                name = "".join(words_of(label))
                self._outlets |= {name, name.removeprefix("the")} - {""}

    def is_common(self, word: str) -> bool:
        """Inside sentences, is it more often in lower case than as given?"""
        return self._uses[word.lower()] > (0 if word.islower() else self._uses[word])

    def is_proper(self, word: str) -> bool:
        return self._uses[word] > self._uses[word.lower()]

    def is_outlet(self, name: str) -> bool:
        return "".join(words_of(name)) in self._outlets

    def count(self, name: str, before: str = "", after: str = "") -> int:
        """Uses of `name` with these patterns before and after it."""
        ahead, behind = re.compile(rf"(?:{before})$"), re.compile(after)
        return sum(
            bool(behind.match(self.text, use.end()))
            and bool(ahead.search(self.text, max(use.start() - 20, 0), use.start()))
            for use in re.finditer(rf"{re.escape(name)}(?!\w)", self.text)
        )

    def completed(self, name: str) -> str:
        """The name with the words that nearly always stand before it: "Food and" "Drug Agency"."""
        starts = (use.start() for use in re.finditer(rf"{re.escape(name)}\b", self.text))
        found = [LEADING.search(self.text, max(start - 40, 0), start) for start in starts]
        words, uses = Counter(each[0] if each else "" for each in found).most_common(1)[0]
        return words + name if uses >= max(2, 0.7 * len(found)) else name
