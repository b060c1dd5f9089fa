import pytest

# Whatever lies here is marked `slow`. A single test elsewhere can carry the mark itself.
SLOW = (
    "lessons",
    "tests/browser",
    "tests/labs/test_in_a_kernel.py",
    "tests/publish/pages/test_bots_page.py",
    "tests/publish/web/test_bundle.py",
    "tests/publish/web/test_pinned.py",
    "tests/simulation/test_balance.py",
    "tests/test_installed.py",
)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(config, items):
    slow = {config.rootpath / path for path in SLOW}
    for item in items:
        if not slow.isdisjoint([item.path, *item.path.parents]):
            item.add_marker(pytest.mark.slow)
        if item.path.parent.name == "browser" and "site" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.built_site)


@pytest.fixture(autouse=True)
def _english_and_loud(monkeypatch):
    """Tests read English whatever the computer speaks, and a fault in an activity is raised, not explained."""
    monkeypatch.setenv("TRANSFO_LANG", "en")
    monkeypatch.setenv("TRANSFO_DEBUG", "1")
