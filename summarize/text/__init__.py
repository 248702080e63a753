"""Sentences, words and figures, and what a story's reports have in common. None needs a parse."""

from summarize.text.agreement import FEWEST_SENTENCES, OPENING, Agreement
from summarize.text.language import ENGLISH, Language, language_for
from summarize.text.leaning import leaning_features, short_names
from summarize.text.prose import prose_of
from summarize.text.quantities import SCALES, Quantity, quantities_in
from summarize.text.sentences import is_whole, sentences_of
from summarize.text.statements import Statement, repeats, statements_of
from summarize.text.teasers import tidy_title, without_furniture
from summarize.text.tolls import TIME_UNITS, Claim, toll_subject, tolls_of
from summarize.text.unparsed import clauses_of, unparsed_phrases
from summarize.text.wording import CUES, is_attributed, is_past, is_reply, is_usable, needs_context
from summarize.text.words import FUNCTION_WORDS, WEEKDAYS, share, stem, terms, word_set, words_of

__all__ = [
    "CUES",
    "ENGLISH",
    "FEWEST_SENTENCES",
    "FUNCTION_WORDS",
    "OPENING",
    "SCALES",
    "TIME_UNITS",
    "WEEKDAYS",
    "Agreement",
    "Claim",
    "Language",
    "Quantity",
    "Statement",
    "clauses_of",
    "is_attributed",
    "is_past",
    "is_reply",
    "is_usable",
    "is_whole",
    "language_for",
    "leaning_features",
    "needs_context",
    "prose_of",
    "quantities_in",
    "repeats",
    "sentences_of",
    "share",
    "short_names",
    "statements_of",
    "stem",
    "terms",
    "tidy_title",
    "toll_subject",
    "tolls_of",
    "unparsed_phrases",
    "without_furniture",
    "word_set",
    "words_of",
]
