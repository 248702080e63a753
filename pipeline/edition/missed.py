"""After missed nights, an edition reaches back to the last one, and says how far it could."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from pipeline.records import Missed, StoredArticle, Window
from pipeline.storage import Editions

# An outlet may be silent for three times its usual pause, within these bounds, and miss nothing.
PAUSES = 3
QUIET_NIGHT, QUIET_DAY = timedelta(hours=8), timedelta(hours=24)


def reaching_back(window: Window, editions: Editions, keep_days: int) -> Window:
    """The window, begun where the last edition ended if that is earlier, `keep_days` at most."""
    if not (ended := _last_end(window, editions)):
        return window
    return replace(window, since=min(window.since, max(ended, window.until - timedelta(keep_days))))


def missed_nights(
    window: Window, editions: Editions, hours: int, articles: Sequence[StoredArticle]
) -> Missed | None:
    """None unless the last edition ended before a usual window of `hours` would begin."""
    ended = _last_end(window, editions)
    # A night that runs a little later than the last is no missed night.
    if not ended or window.until - ended <= timedelta(hours=max(hours + 1, 36)):
        return None
    times: dict[str, list[datetime]] = defaultdict(list)
    for article in articles:
        times[article.source].append(article.time or window.until)
    short = {
        outlet: min(times[outlet]) for outlet in sorted(times) if _starts_late(times[outlet], ended)
    }
    return Missed(since=ended, uncovered=short)


def _last_end(window: Window, editions: Editions) -> datetime | None:
    earlier = [day for day in editions.digests() if day < window.date]
    return editions.of(earlier[-1]).until if earlier else None


def _starts_late(times: Sequence[datetime], since: datetime) -> bool:
    pause = (max(times) - min(times)) / (len(times) - 1) if len(times) > 1 else QUIET_DAY
    return min(times) - since > min(QUIET_DAY, max(QUIET_NIGHT, PAUSES * pause))
