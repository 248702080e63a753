from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from pipeline.records.window import window_for
from pipeline.runtime.errors import UsageError

NOW = datetime(2026, 3, 20, 2, 30, tzinfo=UTC)
NEW_YORK = ZoneInfo("America/New_York")


def test_tonight_ends_now_and_has_the_owners_date():
    window = window_for(None, 48, NEW_YORK, NOW)
    assert (window.date, window.until) == (date(2026, 3, 19), NOW)
    assert window.since == NOW - timedelta(hours=48)


def test_an_earlier_day_is_48_real_hours_across_a_change_of_clocks():
    window = window_for(date(2026, 3, 8), 48, NEW_YORK, NOW)
    assert window.since == datetime(2026, 3, 7, 4, tzinfo=UTC)
    assert window.until == datetime(2026, 3, 9, 3, 59, 59, tzinfo=UTC)


@pytest.mark.parametrize("day", [date(2026, 3, 20), date.min, date.max])
def test_a_day_that_can_have_no_news_is_refused(day):
    with pytest.raises(UsageError, match="--date"):
        window_for(day, 48, NEW_YORK, NOW)
