"""The report that closes a night."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from crawler.records import SourceReport
from pipeline.intake import Intake
from pipeline.records import Edition
from pipeline.runtime import counted, hosts_only, printable


@dataclass(frozen=True)
class Outcome:
    edition: Edition
    intake: Intake
    seconds: Mapping[str, float]
    page: Path
    remarks: Sequence[str] = ()


def closing_report(outcome: Outcome) -> str:
    """It ends in logs, so it has no more of an address than its host."""
    return hosts_only("\n".join(map(printable, _lines(outcome))))


def _lines(outcome: Outcome) -> Iterator[str]:
    intake, counts = outcome.intake, outcome.edition.counts
    yield ""
    yield (
        f"Edition of {outcome.edition.date}: {counted(counts.stories, 'story', 'stories')} "
        f"from {counted(counts.articles, 'article')} by {counted(counts.outlets, 'outlet')}"
    )
    if intake.sources:
        width = max(len("Source"), *(len(report.source.name) for report in intake.sources))
        yield f"\n  {'Source':<{width}}  fetched   kept  known  refused"
        for report in intake.sources:
            yield (
                f"  {report.source.name:<{width}}  {report.fetched:7}  {report.kept:5}  "
                f"{report.known:5}  {sum(report.refused.values()):7}  {report.status}"
            )
    yield from _attention(intake.sources)
    yield ""
    kept = counted(intake.articles.total(), "article")
    kinds = f" ({_tally(intake.articles)})" if intake.articles else ""
    yield f"  Kept     {kept}{kinds}, {counted(intake.pictures, 'picture')}"
    yield f"  Refused  {_tally(intake.refused) or 'nothing'}"
    times = ", ".join(f"{stage} {seconds:.1f} s" for stage, seconds in outcome.seconds.items())
    yield f"  Took     {times}"
    yield from _missed(outcome.edition)
    yield from (f"\n{remark}" for remark in outcome.remarks if remark)
    yield f"\nOpen {outcome.page}"


def _missed(edition: Edition) -> Iterator[str]:
    if missed := edition.missed:
        yield f"\nNights were missed. The last edition ended on {missed.since:%Y-%m-%d %H:%M} UTC."
        for outlet, earliest in missed.uncovered.items():
            yield f"  Not covered: {outlet} before {earliest:%Y-%m-%d %H:%M}"


def _attention(reports: Sequence[SourceReport]) -> Iterator[str]:
    troubled = [report for report in reports if report.advice]
    if troubled:
        yield f"\n  {counted(len(troubled), 'source needs', 'sources need')} attention:"
    for report in troubled:
        yield f"  {report.source.name} ({report.source.url}): {report.status}"
        yield f"      {report.advice}."


def _tally(counts: Mapping[str, int]) -> str:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return "; ".join(f"{kind}: {count:,}" for kind, count in ranked)
