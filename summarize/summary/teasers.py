"""The summary of a story that has only titles and teasers, in a language with no parse.

A teaser is written to stand under its title, and often teases. So it opens the summary only if it
tells the news by itself. Otherwise a title does, and the teaser follows it.
"""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from summarize.records import Embed
from summarize.text import CUES, Agreement, Statement, is_usable, needs_context, share

TEASER_SENTENCES = 4
READ_TEASERS, MOST_SENTENCES = 6, 4
# A word in this share of the titles is part of the news.
AGREED = 0.3
# Cosines with the headline: a sentence tells its news, and a sentence is about it.
TELLS, ABOUT = 0.6, 0.45
# The share of the news's words that an opener has, and that the title of a report on it has.
OPENER_WORDS, TITLE_WORDS = 0.5, 0.4
# A sentence repeats one that is this near in meaning, or that has this share of its words.
SAME_MEANING, SAME_WORDS = 0.72, 0.5


def has_only_teasers(agreement: Agreement) -> bool:
    longest = max(map(len, agreement.statements), default=0)
    return not agreement.language.is_english and longest <= TEASER_SENTENCES


def teaser_summary(
    agreement: Agreement, speakers: Sequence[int], embed: Embed, words: int
) -> list[Statement]:
    """`speakers` are the reports that may speak for the story, the most wanted first."""
    titles = [agreement.titles[row] for row in speakers if agreement.titles[row].text]
    headline = agreement.headline if agreement.headline.text or not titles else titles[0]
    weights = {stem: agreement.in_titles.get(stem, 0) for stem in headline.stems}
    news = {stem: weight for stem, weight in weights.items() if weight >= AGREED} or weights

    def told(statement: Statement) -> float:
        """A compound holds its parts."""
        text = " ".join(statement.stems)
        found = (w for s, w in news.items() if s in statement.stems or (len(s) > 4 and s in text))
        return sum(found) / (sum(news.values()) or 1)

    @cache
    def vector(statement: Statement) -> np.ndarray:
        return embed([statement.text])[0]

    def nearness(statement: Statement) -> float:
        return float(vector(statement) @ vector(headline)) if headline.text else 1.0

    def merit(statement: Statement) -> tuple[int, float]:
        return agreement.reports[statement.article].preference, told(statement) + nearness(
            statement
        )

    leads = [own[0] for row in speakers if (own := agreement.statements[row]) and _is_plain(own[0])]
    leads = [each for each in leads if not needs_context(each)]
    leads.sort(key=lambda each: -told(each) - told(agreement.titles[each.article]))
    leads = [
        each
        for each in sorted(leads[:READ_TEASERS], key=merit, reverse=True)
        if nearness(each)
        >= (ABOUT if told(agreement.titles[each.article]) >= TITLE_WORDS else TELLS)
    ]
    openers = (each for each in leads if told(each) >= OPENER_WORDS and nearness(each) >= TELLS)
    opener = (
        next(openers, None) or _best_title(titles, headline, leads, told) or next(iter(leads), None)
    )
    if not opener:
        return []

    said = [opener]
    leads.sort(key=lambda each: each.article != opener.article)
    for lead in leads:
        for each in agreement.statements[lead.article]:
            if each is opener:
                continue
            repeats = any(
                share(each.stems, other.stems) > SAME_WORDS
                or (other.position >= 0 and vector(each) @ vector(other) > SAME_MEANING)
                for other in said
            )
            if repeats or not _is_plain(each) or sum(s.length for s in [*said, each]) > words:
                break
            said.append(each)
    return said[:MOST_SENTENCES]


def _best_title(
    titles: Sequence[Statement],
    headline: Statement,
    leads: Sequence[Statement],
    told: Callable[[Statement], float],
) -> Statement | None:
    """One that tells the news, and if possible in other words than the headline."""
    teased = {each.article for each in leads}

    def merit(title: Statement) -> tuple[bool, bool, float]:
        adds = share(title.stems, headline.stems) < 1 and share(headline.stems, title.stems) < 1
        sound = told(title) >= OPENER_WORDS and not CUES["informal"](title) and title.quoted < 0.5
        return sound, adds, told(title) + 0.2 * (title.article in teased)

    return max(titles, key=merit, default=None)


def _is_plain(statement: Statement) -> bool:
    return is_usable(statement) and not CUES["informal"](statement) and "?" not in statement.text
