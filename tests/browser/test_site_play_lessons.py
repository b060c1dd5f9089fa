"""The lessons on the built site: as pages, and as notebooks in JupyterLite."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.built_site import come_alive
from tests.browser.jupyterlab import IDLE
from tests.browser.stage import settle
from tests.browser.test_site_play import OFFLINE_READY, play_to_the_end, press, visit
from transfo.course import lesson_ids
from transfo.language import LANGUAGES, translator
from transfo.publish.web.app import REST_OF_STDLIB

KERNEL_MS = 240_000
FAULT = "That did not work, because of a fault in the program ({fault})."


def step(page, name):
    return page.locator(f".tf-mount-live [data-step='{name}']").first


def own_faults(page):
    """JupyterLite asks the server about each folder that the kernel makes, and logs that it has none."""
    return [fault for fault in page.faults if "/api/contents/" not in fault]


def answer(within, value):
    if isinstance(value, int):
        return press(within, f".tf-option >> nth={value}")
    within.locator("input[name=value]").fill(value)
    return press(within, ".tf-answer-form button")


@pytest.mark.parametrize(("lesson", "lang"), list(zip(lesson_ids(), cycle(LANGUAGES))))
def test_every_lesson_page_comes_alive_with_one_worker(server, new_page, lesson, lang):
    page = new_page(service_workers="block")
    visit(page, server.page_url(lang, f"lessons/{lesson}"))
    assert not [path for path in server.requests if REST_OF_STDLIB in path]
    assert page.locator(".tf-mount-live").count() > 5
    assert len([worker for worker in page.workers if "/app/" in worker.url]) == 1
    assert translator(lang)(FAULT, fault="|").split("|")[0] not in page.inner_text("article")


def test_a_lesson_is_finished_by_clicking_and_its_answers_outlive_a_reload(site, new_page, axe):
    page = new_page(reduced_motion="reduce", service_workers="block")
    visit(page, site.page_url("pl", "lessons/assets"))
    expect(step(page, "debrief")).to_contain_text("przykładowa gra")
    step(page, "before").get_by_label("Pseudonim").fill("Żaneta")
    for value in (0, "1600 zł", 0):
        answer(step(page, "before"), value)

    table = step(page, "play")
    for control in ("[data-action=start]", "[data-values*=console]", "[data-action=financier_last_round]"):
        press(table, control)
    if table.locator("[data-escape]").count():
        press(table, "[data-escape]")
    play_to_the_end(table)
    expect(step(page, "debrief")).to_contain_text("To wasza zakończona gra.")

    step(page, "write").locator("textarea").fill("Kupno nie zmienia majątku.")
    step(page, "write").get_by_role("button", name="Zapisz odpowiedź").click()
    settle(page)
    for value in (3, "2000", 0):
        answer(step(page, "after"), value)
    axe(page)

    page.reload()
    come_alive(page)
    expect(step(page, "after").locator(".tf-lesson-tiles dd")).to_have_text(["1 / 3", "3 / 3"])
    expect(step(page, "debrief")).to_contain_text("To wasza zakończona gra.")
    with page.expect_download() as handed_in:
        press(step(page, "hand-in"), ".tf-primary")
    assert "Kupno nie zmienia majątku." in handed_in.value.path().read_text(encoding="utf-8")


def test_a_lesson_runs_in_jupyterlite_with_no_install_cell_and_keeps_its_saves(site, new_page):
    page = new_page(viewport={"width": 1366, "height": 2000})
    page.context.set_default_timeout(KERNEL_MS)
    visit(page, site.page_url("ko", "lessons/assets"))
    page.wait_for_selector(OFFLINE_READY)
    page.locator("[data-notebook]").first.click()

    def command(name):
        page.evaluate("async name => { await jupyterapp.commands.execute(name); }", name)

    def run_all():
        page.wait_for_function(f"window.jupyterapp && {IDLE}")
        command("notebook:run-all-cells")
        page.evaluate(
            """async () => {
                const notebook = jupyterapp.shell.currentWidget.content;
                await notebook.scrollToCell(notebook.widgets.find(cell => cell.model.id === "play"), "start");
            }"""
        )
        return page.locator(".tf-stage [data-step=play]")

    table = run_all()
    expect(page.get_by_role("menuitem", name="파일")).to_be_visible()
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert len(outputs) > 5
    assert [output for output in outputs if output["output_type"] == "error" or output.get("name") == "stderr"] == []
    assert not [cell for cell in cells if "pip" in cell["source"]]
    table.locator("[data-action=start]").click()
    table.locator("[data-action=roll]").wait_for()

    assert own_faults(page) == []
    page.evaluate("async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel(); }")
    page.wait_for_function(IDLE)
    page.faults.clear()  # A kernel that is ended in the middle of reading a file complains as it goes.
    command("notebook:clear-all-cell-outputs")
    run_all().locator("[data-action=roll]").wait_for()

    scopes = "ServiceWorkerContainer.prototype.getRegistrations.call(navigator.serviceWorker)"
    assert sorted(page.evaluate(f"{scopes}.then(all => all.map(one => one.scope))")) == [site.url, site.url + "lite/"]
    page.faults[:] = own_faults(page)


def test_jupyterlite_is_run_by_taps_and_has_the_whole_standard_library(site, new_page):
    page = new_page(viewport={"width": 820, "height": 1100}, has_touch=True, is_mobile=True)
    page.context.set_default_timeout(KERNEL_MS)
    page.goto(f"{site.url}lite/lab-en/index.html?path=en/play.ipynb")
    page.wait_for_function(f"window.jupyterapp && {IDLE}")
    code = "import mailbox, unittest, wave; print('found', 'ż'.encode('mac_latin2').hex())"
    page.evaluate(
        "code => jupyterapp.shell.currentWidget.model.sharedModel.insertCell(0, {cell_type: 'code', source: code})",
        code,
    )
    page.get_by_role("menuitem", name="Run", exact=True).tap()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").tap()
    page.locator(".jp-OutputArea-output", has_text="found fd").wait_for(state="attached")
    page.faults[:] = own_faults(page)
