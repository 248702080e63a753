import pytest

from summarize import digest
from summarize.ranker import Ranker, shipped_rankers


@pytest.fixture(scope="session")
def tell(models):
    def tell(reports, **options):
        return digest(reports, models.parse, models.embed, **options)

    return tell


@pytest.fixture(scope="session")
def sure():
    def sure(**verdicts):
        """The shipped models, with these made to say yes (1) or no (-1) to everything."""
        shipped = shipped_rankers()
        return shipped | {
            model: Ranker(dict.fromkeys(shipped[model].weights, 0) | {"bias": 9 * verdict})
            for model, verdict in verdicts.items()
        }

    return sure
