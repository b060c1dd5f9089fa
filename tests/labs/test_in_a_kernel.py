"""nbval runs each lab blank and solved, in one kernel a language: starting 36 would take longer than the labs do."""

import subprocess
import sys

import nbformat

from transfo.labs import lab_ids, load_lab
from transfo.language import LANGUAGES
from transfo.publish.labs.notebook import lab_notebook, notebook_path
from transfo.storage import data_path

# A lab's cells raise nothing, so each is made to: at feedback in another mood, and at a letter missing from a plot.
STRICT = """
%reset -f
import warnings
import transfo.lab_notebook

def tell(self, feedback):
    assert feedback.mood == "{mood}", feedback

transfo.lab_notebook.OpenLab._tell = tell
warnings.filterwarnings("error", "Glyph")
"""


def code_of(notebook, mood):
    cells = nbformat.reads(notebook, as_version=4).cells
    return [STRICT.format(mood=mood), *(cell.source for cell in cells if cell.cell_type == "code")]


def test_nbval_runs_every_lab_blank_and_solved_in_every_language(tmp_path):
    runs = []
    for lang in LANGUAGES:
        cells = []
        for lab in (load_lab(lab_id, lang) for lab_id in lab_ids()):
            blank = (data_path("lessons") / lang / notebook_path(lab)).read_text(encoding="utf-8")
            cells += code_of(blank, "waiting") + code_of(lab_notebook(lab, solved=True), "right")
        (folder := tmp_path / lang / "labs").mkdir(parents=True)
        nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))), folder / "a.ipynb")
        command = [sys.executable, "-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env", "a.ipynb"]
        runs.append((len(cells), subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")))
    for count, said in [(count, run.communicate()[0]) for count, run in runs]:
        assert f"\n{count} passed" in said, said
