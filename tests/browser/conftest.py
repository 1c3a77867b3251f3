import os

import pytest

from tools import browser as driver


@pytest.fixture(scope="session")
def chromium():
    if not driver.chromium_path():
        reason = "No Chromium was found on PATH or in ATLANTIS_CHROMIUM."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(chromium):
    with driver.jupyter_lab(chromium) as lab:
        yield lab
