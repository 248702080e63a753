"""`init`, and the feeds that it writes. None of them is fetched."""

import re
from collections import defaultdict

import pytest

from pipeline.commands.night import init
from pipeline.commands.starter import starter_for
from pipeline.commands.starter.choice import SUBJECTS
from pipeline.runtime import load_config

COUNTRIES = {
    "GB": ("en", "Europe/London"),
    "IE": ("en", "Europe/Dublin"),
    "CA": ("en", "America/Toronto"),
    "AU": ("en", "Australia/Sydney"),
    "IN": ("en", "Asia/Kolkata"),
    "DE": ("de", "Europe/Berlin"),
    "FR": ("fr", "Europe/Paris"),
    "ES": ("es", "Europe/Madrid"),
    "AR": ("es", "America/Argentina/Buenos_Aires"),
    "BR": ("pt", "America/Sao_Paulo"),
    "US": ("en", "America/New_York"),
    "KE": ("en", "Africa/Nairobi"),
}
# They are reported to refuse crawlers, or no longer to keep their feeds.
SHUT = r"sky(news|sports)|variety|deadline|billboard|hollywoodrep|rollingst|espn|npr\.|abc\.net"


@pytest.mark.parametrize("home", COUNTRIES)
def test_a_country_gets_its_zone_and_language_and_feeds_for_every_section(tmp_path, home):
    init(tmp_path / "new.toml", home)
    config = load_config(tmp_path / "new.toml")
    assert (config.home, config.language, config.timezone.key) == (home, *COUNTRIES[home])
    assert 24 <= len({source.url for source in config.sources}) == len(config.sources) <= 30
    assert not [source for source in config.sources if re.search(SHUT, source.url)]
    outlets = defaultdict(set)
    for feed in starter_for(home, ()).feeds:
        outlets[feed.subject].add(feed.name)
    assert set(SUBJECTS) - set(outlets) == ({"Home"} if home == "KE" else set())


@pytest.mark.parametrize(
    ("given", "home", "languages", "feeds_of"),
    [
        ((None, ()), "US", ("en",), {"US", "all"}),
        ((None, ("de",)), "DE", ("de",), {"DE"}),
        (("AT", ("de",)), "AT", ("de",), {"DE"}),
        (("DE", ("en",)), "DE", ("en",), {"other", "all"}),
        (("IT", ("it",)), "IT", ("it", "en"), {"other", "all"}),
    ],
)
def test_the_feeds_are_in_a_language_that_the_paper_reads(given, home, languages, feeds_of):
    starter = starter_for(*given)
    assert (starter.home, starter.languages) == (home, languages)
    assert {feed.country for feed in starter.feeds} == feeds_of
