import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """Tests never touch what the user's own lessons and games have kept."""
    monkeypatch.setenv("ATLANTIS_HOME", str(tmp_path_factory.mktemp("kept")))
