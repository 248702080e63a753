"""The names of the labels, and how probabilities and articles' votes decide among them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

SECTIONS = ("us", "world", "finance", "entertainment", "scitech", "sports")
EVENTS = ("struggle", "politics", "disaster", "crime", "other")
KINDS = ("news", "analysis", "opinion", "live", "feature", "service")
PARENTS = {
    "earthquake": "disasters",
    "flood": "disasters",
    "storm": "disasters",
    "single": "events",
    "multiple": "events",
    "computers": "scitech",
    "space": "scitech",
}
TOPICS = (
    "arts",
    "business",
    "disasters",
    "events",
    "health",
    "people",
    "politics",
    "scitech",
    "sports",
    *PARENTS,
)
TOPIC_THRESHOLD = 0.6
SHOWN_WORDS = 5

# Laid out as `Labels.probabilities`, with the deciding words of each label that was given.
Reasons = dict[str, dict[str, list[str]]]


@dataclass(frozen=True)
class Labels:
    """`probabilities` maps `section`, `topics`, `event` and `kind` to each name's probability."""

    section: str
    topics: tuple[str, ...]
    event: str
    probabilities: dict[str, dict[str, float]]
    kind: str = "news"

    def __post_init__(self) -> None:
        # JSON hands the topics back as a list.
        object.__setattr__(self, "topics", tuple(self.topics))


def likeliest(probabilities: Mapping[str, float]) -> str:
    return max(probabilities, key=probabilities.__getitem__)


def labels_from(probabilities: Mapping[str, Mapping[str, float]]) -> Labels:
    """The labels that an article's probabilities imply, laid out as in `Labels.probabilities`."""
    rounded = _rounded(probabilities)
    holding = [name for name, p in rounded["topics"].items() if p >= TOPIC_THRESHOLD]
    return Labels(
        section=likeliest(rounded["section"]),
        topics=_with_parents(holding),
        event=likeliest(rounded["event"]),
        probabilities=rounded,
        kind=likeliest(rounded["kind"]) if "kind" in rounded else Labels.kind,
    )


def story_labels(labels: Sequence[Labels]) -> Labels:
    """A story's labels from its articles'. Its probabilities are their means.

    The section and the event go by majority, with ties settled by probability. A topic needs
    half of the articles, and two of them unless the story has only one.
    """
    if not labels:
        raise ValueError("a story needs the labels of at least one article")
    means = {
        kind: _means([article.probabilities.get(kind, {}) for article in labels])
        for kind in ("section", "topics", "event")
    }
    needed = max(len(labels) / 2, min(len(labels), 2))
    votes = Counter(topic for article in labels for topic in article.topics)
    return Labels(
        section=_majority((article.section for article in labels), means["section"]),
        topics=_with_parents(sorted(topic for topic in votes if votes[topic] >= needed)),
        event=_majority((article.event for article in labels), means["event"]),
        probabilities=_rounded(means),
    )


def _with_parents(topics: Sequence[str]) -> tuple[str, ...]:
    """Drop each sub-topic whose parent is absent, and put parents first."""
    kept = [topic for topic in topics if PARENTS.get(topic, topic) in topics]
    return tuple(sorted(kept, key=lambda topic: (topic in PARENTS, topic)))


def _majority(names: Iterable[str], probabilities: Mapping[str, float]) -> str:
    votes = Counter(names)
    return max(votes, key=lambda name: (votes[name], probabilities.get(name, 0.0), name))


def _means(rows: Sequence[Mapping[str, float]]) -> dict[str, float]:
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: fmean(row.get(name, 0.0) for row in rows) for name in names}


def _rounded(kinds: Mapping[str, Mapping[str, float]]) -> dict[str, dict[str, float]]:
    return {kind: {name: round(p, 4) for name, p in row.items()} for kind, row in kinds.items()}
