"""The gist and names of a story in a language other than English.

The rules for English read its grammar. These choose among whole phrases by how many reports share
them, so that a parser's slip in one title is outvoted.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from summarize.gist.spans import Phrase, phrases_in
from summarize.records import Entity, Parse
from summarize.text import Agreement, clauses_of, terms

READ_REPORTS = 10
MOST_PHRASES, FEWEST_PHRASES, MOST_NAMES = 4, 2, 8
# What a phrase is worth in a report's text, against one in its title.
TEXT_WEIGHT = 0.4
# A phrase is left out that is worth less than this share of the best.
LEAST_SHARE = 0.25

Stems = tuple[str, ...]


def recurring_gist(agreement: Agreement, parse: Parse) -> tuple[str, tuple[Entity, ...]]:
    """`parse` may find names only, or give nothing. With too few sound phrases there is no gist."""
    language, reports = agreement.language, agreement.reports
    read = [row for row, report in enumerate(reports) if report.current][:READ_REPORTS]
    statements = [
        s for row in read for s in (agreement.titles[row], *agreement.statements[row][:1])
    ]
    pieces = [(each, clause) for each in statements for clause in clauses_of(each.text)]
    found = phrases_in([clause for _, clause in pieces], parse, language)

    forms: dict[Stems, list[Phrase]] = defaultdict(list)
    for phrase in (phrase for own in found for phrase in own):
        forms[tuple(terms(phrase.text, language))].append(phrase)
    worth: dict[Stems, dict[int, float]] = {stems: {} for stems in forms if stems}
    for each in statements:
        own = f" {' '.join(terms(each.text, language))} "
        for stems, weights in worth.items():
            if f" {' '.join(stems)} " in own:
                weights.setdefault(each.article, 1.0 if each.position < 0 else TEXT_WEIGHT)
    least = min(2, len(read))
    shared = {stems: sum(own.values()) for stems, own in worth.items() if len(own) >= least}
    order = terms(agreement.headline.text, language)
    chosen = _choose(shared, frozenset(order))
    chosen.sort(key=lambda stems: min((order.index(s) for s in stems if s in order), default=99))
    gist = ", ".join(_usual(forms[stems]) for stems in chosen)
    return gist if len(chosen) >= FEWEST_PHRASES else "", _entities(shared, forms)


def _choose(shared: Mapping[Stems, float], headline: frozenset[str]) -> list[Stems]:
    # "Rob Reiner" says more than "Reiner", though fewer reports have it.
    scores = {
        stems: sqrt(weight) * len(stems) ** 0.8 * (1 + len(headline & {*stems}) / len(stems))
        for stems, weight in shared.items()
        if weight >= LEAST_SHARE * max(shared.values())
    }
    chosen: list[Stems] = []
    for stems in sorted(scores, key=lambda stems: -scores[stems]):
        if not any(_overlap(stems, other) for other in chosen):
            chosen.append(stems)
    return chosen[:MOST_PHRASES]


def _overlap(ours: Stems, theirs: Stems) -> bool:
    """A compound repeats its parts: "Silvesternacht" and "Silvester"."""
    pairs = (sorted((one, other), key=len) for one in ours for other in theirs)
    return any(short == long or (len(short) > 3 and short in long) for short, long in pairs)


def _usual(phrases: Sequence[Phrase]) -> str:
    counts = Counter(phrase.text for phrase in phrases)
    return max(counts, key=lambda text: (counts[text], -len(text)))


def _entities(
    shared: Mapping[Stems, float], forms: Mapping[Stems, Sequence[Phrase]]
) -> tuple[Entity, ...]:
    """Names whose kind most of their mentions agree on. A surname joins its full name."""
    kinds = {}
    for stems in sorted(shared, key=lambda stems: -shared[stems]):
        [(kind, votes)] = Counter(phrase.kind for phrase in forms[stems]).most_common(1)
        if kind and 2 * votes > len(forms[stems]):
            kinds[stems] = kind
    names: dict[Stems, list[str]] = defaultdict(list)
    for stems in kinds:
        fuller = (s for s in kinds if kinds[s] == "person" and s[-len(stems) :] == stems)
        names[max(fuller, key=len, default=stems)].append(_usual(forms[stems]))
    entities = (
        Entity(_usual(forms[stems]), kinds[stems], tuple(own)) for stems, own in names.items()
    )
    return tuple(entities)[:MOST_NAMES]
