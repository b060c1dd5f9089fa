"""A real JupyterHub on loopback, and signing in to it."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from tests.browser import school_server
from tests.browser.jupyterlab import LabPage


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def what_is_missing():
    """The first thing that this computer lacks to run the hub, if any."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return "root on Linux"
    if not find_spec("jupyterhub"):
        return "jupyterhub"
    for program in ("node", "configurable-http-proxy", "unshare", "mount", "cp", "groupadd", "useradd", "chpasswd"):
        if not shutil.which(program, path=school_server.search_path()):
            return program
    # Root in an ordinary container may not do this.
    if subprocess.run(["unshare", "--mount", sys.executable, "-c", ""], capture_output=True, check=False).returncode:
        return "permission for `unshare --mount`"
    return None


class Hub:
    def __enter__(self):
        # Not pytest's own folder, which the students' accounts could not enter.
        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name)
        scratch.chmod(0o755)
        self.homes = scratch / "homes"
        self.homes.mkdir()
        self._password = secrets.token_hex(12)
        port = free_port()
        self.origin = f"http://127.0.0.1:{port}"
        options = [
            f"--JupyterHub.bind_url={self.origin}",
            f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        ]
        log = scratch / "hub.log"
        with log.open("wb") as output:
            command = ["unshare", "--mount", sys.executable, school_server.__file__, scratch, self._password, *options]
            self.process = subprocess.Popen(command, stdout=output, stderr=output)
        deadline = time.monotonic() + 120
        while b"JupyterHub is now running" not in log.read_bytes():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.terminate()
                raise RuntimeError(log.read_text(encoding="utf-8"))
            time.sleep(0.2)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)
        self._scratch.cleanup()

    def sign_in(self, page, student):
        page.goto(self.origin)
        page.fill("[name=username]", student)
        page.fill("[name=password]", self._password)
        page.click("#login_submit")
        page.wait_for_url(f"**/user/{student}/lab/**")
        return LabPage(page, f"{self.origin}/user/{student}")
