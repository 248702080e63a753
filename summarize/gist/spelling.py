"""How a story's reports write a word or a name, which is surer than a parse of one sentence."""

import re
from collections import Counter
from functools import cache

from summarize.text import Agreement, terms, words_of

AGENCIES = ("ap", "associatedpress", "reuters", "afp", "agencefrancepresse")
INSIDE = re.compile(r"(?<=[a-z,] )[^\W\d]+")
LEADING = re.compile(r"\b(?!The )[A-Z][a-z]+ (?:and |& )?$")
RUN_ON = re.compile(r"(['’]s)?[ -](\w+)")
CHARACTERS = 40_000
BOUND = 0.6


class Spelling:
    def __init__(self, agreement: Agreement) -> None:
        self.text = agreement.text[:CHARACTERS]
        self._uses = Counter(INSIDE.findall(self.text))
        self._reports = [
            " ".join(each.text for each in (title, *statements)).lower().replace("’", "'")
            for title, statements in zip(agreement.titles, agreement.statements, strict=True)
        ]
        self._find = cache(self._search)
        self.report_count = cache(self._report_count)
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

    def recased(self, title: str) -> str:
        """A Title In Capitals as the prose would write it, which the parser reads better."""
        words = re.findall(r"[^\W\d]{4,}", title)
        if not self.text or 3 * sum(map(str.islower, words)) > len(words):
            return title
        return re.sub(
            r"\b[A-Z][a-z]+\b", lambda w: w[0] if self.is_proper(w[0]) else w[0].lower(), title
        )

    def is_outlet(self, name: str) -> bool:
        return "".join(words_of(name)) in self._outlets

    def _report_count(self, phrase: str) -> int:
        """How many reports have these very words."""
        pattern = re.compile(re.escape(phrase.lower().replace("’", "'")) + r"(?!\w)")
        return sum(bool(pattern.search(report)) for report in self._reports)

    def count(self, name: str, before: str = "", after: str = "") -> int:
        """Uses of `name` with these patterns before and after it."""
        ahead, behind = re.compile(rf"(?:{before})$"), re.compile(after)
        return sum(
            bool(behind.match(self.text, use.end()))
            and bool(ahead.search(self.text, max(use.start() - 20, 0), use.start()))
            for use in self._find(name)
        )

    def is_fragment(self, phrase: str, *, subject: bool = False) -> bool:
        """Is it mostly a piece of one longer phrase: "real money" of "real money games"?

        What a `subject` runs on into is its verb.
        """
        uses = self._find(phrase)
        least = max(2, BOUND * len(uses))
        following = [RUN_ON.match(self.text, use.end()) for use in uses]
        after = Counter(stem for word in following if word for stem in terms(word[2])[:1])
        if sum(bool(word and word[1]) for word in following) >= max(2, 0.7 * len(uses)):
            return True
        return not subject and max(after.values(), default=0) >= least

    def starts_inside_a_name(self, phrase: str) -> bool:
        """As "Heavy launch" does, of the "Falcon Heavy"."""
        first = phrase.partition(" ")[0]
        return (
            first.istitle()
            and " " in phrase
            and not phrase.split()[1].istitle()
            and self.completed(first) != first
        )

    def completed(self, name: str) -> str:
        """The name with the words that nearly always stand before it: "Food and" "Drug Agency"."""
        starts = (use.start() for use in self._find(name))
        found = [LEADING.search(self.text, max(start - 40, 0), start) for start in starts]
        leading = Counter(each[0] for each in found if each)
        usual = (words for words, uses in leading.items() if uses >= max(2, 0.7 * len(found)))
        words = next(usual, "")
        # "Acme Global and Peak Partners" are two.
        several = " and " in words and self.count(words + name, before=r"\b[A-Z][a-z]+ (?<!The )")
        return name if several else words + name

    def _search(self, phrase: str) -> list[re.Match[str]]:
        return list(re.finditer(rf"{re.escape(phrase)}(?!\w)", self.text))
