"""Find the figures in a sentence, with their values and what they count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from summarize.text.deaths import FATE_WORDS
from summarize.text.words import FUNCTION_WORDS

_UNITS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
VALUES = {word: n for n, word in enumerate(_UNITS.split(), start=1)} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "m": 1e6, "billion": 1e9, "bn": 1e9}
SCALES |= {"trillion": 1e12, "tn": 1e12, "dozen": 12, "lakh": 1e5, "crore": 1e7}
LOWER_BOUNDS = ("more than", "over", "upwards of")
QUANTITY = re.compile(
    rf"""(?<![\w.,:/$£€₹–-])
    (?:(?P<hedge>at\ least|more\ than|over|upwards\ of|nearly|almost|about|around|roughly|some
        |approximately|up\ to|as\ many\ as|an\ estimated|close\ to|less\ than|fewer\ than)\ )?
    (?P<currency>[$£€₹])?
    (?:(?P<digits>\d{{1,3}}(?:,\d{{3}}){{1,4}}|\d{{1,9}}(?:\.\d{{1,3}})?)
      |(?P<words>(?:{"|".join(_TENS.split())})[-\ ](?:{"|".join(_UNITS.split()[:9])})
        |{"|".join(VALUES)}))
    (?:\ ?(?P<scale>{"|".join(SCALES)}))?
    (?P<percent>%|\ per\ ?cent\b)?
    (?![\w:/–]|[.,]\d|-(?!magnitude))""",
    re.VERBOSE | re.IGNORECASE,
)
NEXT_WORDS = re.compile(r"(?: [A-Za-z][\w-]*){1,3}")
IRREGULAR_PLURALS = ("people", "children", "men", "women", "crew", "staff", "personnel", "police")


@dataclass(frozen=True)
class Quantity:
    """`unit` is a currency, "%", the plural noun that is counted, or "". `end` includes it."""

    value: float
    hedge: str
    unit: str
    start: int
    end: int

    def agrees_with(self, other: "Quantity") -> bool:
        """Equal, or one is a round or hedged form of the other: "more than 50" and 51."""
        return self._covers(other.value) or other._covers(self.value)

    def _covers(self, value: float) -> bool:
        digits = f"{self.value:.3f}".rstrip("0").rstrip(".")
        significant = len(digits.replace(".", "").strip("0"))
        if self.hedge in LOWER_BOUNDS or (self.hedge == "at least" and self.value >= 100):
            return self.value <= value <= 1.5 * self.value
        if self.hedge and self.hedge != "at least":
            return abs(value - self.value) <= 0.15 * self.value
        if self.value < 100:
            return self.value in (
                (value,) if self.unit.isalpha() else (value, round(value), int(value))
            )
        return float(f"{value:.{significant}g}") == self.value


def quantities_in(text: str) -> Iterator[Quantity]:
    for match in QUANTITY.finditer(text):
        if match["digits"]:
            value = float(match["digits"].replace(",", ""))
        else:
            value = sum(VALUES.get(word, 0) for word in re.split("[- ]", match["words"].lower()))
        value *= SCALES.get((match["scale"] or "").lower(), 1)
        unit, end = match["currency"] or ("%" if match["percent"] else ""), match.end()
        if not unit:
            unit, end = _counted(text, end)
        if value:
            yield Quantity(value, (match["hedge"] or "").lower(), unit, match.start(), end)


def _counted(text: str, end: int) -> tuple[str, int]:
    """The noun of "four Afghan civilians", and where it ends."""
    following = NEXT_WORDS.match(text, end)
    words = following[0].lower().split() if following else []
    reach = end
    for word in takewhile(lambda word: word not in FUNCTION_WORDS or word == "other", words):
        reach += 1 + len(word)
        if word in IRREGULAR_PLURALS or word == "person" or re.search(r"[^su]s$", word):
            return word, reach
        if word in FATE_WORDS or word == "hurt" or word.endswith("ed"):
            break
    return "", end
