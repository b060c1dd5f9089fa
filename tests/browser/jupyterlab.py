"""Driving real JupyterLab, started the way a teacher starts it."""

import json
import os
import re
import subprocess
import sys
import urllib.request

import nbformat

IDLE = "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"


class LabPage:
    def __init__(self, page, origin):
        self.page, self.origin, self.token = page, origin, ""

    def open(self, name):
        """Opens the notebook at this path in the lessons' folder, and waits for its kernel."""
        self.page.goto(f"{self.origin}/lab/tree/{name}" + (self.token and f"?token={self.token}"))
        self.wait_until_idle(name)

    def wait_until_idle(self, name=""):
        self.page.wait_for_function(
            f"name => window.jupyterapp?.shell.currentWidget?.context?.path.endsWith(name) && {IDLE}", arg=name
        )

    def command(self, name):
        self.page.evaluate("async name => { await jupyterapp.commands.execute(name); }", name)

    def run_all(self):
        self.command("notebook:run-all-cells")

    def type_in(self, cell_id, old, new):
        """Changes the code of a cell, and selects it."""
        self.page.evaluate(
            """([id, old, typed]) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = notebook.widgets.findIndex((cell) => cell.model.id === id);
                const code = notebook.activeCell.model.sharedModel;
                code.setSource(code.getSource().replace(old, typed));
            }""",
            [cell_id, old, new],
        )

    def restart_kernel(self):
        self.page.evaluate("async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel(); }")
        self.wait_until_idle()


class Lab(LabPage):
    def __init__(self, page, scratch, python=sys.executable):
        super().__init__(page, None)
        self.folder = scratch / "Moje lekcje 수업"
        self._python = python
        self._scratch = scratch

    def __enter__(self):
        config = self._scratch / "config"
        config.mkdir(exist_ok=True)
        settings = json.dumps({"LabApp": {"expose_app_in_browser": True}})
        (config / "jupyter_lab_config.json").write_text(settings, encoding="utf-8")
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(config),
            "JUPYTER_RUNTIME_DIR": str(self._scratch / "run"),
        }
        command = [self._python, "-m", "transfo", "start", str(self.folder), "--no-browser"]
        self.server = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=environment, cwd=self._scratch
        )
        for line in self.server.stdout:
            if address := re.search(r"(http://127\.0\.0\.1:\d+)/\S*token=(\w+)", line):
                self.link, self.origin, self.token = address[0], address[1], address[2]
                return self
        raise RuntimeError("`transfo start` ended without giving an address")

    def __exit__(self, *_):
        self.page.goto("about:blank")
        urllib.request.urlopen(f"{self.origin}/api/shutdown?token={self.token}", data=b"").close()
        try:
            self.server.communicate(timeout=10)
        except subprocess.TimeoutExpired:  # Jupyter can hang when it is stopped while a kernel starts.
            self.server.terminate()
            self.server.communicate(timeout=60)

    def write(self, name, *cells):
        """Adds a notebook of these code cells."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
