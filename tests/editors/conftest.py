from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser

from .code_server import chromium
from .samples import SAMPLES, Sample


@pytest.fixture(params=SAMPLES)
def sample(request: pytest.FixtureRequest) -> Sample:
    return SAMPLES[request.param]


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    # Playwright holds the thread's event loop, so a wider scope would break asyncio tests.
    with chromium() as browser:
        yield browser
