import pytest
from hypothesis import HealthCheck, settings

from tests import catalogs
from truehue import words

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every browser test is slow, and so is every test that waits for a release."""
    for item in items:
        if item.path.parent.name == "browser" or item.get_closest_marker("release"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def made_up_language(tmp_path_factory, monkeypatch):
    """This test speaks it, and so can any truehue that it starts."""
    folder = tmp_path_factory.mktemp("catalogs")
    catalogs.write(catalogs.made_up(), folder / f"{catalogs.MADE_UP}.po")
    monkeypatch.setenv("TRUEHUE_CATALOGS", str(folder))
    words._catalog_files.cache_clear()
    with words.speaking(catalogs.MADE_UP):
        yield catalogs.MADE_UP
    words._catalog_files.cache_clear()
