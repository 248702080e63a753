"""Who and where: a story's main chains that have a name."""

import re
from collections import Counter
from collections.abc import Sequence

from summarize.agreement import Agreement
from summarize.coreference import Chain
from summarize.mentions import KINDS, Mention
from summarize.phrases import is_telling
from summarize.records import Entity
from summarize.spelling import Spelling
from summarize.words import terms, word_set

MOST_ENTITIES = 8
# The parser takes laws and events for organizations.
NOT_A_BODY = re.compile(
    r"\b(?:Act|Bill|Order|Regulation|Amendment|Prix|Cup|Eve|Day|Awards?|Affairs|Rights|War)$"
)
LAST_WORDS = {
    **dict.fromkeys(
        word_set(
            """Hospital Airport City County Prefecture Province Strip Island Islands River Street
            Square Gate Hotel Stadium Center Centre Valley Bay Beach Zoo Ocean Sea"""
        ),
        "place",
    ),
    **dict.fromkeys(
        word_set(
            """Congress Senate Parliament Court Department Ministry Party Police Council Board Inc
            Corp Ltd Group Agency Committee Commission Office University Legislature Festival"""
        ),
        "organization",
    ),
}
AT_A_PLACE = r"\b(?:in|near|across|(?:north|south|east|west)ern|(?:city|town) of) "
# A name that mostly runs on into other words is a piece of a longer one.
WHOLE = r"(?! [A-Z]|-[a-z]{1,2}-)"
JOINED = re.compile(r",|(?:\.|\b[A-Z]{2})-[A-Z]|-[A-Z]\.?[A-Z]|^(?:Sou|Nor)thern (?!Ireland)")
NAME_ENDS = r"(?!['’]s|[ -][A-Z])"


def entities_of(
    chains: Sequence[Chain], agreement: Agreement, spelling: Spelling
) -> tuple[Entity, ...]:
    """Those that the most reports name come first. A name used only once is left out."""
    named = [[m for m in chain if m.name and is_telling(m, spelling)] for chain in chains]
    found: list[Entity] = []
    for mentions in sorted(filter(None, named), key=lambda each: _rank(each, agreement)):
        if -_rank(mentions, agreement)[0] < min(2, len(agreement.reports) // 2):
            break
        entity = _entity(mentions, spelling)
        if entity and not any(_is_part(entity, other) for other in found):
            found.append(entity)
        if len(found) == MOST_ENTITIES:
            break
    return tuple(found)


def _rank(mentions: Sequence[Mention], agreement: Agreement) -> tuple[int, float]:
    """By the reports that use one of its names, counted in their whole text."""
    names = [terms(" ".join(mention.name_words)) or [""] for mention in mentions]
    users = max(min(agreement.users[stem] for stem in name) for name in names)
    return -users, -max(agreement.weights.get(name[-1], 0) for name in names)


def _entity(mentions: Sequence[Mention], spelling: Spelling) -> Entity | None:
    texts = (" ".join(mention.name.text.split()) for mention in mentions if mention.name)
    uses = {name: spelling.count(name, after=WHOLE) for name in dict.fromkeys(texts)}
    names = Counter(
        {n: uses[n] for n in uses if not JOINED.search(n) and 3 * uses[n] > spelling.count(n)}
    )
    if not names:
        return None
    kind = _kind(mentions, names, spelling)
    name = max(names, key=lambda name: _fitness(name, kind, names))
    common = " " not in name and spelling.is_common(name)
    if not kind or common or names.total() < 2 or NOT_A_BODY.search(name):
        return None
    if kind == "organization" and (whole := spelling.completed(name)) != name:
        name, names[whole] = whole, names.pop(name)
    if (
        kind == "organization"
        and name.istitle()
        and " " not in name
        and spelling.count(name, before=r"[a-z] [A-Z][a-z]+ (?:of )?") > names[name] / 4
    ):
        return None
    surname = name.rpartition(" ")[2]
    if kind == "person" and spelling.count(surname, before=r"[a-z,] |\n"):
        names.setdefault(surname, 1)
    return Entity(name, kind, tuple(name for name, _ in names.most_common()))


def _kind(mentions: Sequence[Mention], names: Counter[str], spelling: Spelling) -> str:
    """The parser's vote, unless the name or its use says otherwise; "" if it is in doubt."""
    longest = max(names, key=len)
    if kind := LAST_WORDS.get(longest.rpartition(" ")[2].rstrip(".")):
        return kind
    votes: Counter[str] = Counter()
    for mention in mentions:
        # A full name is better evidence of its kind than a bare surname is.
        votes[KINDS.get(mention.head.ent_type_, "")] += len(mention.name_words) ** 2
    kind = votes.most_common(1)[0][0]
    commonest, uses = names.most_common(1)[0]
    if kind and spelling.count(commonest, AT_A_PLACE, NAME_ENDS) >= 0.3 * uses:
        return "place"
    # News gives a person's name in full at least once.
    doubtful = " " not in longest or spelling.count(longest, before=r"\b[Tt]he ") > 0.3 * uses
    if kind == "person" and doubtful:
        return "organization" if spelling.count(commonest, after=r" (?:said|has|announced)") else ""
    return kind


def _is_part(entity: Entity, other: Entity) -> bool:
    words, others = set(entity.name.split()), set(other.name.split())
    if "place" in (entity.kind, other.kind):
        return words == others
    if entity.name.replace(" ", "") == other.name.replace(" ", ""):
        return True
    return words <= others or others <= words


def _fitness(name: str, kind: str, names: Counter[str]) -> tuple[bool, int]:
    """A full name beats a short one; a person's first name is worth some rarity."""
    words = len([word for word in name.split() if word[1:] != "."]) + (name[1:3] == ". ")
    if kind == "place":
        return not name.isupper(), names[name]
    return words > 1, names[name] * (10 ** min(words, 3) if kind == "person" else 1)
