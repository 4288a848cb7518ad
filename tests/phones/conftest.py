import pytest

from tests.phones.browsing import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened
