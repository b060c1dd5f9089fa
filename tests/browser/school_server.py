"""Runs our JupyterHub configuration with two real accounts, leaving the machine as it was.

Started as root under `unshare --mount`, so the accounts live in a copy of /etc that only the hub can see.
"""

import os
import stat
import subprocess
import sys
from pathlib import Path

STUDENTS = ("ala", "minjun")
CHECKOUT = Path(__file__).resolve().parents[2]


def search_path():
    """With the place where `npm install` puts the hub's proxy."""
    return os.pathsep.join([*os.get_exec_path(), str(CHECKOUT / "node_modules" / ".bin")])


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, **options)


def let_students_reach(folders, scratch):
    """Our Python may lie under a private folder such as /root. Show only these folders through it."""
    closed = {}
    for number, folder in enumerate(folders):
        barriers = [parent for parent in folder.parents if not parent.stat().st_mode & stat.S_IXOTH]
        if barriers:
            (aside := scratch / f"aside-{number}").mkdir()
            run("mount", "--bind", folder, aside)
            closed.setdefault(barriers[-1], []).append((aside, folder))
    for barrier, hidden in closed.items():
        run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", barrier)
        for aside, folder in hidden:
            folder.mkdir(parents=True, exist_ok=True)
            run("mount", "--bind", aside, folder)


def main(scratch, password, *hub_options):
    scratch = Path(scratch)
    run("cp", "-a", "/etc", scratch / "etc")
    run("mount", "--bind", scratch / "etc", "/etc")
    run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", scratch / "homes")
    let_students_reach([Path(sys.base_prefix), Path(sys.prefix), CHECKOUT], scratch)
    Path("/etc/jupyter").mkdir(exist_ok=True)
    Path("/etc/jupyter/jupyter_server_config.json").write_text('{"LabApp": {"expose_app_in_browser": true}}', "utf-8")
    run("groupadd", "transfo")
    for student in STUDENTS:
        run(
            "useradd", "--no-log-init", "--create-home", "--base-dir", scratch / "homes", "--groups", "transfo", student
        )
        run("chpasswd", input=f"{student}:{password}".encode())
    os.chdir(scratch)
    os.environ["PATH"] = search_path()
    configuration = CHECKOUT / "site" / "assets" / "jupyterhub_config.py"
    os.execv(sys.executable, [sys.executable, "-m", "jupyterhub", "-f", str(configuration), *hub_options])


if __name__ == "__main__":
    main(*sys.argv[1:])
