import pytest

from summarize import digest


@pytest.fixture(scope="session")
def tell(models):
    def tell(reports, **options):
        return digest(reports, models.parse, models.embed, **options)

    return tell
