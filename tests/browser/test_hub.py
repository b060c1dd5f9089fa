import json

import nbformat
import pytest
from playwright.sync_api import expect

from tests import needs
from tests.browser.hub import Hub, what_is_missing


@pytest.fixture
def hub():
    if missing := what_is_missing():
        needs.lacking(needs.HUB, f"Missing: {missing}")
    with Hub() as running:
        yield running


def add_notebook(lab, name, code):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    lab.page.evaluate(
        "([name, content]) => jupyterapp.serviceManager.contents.save(name, {type: 'notebook', content})",
        [name, json.loads(json.dumps(notebook))],
    )


def test_two_students_of_a_hub_each_get_the_lessons_and_cannot_see_each_others_work(hub, new_page):
    ala = hub.sign_in(new_page(), "ala")
    ala.wait_until_idle("welcome.ipynb")
    add_notebook(ala, "secret.ipynb", "'my own work'")
    ala.open("pl/play.ipynb")
    ala.run_all()
    expect(ala.page.locator(".tf-root[data-view]").first).to_be_visible()
    ala.open("ko/labs/01-money.ipynb")
    ala.type_in("paid_by", "...", '"payer"')
    ala.run_all()
    expect(ala.page.locator(".tf-lab-right:visible")).to_contain_text("과제 1", timeout=60_000)
    expect(ala.page.locator(".jp-RenderedImage img")).to_be_visible(timeout=60_000)

    minjun = hub.sign_in(new_page(), "minjun")
    minjun.wait_until_idle("welcome.ipynb")
    listing = minjun.page.evaluate("jupyterapp.serviceManager.contents.get('')")
    names = {entry["name"] for entry in listing["content"]}
    assert {"en", "pl", "ko"} <= names
    assert "secret.ipynb" not in names

    add_notebook(minjun, "peek.ipynb", f"open({str(hub.homes / 'ala/transfo/secret.ipynb')!r}).read()")
    minjun.open("peek.ipynb")
    minjun.run_all()
    expect(minjun.page.locator(".jp-OutputArea-output:visible")).to_contain_text("PermissionError")
    assert minjun.page.goto(f"{ala.origin}/lab/tree/secret.ipynb").status == 403
    for lab in (ala, minjun):
        lab.page.goto("about:blank")
        lab.page.faults.clear()  # JupyterLab logs errors of its own.
