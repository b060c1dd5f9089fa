"""The built site on a file server that knows nothing about it: no compression, and no type for `.mjs` or `.wasm`."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from transfo.language.conventions import SOURCE_LANGUAGE
from transfo.publish.web.app import REST_OF_STDLIB
from transfo.publish.web.offline import write_service_worker

SUB_PATH = "/school/transfo/"
_NEWER_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *arguments):
        self.site = site
        self.extensions_map = site.types
        super().__init__(*arguments)

    def do_GET(self):
        self.site.requests.append(self.path)
        if not self.site.drops(self.path):
            super().do_GET()

    def translate_path(self, path):
        prefix = next((prefix for prefix in self.site.folders if path.startswith(prefix)), None)
        if prefix is None:
            return ""
        self.directory = str(self.site.folders[prefix])
        return super().translate_path(path.removeprefix(prefix[:-1]))

    def send_error(self, code, *details):
        page = (self.site.folder / "404.html").read_bytes() if (self.site.folder / "404.html").exists() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(page)

    def log_message(self, *_):
        pass


class Site:
    """Serves `folder` at `url`. `drops(path)` says which requests get no answer, and `folders` may be added to."""

    def __init__(self, folder: Path, knows_types=False):
        self.types = {".js": "text/javascript"} | (
            _NEWER_TYPES if knows_types else dict.fromkeys(_NEWER_TYPES, "text/plain")
        )
        self.folder = folder
        self.folders = {SUB_PATH: folder}
        self.requests = []
        self.drops = lambda path: False

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # A page that closes leaves its downloads hanging.
        self._server.socket.listen(128)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def page_url(self, lang, page=""):
        """`page` is the source's path without `.md`, such as "lessons/assets"."""
        return self.url + "".join(f"{part}/" for part in (lang != SOURCE_LANGUAGE and lang, page) if part)


def play_files(site):
    """What a first visit to a page with an activity fetches besides the page and its theme, by path in the site."""
    paths = [path for path in (*site.glob("app/*/*"), *site.glob("runtime/*/*")) if path.name != REST_OF_STDLIB]
    return sorted(path.relative_to(site).as_posix() for path in paths if path.suffix in (".js", ".bin"))


def next_release(site: Path, folder: Path, name: str = "next") -> Path:
    """A copy of the site whose code is in `app/<name>`, and whose pages' titles begin with "Next"."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("lite", "files"))
    (old_app,) = folder.glob("app/*")
    old_app.rename(folder / "app" / name)
    for path in folder.glob("**/*.html"):
        html = path.read_text(encoding="utf-8").replace(f"app/{old_app.name}", f"app/{name}")
        path.write_text(html.replace("<title>", "<title>Next "), encoding="utf-8")
    write_service_worker(folder)
    return folder


def come_alive(page):
    """Waits until Python has drawn every activity on the page."""
    page.wait_for_function(
        "document.querySelector('.tf-mount') && !document.querySelector('[data-state=loading], [data-state=starting]')",
        polling=50,
        timeout=180_000,
    )
    stopped = page.locator(".tf-mount:not([data-state=live]) .tf-mount-status").all_text_contents()
    assert stopped == []
