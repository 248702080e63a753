"""How each outlet tells a story."""

from collections.abc import Iterator

from summarize.ranker import Rankers
from summarize.records import Version
from summarize.state import State, start_of
from summarize.summary.passage import passage_from
from summarize.text import Agreement

# So many outlets have a whole passage, for a reader who mutes the first. The rest have a sentence.
PASSAGES = 4


def versions_of(
    agreement: Agreement, state: State, words: int, rankers: Rankers
) -> Iterator[Version]:
    """Each outlet's best report of the latest state, or else its best of any kind."""
    reports = agreement.reports
    tellers = [teller.article for teller in state.tellers if reports[teller.article].current]
    rest = sorted(range(len(reports)), key=lambda n: (not reports[n].is_news, -agreement.voices[n]))
    best: dict[str, int] = {}
    for row in (*tellers, *rest):
        best.setdefault(reports[row].outlet, row)
    for place, row in enumerate(best.values()):
        start, _ = start_of(row, agreement, rankers["opener"])
        room = words if place < PASSAGES and row in tellers else 0
        passage = passage_from(start, room, agreement, state.tolls, rankers) if start else []
        yield Version(row, tuple(each.text for each in passage), reports[row].current)
