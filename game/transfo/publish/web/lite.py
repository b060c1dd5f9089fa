"""JupyterLite with our lessons, and a lock file from which the kernel loads our package with no install cell."""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath
from typing import Any

import transfo
from transfo.language import LANGUAGES, Message, UserError
from transfo.publish.web.app import SCRIPTS, App
from transfo.publish.web.archives import Files, files_in, under, unzipped, write_files, zipped
from transfo.publish.web.pinned import wheels
from transfo.storage import data_path

_KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
_LOCALE_PLUGIN = "@jupyterlab/translation-extension:plugin"
_KERNEL_WHEEL = re.compile(r"extensions/.*/pypi/(?:piplite|ipykernel|pyodide_kernel|widgetsnbextension-4).*\.whl")
_EXTENSIONS = ("jupyterlite_pyodide_kernel", "jupyterlab_widgets", "anywidget")
# JupyterLab draws only the cells near the screen by default, which would stop a game that is scrolled past.
_LAB_SETTINGS = {"@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"}}


def lite_files(app: App) -> Files:
    """By path inside the site's `lite/` folder."""
    lessons = lesson_files()
    files = _run_builder(lessons)
    repairs = b"".join(files_in(SCRIPTS / "lite").values())
    head = b'<head><link rel="icon" href="../lab/favicon.ico"><script>' + repairs + b"</script>"
    files |= {name: files[name].replace(b"<head>", head, 1) for name in files if name.endswith("/index.html")}
    packages = {path.name: path.read_bytes() for path in wheels("kernel", "import").values()}
    packages |= {PurePosixPath(name).name: files[name] for name in files if _KERNEL_WHEEL.fullmatch(name)}
    packages[f"transfo-{transfo.__version__}-{PurePosixPath(app.folder).name}.zip"] = zipped(app.bundle)
    lock = _lock(packages, app.pyodide_info)
    files |= under("packages", packages | {"pyodide-lock.json": _json(lock)})
    files["kernel.js"] = f'export {{ loadPyodide }} from "../{app.folder}/lite-kernel.js";\n'.encode()
    preloaded = {"packages": sorted(lock["packages"])}
    kernel = {"pyodideUrl": "./kernel.js", "disablePyPIFallback": True, "loadPyodideOptions": preloaded}
    files["jupyter-lite.json"] = _configured(
        files["jupyter-lite.json"],
        exposeAppInBrowser=True,
        litePluginSettings={_KERNEL_PLUGIN: kernel},
        settingsOverrides=_LAB_SETTINGS,
    )
    # The browser asks for a picture beside the page before JupyterLab has looked it up.
    files |= {name: content for name, content in lessons.items() if name.startswith("pictures/")}
    return files | _one_lab_a_language(files)


def lesson_files() -> Files:
    """The notebooks and their pictures."""
    files = files_in(data_path("lessons"))
    return {name: files[name] for name in files if not name.startswith("source/") and "transfo-saves/" not in name}


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode()


def _run_builder(lessons: Files) -> Files:
    """`jupyter lite build`, from pinned wheels in a scratch folder, so that nothing is installed beside JupyterLab."""
    pinned = wheels("extension", "kernel")
    settings = {
        "federated_extensions": [str(pinned[name].resolve()) for name in _EXTENSIONS],
        "ignore_sys_prefix": ["federated_extensions"],
        "no_sourcemaps": True,
        "disable_addons": ["mimetypes"],  # It makes SVG a text format, and then Polish or Korean in a picture fails.
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        work = Path(scratch)
        for wheel in wheels("builder").values():
            write_files(work / "tools", unzipped(wheel))
        write_files(work, under("files", lessons) | {"jupyter_lite_config.json": _json({"LiteBuildConfig": settings})})
        # The teacher's own Jupyter settings are not the site's.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("JUPYTER")}
        own = {"PYTHONPATH": str(work / "tools"), "PYTHONUTF8": "1", "JUPYTER_CONFIG_DIR": scratch}
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        run = subprocess.run(command, cwd=work, env=inherited | own, capture_output=True, check=False)
        if run.returncode:
            said = run.stderr.decode(errors="replace").strip()
            raise UserError(Message("JupyterLite could not be built: {cause}", cause=said.rpartition("\n")[2]))
        return files_in(work / "_output")


def _lock(packages: Files, pyodide_info: dict[str, str]) -> dict[str, Any]:
    """All of it is loaded as the kernel starts, so no package needs to name its dependencies."""
    entries = {}
    for file_name, content in packages.items():
        project, version = file_name.split("-")[:2]
        name = project.replace("_", "-")
        entries[name] = {
            "name": name,
            "version": version,
            "file_name": file_name,
            "sha256": hashlib.sha256(content).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
    return {"info": pyodide_info, "packages": entries}


def _configured(file: bytes, **settings: object) -> bytes:
    configuration = json.loads(file)
    configuration["jupyter-config-data"] |= settings
    return _json(configuration)


def _one_lab_a_language(files: Files) -> Files:
    """`lab-<lang>/` is the `lab/` page with that language's menus, where there is a language pack for it."""
    locales = json.loads(files["api/translations/all.json"])["data"]
    lab = {name.removeprefix("lab/"): content for name, content in files.items() if name.startswith("lab/")}
    made: Files = {}
    for lang in LANGUAGES:
        locale = next((locale for locale in locales if locale.split("_")[0] == lang), "en")
        overrides = {_LOCALE_PLUGIN: {"locale": locale}}
        configuration = _configured(lab["jupyter-lite.json"], appUrl=f"/lab-{lang}", settingsOverrides=overrides)
        made |= under(f"lab-{lang}", lab | {"jupyter-lite.json": configuration})
    return made
