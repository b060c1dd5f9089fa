"""The labs where students meet them: in JupyterLab, in JupyterLite and on the site."""

from playwright.sync_api import expect

from tests.browser.jupyterlab import LabPage
from tests.browser.test_site_lite import KERNEL_MS, own_faults
from tests.results import classmates
from transfo.course import lesson_ids
from transfo.labs import lab_ids, load_lab
from transfo.labs.progress import read_progress
from transfo.language import LANGUAGES
from transfo.session import write_session
from transfo.storage import write_atomically

RUN_MS = 90_000


def test_a_beginner_errs_mends_it_and_hands_in_a_lab_on_their_own_game(lab, page):
    game = write_session(classmates.game(["민준", "Żaneta"]))
    write_atomically(lab.folder / "pl" / "transfo-saves" / "lesson-assets-game.json", game)
    lab.open("ko/labs/01-money.ipynb")
    lab.type_in("paid_by", "...", '"payee"')
    lab.type_in("rent_balance", "...", "return (")
    lab.run_all()
    hand_in = page.locator(".tf-root[data-view]")
    expect(hand_in).to_contain_text("6개 중 0개", timeout=RUN_MS)
    expect(page.locator(".tf-lab-wrong")).to_contain_text(["이것은 받은 돈이에요", "괄호를 닫지 않았어요"])
    expect(page.locator(".jp-OutputArea-output", has_text="참가자: 민준, Żaneta")).to_have_count(1)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(1)
    expect(page.locator("[data-mime-type$='jupyter.stderr']")).to_have_count(0)  # As a missing letter would give.

    lab.type_in("paid_by", '"payee"', '"payer"')
    lab.command("notebook:run-cell")
    expect(hand_in).to_contain_text("6개 중 1개", timeout=RUN_MS)
    hand_in.locator("[name=name]").fill("민준")
    with page.expect_download() as download:
        hand_in.locator("button[data-action=hand-in]").click()
    progress = read_progress(download.value.path().read_bytes())
    assert (progress.name, progress.tasks["paid_by"].solved, progress.tasks["paid_by"].misses) == ("민준", True, 1)


def test_a_lab_without_pandas_runs_in_jupyterlite_and_another_says_where_to_go(site, page):
    page.context.set_default_timeout(KERNEL_MS)
    page.goto(site.page_url("pl", "labs/loans"))
    page.locator("a[data-notebook][href]").click()
    lite = LabPage(page, None)
    lite.wait_until_idle("03-loans.ipynb")
    lite.type_in("grow", "...", "(1 + rate) ** years")
    for code in ("True", "years += 1"):
        lite.type_in("years_to_save", "...", code)
    lite.type_in("hand-in", "lab.hand_in()", 'display(lab.hand_in())\ntransfo.lab("money", lang="pl")')
    lite.run_all()
    expect(page.locator(".jp-OutputArea-output", has_text="biblioteka pandas")).to_have_count(1, timeout=KERNEL_MS)
    expect(page.locator(".tf-lab-wrong")).to_contain_text("Ta pętla chyba nigdy się nie skończy")
    expect(page.locator(".jp-OutputArea-output", has_text="Oszczędności przez 30 lat")).to_have_count(1)
    expect(page.locator(".tf-root[data-view]")).to_contain_text("Rozwiązane zadania: 1 z 6")
    page.faults[:] = own_faults(page)


def test_each_labs_page_has_its_pictures_and_each_lesson_leads_to_one(site):
    for lang in LANGUAGES:
        home = site.folder / site.page_url(lang, "labs").removeprefix(site.url)
        for lab in (load_lab(lab_id, lang) for lab_id in lab_ids()):
            html = (home / lab.id / "index.html").read_text(encoding="utf-8")
            assert html.count('src="../plots/') + html.count('class="lab-output"') >= 6
            assert ("data-notebook" in html) != lab.needs_pandas
        for lesson_id in lesson_ids():
            assert 'href="../../labs/' in (home.parent / "lessons" / lesson_id / "index.html").read_text("utf-8")


def test_a_labs_page_fits_a_phone(site, new_page, axe):
    page = new_page(viewport={"width": 390, "height": 780}, service_workers="block")
    for path in ("labs/money", "labs/bot"):
        page.goto(site.page_url("ko", path))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        axe(page)
