"""Who and where: a story's main chains that have a name."""

import re
from collections import Counter
from collections.abc import Sequence

from summarize.coreference import KINDS, Chain, Mention
from summarize.gist.phrases import is_telling
from summarize.gist.spelling import Spelling
from summarize.records import Entity
from summarize.text import Agreement, terms, word_set

MOST_ENTITIES = 8
# The parser takes laws and events for organizations.
NOT_A_BODY = re.compile(
    r"\b(?:Act|Bill|Order|Regulation|Amendment|Prix|Cup|Eve|Day|Awards?|Affairs|Rights|War|Coach|\d+)$"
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
TO_A_PLACE = r"\b(?:to|from|of|at|into|against|between|in) (?:the )?"
ROLE_BEFORE = r"(?:[a-z](?:er|or|ist|ent|ary|man|ey|al|ief|ge)|[A-Z]{2}|\b[A-Z][a-z]{1,3}\.),? "
SPEAKS = r",? (?:said|says|told|wrote)\b"
NAME_ENDS = r"(?!['’]s|[ -][A-Z])"


def entities_of(
    chains: Sequence[Chain], agreement: Agreement, spelling: Spelling
) -> tuple[Entity, ...]:
    """Those that the most reports name come first. A name used only once is left out."""
    named = [[m for m in chain if m.name and is_telling(m, spelling)] for chain in chains]
    found: list[Entity] = []
    count = len(agreement.reports)
    for mentions in sorted(filter(None, named), key=lambda each: _rank(each, agreement)):
        if -_rank(mentions, agreement)[0] < max(min(2, count // 2), count // 5):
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
    report_count = max(min(agreement.report_count[stem] for stem in name) for name in names)
    return -report_count, -max(agreement.weights.get(name[-1], 0) for name in names)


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
    if not kind or common or names.total() < 2:
        return None
    if kind == "organization" and (whole := spelling.completed(name)) != name:
        name, names[whole] = whole, names.pop(name)
    if NOT_A_BODY.search(name) or (kind != "person" and _is_doubtful(name, spelling)):
        return None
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


def _is_doubtful(name: str, spelling: Spelling) -> bool:
    """Of a place or a body: is it a piece of a name, two names, or a person after all?"""
    _, joined, second = name.partition(" and ")
    return (
        spelling.is_fragment(name, subject=True)
        or bool(joined and spelling.count(second) > 1.5 * spelling.count(name))
        or bool(spelling.count(name, before=r"\b(?:President|Mrs?\.?|Ms\.?|Minister|Judge) "))
    )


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
    if re.fullmatch(r"[A-Z][a-z]{2,}[A-Z]\w*", commonest) and kind == "place":
        return "organization"
    placed = spelling.count(commonest, AT_A_PLACE, NAME_ENDS)
    if kind and placed >= 0.3 * uses:
        return "place"
    if kind == "place":
        return kind if placed or spelling.count(commonest, before=TO_A_PLACE) else ""
    if kind == "person" and not _reads_as_a_person(longest, uses, spelling):
        acts = spelling.count(commonest, after=r" (?:said|has|announced)")
        return "place" if placed else "organization" if acts else ""
    return kind


def _reads_as_a_person(name: str, uses: int, spelling: Spelling) -> bool:
    """News gives a person's name in full, and then a surname, a role or what they said."""
    first, *_, last = name.split() if " " in name else ("", "")
    if not first or spelling.count(name, before=r"\b[Tt]he ") > 0.3 * uses:
        return False
    if spelling.is_common(last) and spelling.count(last) == spelling.count(name):
        return bool(spelling.count(name, after=SPEAKS))
    return bool(
        spelling.count(last) > spelling.count(name)
        or spelling.count(name, before=ROLE_BEFORE)
        or spelling.count(name, after=rf"{SPEAKS}|, (?:an?|the|who|\d\d)\b")
    )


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
