"""Whether a phrase, out of its sentence, is whole and belongs in the gist."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import TYPE_CHECKING

from summarize.coreference import Mention
from summarize.gist.spelling import Spelling
from summarize.text import Agreement, Statement, terms

if TYPE_CHECKING:
    from spacy.tokens import Span

# The share of titles that must have a phrase's noun, a lone word, and a name that is not explained.
NOUN_TITLES, WORD_TITLES, NAME_TITLES = 0.12, 0.3, 0.5
# A name with this weight in the prose needs no title.
STRESSED = 0.7
MODIFIERS = ("compound", "nmod", "amod")


class PhraseFilter:
    def __init__(
        self, agreement: Agreement, spelling: Spelling, summary: Sequence[Statement]
    ) -> None:
        self._agreement = agreement
        self._spelling = spelling
        self._opener = summary[0].text if summary else ""
        self._told = agreement.headline.features.union(*(each.features for each in summary))

    def passes(self, text: str, span: Span, mention: Mention) -> bool:
        if span[0].is_upper and self._spelling.is_common(span[0].text):
            return False
        if len(span) == 1 and not self._stands_alone(text, mention):
            return False
        # A figure that neither the headline nor the summary gives would puzzle the reader.
        if any(pair[0][0].isdigit() and pair not in self._told for pair in pairwise(terms(text))):
            return False
        if len(self._agreement.reports) >= 4 and not (
            self._is_central(text, span) and self._is_explained(span)
        ):
            return False
        return self._is_whole(text, span, mention)

    def _titled(self, stem: str) -> float:
        return self._agreement.in_titles.get(stem, 0)

    def _stands_alone(self, word: str, mention: Mention) -> bool:
        """A lone noun or surname tells something only if the titles use it so."""
        agreement, spelling, stem = self._agreement, self._spelling, "".join(terms(word))
        if word.isupper() or mention.head.ent_type_ == "GPE":
            # The "US" of "US judge" says nothing without its noun.
            if mention.head.dep_ in MODIFIERS:
                return len(agreement.reports) < 4 or self._titled(stem) >= 2 * WORD_TITLES
            common = self._titled(stem) >= WORD_TITLES or stem in agreement.headline.stems
            return len(agreement.reports) < 4 or common
        # Not the "money" of "money games", nor the "light" at the end of the tunnel.
        pattern = re.compile(rf"(?i)\b{re.escape(word)}\b(?:[ -](\w+))?")
        found = (pattern.search(title.text) for title in agreement.titles)
        uses = sum(not word.islower() or not terms(use[1] or "") for use in found if use)
        idioms = max(spelling.count(word, after=" at the"), spelling.count(word, "end of the "))
        return uses >= WORD_TITLES * len(agreement.titles) and idioms <= spelling.count(word) / 2

    def _is_central(self, text: str, span: Span) -> bool:
        """Do other reports use this very phrase, and do titles speak of what it names?"""
        agreement, root = self._agreement, span.root
        if text.lower() in agreement.headline.text.lower():
            return True
        reports = len(agreement.reports)
        if self._spelling.report_count(text) < max(2, reports // 10):
            return False
        if span[0].like_num or span[0].lower_ == "at":
            return True
        if root.ent_type_ == "ORG" and len(span) > 1:
            return text in self._opener or any(text in title.text for title in agreement.titles)
        stems = terms(text if root.pos_ == "PROPN" else root.text) or [""]
        if root.pos_ == "PROPN" and agreement.weights.get(stems[-1], 0) > STRESSED:
            return True
        shares = list(map(self._titled, stems))
        titled = max(shares) if root.ent_type_ == "PERSON" else median_low(shares)
        return titled >= max(1.5 / reports, NOUN_TITLES)

    def _is_explained(self, span: Span) -> bool:
        """A name must be in the headline, the summary or most titles. After a preposition it makes
        a claim ("deportation to Ruritania"), so there some titles must have it."""
        names = [stem for token in span if token.pos_ == "PROPN" for stem in terms(token.text)]
        if not names:
            return True
        titled = max(map(self._titled, names))
        if span.root.pos_ != "PROPN" and span[-1].dep_ == "pobj" and titled < NOUN_TITLES:
            return False
        return titled >= NAME_TITLES or not self._told.isdisjoint(names)

    def _is_whole(self, text: str, span: Span, mention: Mention) -> bool:
        if mention.head.ent_type_ == "GPE":
            return True
        after = span.doc[span.end : span.end + 1]
        subject = any(t.pos_ in ("VERB", "AUX") and t == span.root.head for t in after)
        return not (
            self._spelling.is_fragment(text, subject=subject)
            or self._spelling.starts_inside_a_name(text)
        )
