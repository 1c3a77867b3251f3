import pytest

from tools import browser as driver


@pytest.fixture(scope="session")
def chromium():
    if not driver.chromium_path():
        pytest.skip("No Chromium was found on PATH or in ATLANTIS_CHROMIUM.")
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(chromium):
    with driver.jupyter_lab(chromium) as lab:
        yield lab
