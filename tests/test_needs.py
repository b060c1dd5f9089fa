"""How a run ends on a computer that lacks something."""

import os
import subprocess
import sys
from pathlib import Path

from tests import needs
from tests.conftest import SLOW

CHECKOUT = Path(__file__).parents[1]

TESTS = """
import pytest
from tests import needs
from transfo.publish.web.pinned import _cannot_download

@pytest.mark.parametrize("number", range(3))
def test_in_a_browser(number):
    needs.lacking(needs.BROWSER, f"detail {number}")

def test_offline():
    with needs.downloads():
        raise _cannot_download("a file")

def test_partly(request):
    needs.go_without(needs.AXE, request)

def test_wrong_anyway(request):
    needs.go_without(needs.AXE, request)
    assert False
"""


def run(folder, ci):
    (folder / "test_sample.py").write_text(TESTS, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-p", "tests.needs", "--rootdir", folder, folder]
    environment = os.environ | {"CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, encoding="utf-8", check=False)
    return [line.strip(" =") for line in done.stdout.splitlines()]


def test_a_run_ends_with_one_line_for_each_thing_that_was_missing(tmp_path):
    *_, heading, browser, downloads, axe, totals = run(tmp_path, ci="")
    assert heading == "not tested on this computer"
    assert browser == f"3 skipped: {needs.BROWSER}"
    assert downloads == f"1 skipped: {needs.DOWNLOADS}"
    assert axe == f"1 run in part: {needs.AXE}"
    assert totals.startswith("1 failed, 1 passed, 4 skipped")


def test_in_ci_whatever_is_missing_is_a_failure(tmp_path):
    assert run(tmp_path, ci="true")[-1].startswith("6 failed in")


def test_every_slow_path_exists():
    assert [path for path in SLOW if not (CHECKOUT / path).exists()] == []
