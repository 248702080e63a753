"""The hard rules: may a sentence stand here, and still say what its writer said?"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from summarize.coreference import Mention, chains_of, mentions_of
from summarize.records import Embed
from summarize.summary.grammar import UNIQUE, is_caption, is_complete, loose_mentions
from summarize.summary.parsed import ParsedSentences
from summarize.summary.support import Support
from summarize.text import (
    FUNCTION_WORDS,
    WEEKDAYS,
    Agreement,
    Statement,
    is_attributed,
    is_reply,
    is_usable,
    needs_context,
    share,
    terms,
    tolls_of,
    word_set,
)

# A wrong link makes a sentence false, so links by near meaning alone are not believed.
SURE = 0.6
# A word in this share of the titles names the story itself: "the attack", "Trump".
IN_TITLES = 0.3
QUOTED_ELSEWHERE = 0.7
NAME = re.compile(r"\b[A-Z][\w-]*(?:\.? (?:(?:al|el)-|(?:de|van|von|bin) )?[A-Z][\w-]*)*")
BARE_NOUN = re.compile(
    r"\b[Tt]he ([a-z]+)(?=[,.’']| (?:was|were|is|are|ha[sd]|have|said|as|to|in|on|at|and)\b)"
)
CHARGES = frozenset(terms("accusation allegation charge claim criticism finding report"))
NO_NAME = FUNCTION_WORDS | WEEKDAYS | word_set("miss dr sir prof")


class Cohesion:
    """Other languages are not parsed, so a sentence of theirs must open its report or follow on."""

    def __init__(
        self, agreement: Agreement, parsed: ParsedSentences, support: Support, embed: Embed
    ) -> None:
        self._agreement, self._parsed, self.support, self._embed = agreement, parsed, support, embed
        self._short_names = cache(self._short_names_of)

    def allows(self, statement: Statement, said: Sequence[Statement]) -> bool:
        return self.allows_words(statement, said) and self.allows_grammar(statement, said)

    def allows_words(self, statement: Statement, said: Sequence[Statement]) -> bool:
        """The rules that need no parse."""
        follows = bool(said) and statement.follows(said[-1])
        if not is_usable(statement) or (needs_context(statement) and not follows):
            return False
        if not self._agreement.language.is_english:
            return follows or statement.position == 0
        told = frozenset().union(*(each.stems for each in said))
        return (
            self._short_names(statement) <= told
            and (follows or not said or self._introduced_above(statement) <= told)
            and not _recounts(statement, said)
        )

    def allows_grammar(self, statement: Statement, said: Sequence[Statement]) -> bool:
        if not self._agreement.language.is_english:
            return True
        if self._is_unmarked_quote(statement):
            return False
        (doc,) = self._parsed.docs([statement])
        return (
            is_complete(doc)
            and not is_caption(doc, statement.position)
            and all(self._points_right(each, statement, said) for each in loose_mentions(doc))
        )

    def _introduced_above(self, statement: Statement) -> set[str]:
        """The stems of the nouns that it has after "the", since its report has told of them."""
        agreement = self._agreement
        above = agreement.statements[statement.article][: statement.position]
        nouns = [noun for noun in BARE_NOUN.findall(statement.narration) if noun not in UNIQUE]
        return {
            stem
            for stem in terms(" ".join(nouns))
            if agreement.in_titles.get(stem, 0) < IN_TITLES and stem not in agreement.headline.stems
            if any(stem in each.stems for each in above)
        }

    def _short_names_of(self, statement: Statement) -> set[str]:
        """The stems of its surnames, first names and acronyms that its report explained earlier."""
        agreement = self._agreement
        before = " | ".join(
            e.text for e in agreement.statements[statement.article][: statement.position]
        )
        first_uses = {word: name for name in reversed(_names(before)) for word in name}
        own = _names(statement.text)
        full = {word for name in own if len(name) > 1 for word in name}
        short = [
            word
            for word, *_ in own
            if word not in full and f"({word})" not in statement.text
            if (f"({word})" in before if word.isupper() else len(first_uses.get(word, ())) > 1)
            # "Israeli" is no name, and "in Gaza" is a place that needs no "Strip".
            if not re.search(rf"\b(?:in|the|an?) {word}\b", statement.text) or word.isupper()
        ]
        # So is a subject of one word that few reports know: "OWB said".
        subject = statement.text.partition(" ")[0].rstrip(",")
        if [subject] in own[:1] and subject in first_uses and subject.lower() not in agreement.text:
            few = len(agreement.reports) / 2
            short += [subject] * any(agreement.report_count[s] <= few for s in terms(subject))
        return {s for s in terms(" ".join(short)) if s not in agreement.headline.stems}

    def _is_unmarked_quote(self, statement: Statement) -> bool:
        """Does it give as fact what another report quotes? An embedded post has no marks."""
        return not (statement.quoted or is_attributed(statement)) and any(
            share(statement.stems, other.stems.difference(terms(other.narration)))
            > QUOTED_ELSEWHERE
            for other in self.support.counterparts(statement)
            if other.quoted
        )

    def _points_right(
        self, loose: Mention, statement: Statement, said: Sequence[Statement]
    ) -> bool:
        """Will the reader take "he" or "the letter" for what its writer meant?"""
        before = self._agreement.statements[statement.article][: statement.position]
        if not said or not before:
            return not (before or loose.pronoun)
        follows = statement.follows(said[-1])
        if loose.pronoun in ("he", "she"):
            # With two people in view, the chains may take the same wrong one in both places.
            if not follows and len(self._people([before[-1], said[-1]])) > 1:
                return False
            read = self._antecedents(loose, statement, said[-2:])
            meant = (
                read if follows or not read else self._antecedents(loose, statement, before[-1:])
            )
            return bool({each.key for each in read} & {each.key for each in meant})
        if loose.pronoun:
            return follows
        source = next((each for each in reversed(before) if loose.key in each.stems), None)
        if source in said or (source is None and follows):
            return True
        if not any(loose.key in each.stems for each in said):
            # "The incident" is what the sentence before told, and a reply answers the main news.
            return self._agreement.in_titles.get(loose.key, 0) >= IN_TITLES or (
                source is None
                and (
                    (is_reply(statement) and loose.key in CHARGES)
                    or self.support.repeats(before[-1], said)
                )
            )
        # Its report may have turned to another strike than the summary's. Their leads agree.
        between = [source] if source and source.position else []
        chain = self._antecedents(loose, statement, [*said, *between])
        return any(each.sentence < len(said) for each in chain)

    def _people(self, statements: Sequence[Statement]) -> set[str]:
        mentions = (m for doc in self._parsed.docs(statements) for m in mentions_of(doc, 0, 0))
        return {mention.key for mention in mentions if mention.person and mention.name}

    def _antecedents(
        self, loose: Mention, statement: Statement, context: Sequence[Statement]
    ) -> list[Mention]:
        """The nouns of `context` that are in one chain with the mention, if it is read there."""
        docs = self._parsed.docs([*context, statement])
        mentions = [m for n, doc in enumerate(docs) for m in mentions_of(doc, 0, n)]
        chains = chains_of(mentions, self._embed, SURE)
        chain = next(each for each in chains if any(m.head == loose.head for m in each))
        return [m for m in chain if m.head.doc is not docs[-1] and not m.pronoun]


def _names(text: str) -> list[list[str]]:
    found = (re.split(r"\.? ", name) for name in NAME.findall(text))
    return [name for words in found if (name := [w for w in words if w.lower() not in NO_NAME])]


def _recounts(statement: Statement, said: Sequence[Statement]) -> bool:
    """Does it count the dead or injured again, as another report does? The figures may differ."""
    subjects = {claim.subject for claim in tolls_of(statement)} if statement.figures else ()
    others = (each for each in said if subjects and each.article != statement.article)
    return any(claim.subject in subjects for each in others for claim in tolls_of(each))
