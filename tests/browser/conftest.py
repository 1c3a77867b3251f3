import os
from pathlib import Path

import pytest
from filelock import FileLock

from tools import browser as driver
from tools.site import build_site, file_server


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


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, pytestconfig):
    """The site, built once for all of pytest's workers. ATLANTIS_BUILT_SITE names a build to use instead."""
    if built := os.environ.get("ATLANTIS_BUILT_SITE"):
        return Path(built)
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "published"
    shared.mkdir(exist_ok=True)
    with FileLock(shared / "lock"):
        if not (shared / "atlantis").exists():
            build_site(shared / "atlantis", kept=pytestconfig.cache.mkdir("site"))
    return shared / "atlantis"


@pytest.fixture(scope="session")
def site(site_folder):
    """The site on a plain file server, under a sub-path. Its address is `site.link`."""
    with file_server(site_folder) as server:
        yield server
