"""The play page: what it downloads, how soon it is ready beside an earlier release, and how fast it answers a click.

python benchmarks/play_page.py [BUILT_SITE [BUILT_EARLIER_SITE]]
"""

import gzip
import io
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.built_site import SUB_PATH, Site, come_alive
from transfo.publish.chromium import launch
from transfo.publish.site import build_site

STARTS = 5
CLICKS = 150
LANG = "pl"
EARLIER = "af46dd5"
PAGES = ("play", "lessons/assets")
LAPTOP = "teacher.test"  # Plain HTTP, as in a class: there is no service worker.

NOTE_WHEN_LIVE = """new MutationObserver(() => {
  const waiting = document.querySelector(".tf-mount:not([data-state=live])");
  if (!waiting && document.querySelector(".tf-mount-live [data-action]")) window.readyAt ??= performance.now();
}).observe(document, {subtree: true, childList: true});"""
# From the click until the new view is in the page and laid out.
TIME_A_CLICK = """async (root) => {
  const control = root.querySelector(".tf-option, .tf-step :is([data-action=show_key], [data-action=judge])")
    ?? root.querySelector(".tf-step .tf-primary");
  if (!control) return null;
  const answered = new Promise((done) => new MutationObserver(done).observe(root, {attributeFilter: ["data-view"]}));
  const began = performance.now();
  control.click();
  if (!("busy" in root.dataset)) return 0;
  await answered;
  root.getBoundingClientRect();
  return performance.now() - began;
}"""


def compressed_megabytes(site: Site) -> float:
    """What was asked for so far, each file once, as a server that compresses would send it."""
    names = {path.split("?")[0].removeprefix(SUB_PATH) for path in site.requests if path.startswith(SUB_PATH)}
    files = [(site.folder / name / "index.html" if name.endswith("/") else site.folder / name) for name in names]
    contents = [path.read_bytes() for path in files if path.is_file()]
    return sum(min(len(content), len(gzip.compress(content))) for content in contents) / 1e6


def build_earlier(scratch: Path) -> Path:
    """That release's site, built by its own code from the repository's history."""
    source = scratch / "source"
    archive = ["git", "archive", "--format=zip", EARLIER]
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive, cwd=Path(__file__).parents[1]))).extractall(source)
    build = [sys.executable, "-m", "transfo", "site", "build", "--out", str(scratch / "earlier")]
    subprocess.check_output(build, cwd=source, env=os.environ | {"PYTHONPATH": str(source / "game")})
    return scratch / "earlier"


def processor_seconds() -> dict[int, float]:
    """Of each process of the browser. Unlike the clock, it hardly depends on what else the computer is doing."""
    processes = psutil.process_iter(["cpu_times"])
    own = {child.pid for child in psutil.Process().children(recursive=True)}
    return {one.pid: sum(one.info["cpu_times"][:2]) for one in processes if one.pid in own and one.info["cpu_times"]}


def two_visits(browser, url: str) -> list[float]:
    """Seconds until every activity is live, by the clock and of the processor: at a first visit, then in a new tab."""
    seconds = []
    with browser.new_context() as context:
        context.add_init_script(NOTE_WHEN_LIVE)
        for _ in range(2):
            with context.new_page() as page:
                before = processor_seconds()
                page.goto(url.replace("127.0.0.1", LAPTOP))
                ready = page.wait_for_function("window.readyAt", polling=100, timeout=180_000).json_value()
                seconds += [ready / 1000, sum(now - before.get(pid, 0) for pid, now in processor_seconds().items())]
                page.wait_for_timeout(1500)
    return seconds


def first_visit(browser, site: Site) -> tuple[float, float, list[float]]:
    """Megabytes to play, megabytes with the offline copy, and each click's milliseconds."""
    with browser.new_context() as context:
        page = context.new_page()
        site.drops = lambda path: path.endswith("sw.js")
        page.goto(site.page_url(LANG, "play"))
        come_alive(page)
        to_play = compressed_megabytes(site)
        site.drops = lambda path: False
        page.reload()
        page.wait_for_selector("html[data-offline=ready]", timeout=180_000)
        page.click("[data-action=start]")
        page.wait_for_selector(".tf-step")
        clicks = []
        while (
            len(clicks) < CLICKS
            and (took := page.locator(".tf-mount-live .tf-root").evaluate(TIME_A_CLICK)) is not None
        ):
            clicks.append(took)
            page.wait_for_timeout(50)
        return to_play, compressed_megabytes(site), [took for took in clicks if took]


def main(built: Path | None = None, earlier: Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = built or Path(scratch, "site")
        if not built:
            build_site(folder)
        with (
            Site(folder, knows_types=True) as site,
            Site(earlier or build_earlier(Path(scratch)), knows_types=True) as old,
            launch(playwright, f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1") as browser,
        ):
            print(f"Play page in Chromium {browser.version} on {platform.machine()}, over loopback")
            to_play, with_copy, clicks = first_visit(browser, site)
            print(f"download, compressed  {to_play:.2f} MB (at most 6); {with_copy:.2f} MB with the offline copy")
            median, slow = statistics.median(clicks), statistics.quantiles(clicks, n=20)[-1]
            print(f"click                 {median:.0f} ms median (under 50), {slow:.0f} ms at 95%, of {len(clicks)}")
            for path in PAGES:
                runs = [[two_visits(browser, one.page_url(LANG, path)) for one in (site, old)] for _ in range(STARTS)]
                now, then = ([*map(statistics.median, zip(*its, strict=True))] for its in zip(*runs, strict=True))
                for at, visit, target in ((0, "first", 1), (2, "second", 0.6)):
                    clock, work = now[at] / then[at], now[at + 1] / then[at + 1]
                    print(
                        f"{path}, {visit} visit: {now[at]:.2f} s; {EARLIER} {then[at]:.2f} s: "
                        f"{clock:.2f}× (at most {target}); processor time {work:.2f}×"
                    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
