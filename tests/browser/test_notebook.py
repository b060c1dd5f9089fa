"""The widget in real JupyterLab: nothing is lost, and nothing is mixed."""

import urllib.error
import urllib.request

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.stage import settle
from transfo.course import load_lesson

TABLE = "transfo.play('transfo', ['Ala', 'Bartek'], seed=1, lang='pl')"


def tables(page):
    return page.locator(".tf-root[data-view]:visible")


def press(table, selector):
    table.locator(selector).first.click()
    settle(table.page)


def test_a_game_outlives_a_rerun_a_reload_and_a_restart_and_tables_do_not_mix(lab):
    page = lab.page
    lab.write("a.ipynb", "import transfo", TABLE, TABLE)
    lab.open("a.ipynb")
    lab.run_all()
    expect(tables(page)).to_have_count(2)
    first, second = tables(page).nth(0), tables(page).nth(1)
    press(first, "[data-action=start]")
    first.locator("[data-action=roll]").press("Enter")
    settle(page)
    press(first, "[data-action=decline]")
    auction = first.locator(".tf-step").inner_text()
    assert "licytacj" in auction.lower()

    def same_decision():
        expect(first.locator(".tf-step")).to_have_text(auction, use_inner_text=True)
        expect(second.locator("[data-action=start]")).to_be_visible()
        expect(page.locator(".tf-offline, .tf-orphaned:visible")).to_have_count(0)

    lab.run_all()
    same_decision()

    lab.command("docmanager:save")
    page.reload()
    lab.wait_until_idle("a.ipynb")
    same_decision()

    lab.restart_kernel()
    for table in (first, second):  # The second has no clock, whose tick would find out.
        expect(table.get_by_role("alert")).to_contain_text("Python nie odpowiada")
    lab.run_all()
    same_decision()

    saved = nbformat.read(lab.folder / "a.ipynb", as_version=4)
    fallback = saved.cells[1].outputs[0].data["text/html"]
    assert "<svg" in fallback
    assert "To tylko obrazek" in fallback

    # A copy has the same cell ids, and still gets tables of its own.
    (lab.folder / "b.ipynb").write_bytes((lab.folder / "a.ipynb").read_bytes())
    lab.command("docmanager:save")
    lab.open("b.ipynb")
    expect(page.get_by_text("Uruchom tę komórkę ponownie").locator("visible=true")).to_have_count(2)
    expect(page.get_by_text("model not found").locator("visible=true")).to_have_count(0)
    lab.run_all()
    expect(page.locator(".tf-root[data-view]:visible [data-action=start]")).to_have_count(2)


@pytest.fixture
def polish_computer(monkeypatch):
    monkeypatch.setenv("TRANSFO_LANG", "pl")


def test_jupyter_opens_on_the_welcome_page_and_lets_in_only_this_machine_with_its_token(polish_computer, lab):
    lab.page.goto(lab.link)
    expect(lab.page.locator("#jp-MainMenu")).to_contain_text("Plik")
    for language in ("Polski", "한국어", "English"):
        expect(lab.page.locator(".jp-Notebook")).to_contain_text(language)
    lab.wait_until_idle("welcome.ipynb")
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{lab.origin}/api/contents")
    processes = psutil.Process(lab.server.pid).children(recursive=True)
    listening = {c.laddr.ip for p in processes for c in p.net_connections() if c.status == psutil.CONN_LISTEN}
    assert listening == {"127.0.0.1"}


def test_enter_and_ctrl_s_work_in_a_widgets_fields(lab):
    page = lab.page
    lab.write("a.ipynb", "import transfo", "transfo.lesson('assets', 'write')", "transfo.lesson('assets', 'practice')")
    lab.open("a.ipynb")
    lab.run_all()
    writing, exercises = tables(page).nth(0), tables(page).nth(1)
    exercises.locator("[name=value]").first.fill("1")
    page.keyboard.press("Enter")
    expect(exercises).to_contain_text("is not right")
    writing.locator("textarea").click()
    page.keyboard.type("one\ntwo")
    expect(writing.locator("textarea")).to_have_value("one\ntwo")
    is_saved = "!jupyterapp.shell.currentWidget.context.model.dirty"
    assert not page.evaluate(is_saved)
    page.keyboard.press("ControlOrMeta+s")
    page.wait_for_function(is_saved, timeout=10_000)
    page.keyboard.type(" a b")  # Letters are still no shortcuts.
    expect(writing.locator("textarea")).to_have_value("one\ntwo a b")


def test_a_python_part_s_slider_labels_are_whole_on_a_laptop_and_a_phone(lab):
    lesson = load_lesson("transition", "pl")
    lab.write("sliders.ipynb", lesson.step("python").code)
    lab.open("sliders.ipynb")
    lab.run_all()
    labels = lab.page.locator(".widget-slider .widget-label")
    expect(labels).to_have_text(["Budżet (% funduszu)", "Miejsca pracy z 1% funduszu"])
    lab.command("application:toggle-left-area")
    for width in (1280, 390):
        lab.page.set_viewport_size({"width": width, "height": 900})
        lab.page.wait_for_function("width => document.querySelector('.widget-slider').offsetWidth < width", arg=width)
        assert labels.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
        assert all(track.bounding_box()["width"] > 100 for track in lab.page.locator(".slider-container").all())
