"""nbval runs the solved labs. The blank ones lie in `lessons/`, where it finds them by itself."""

import subprocess
import sys

import nbformat

from transfo.labs import lab_ids, load_lab
from transfo.language import LANGUAGES
from transfo.publish.labs.notebook import lab_notebook

# A lab's cells raise nothing, so each is made to: at any feedback but praise, and at a letter missing from a plot.
STRICT = """
%reset -f
import warnings
import transfo.lab_notebook

def tell(self, feedback):
    assert feedback.mood == "right", feedback

transfo.lab_notebook.OpenLab._tell = tell
warnings.filterwarnings("error", "Glyph")
"""


def test_nbval_runs_every_solved_lab_in_every_language(tmp_path):
    runs = []
    for lang in LANGUAGES:  # One kernel a language, since starting eighteen would take longer than the labs do.
        cells = []
        for lab_id in lab_ids():
            solved = nbformat.reads(lab_notebook(load_lab(lab_id, lang), solved=True), as_version=4)
            cells += [STRICT, *(cell.source for cell in solved.cells if cell.cell_type == "code")]
        (folder := tmp_path / lang / "labs").mkdir(parents=True)
        nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))), folder / "a.ipynb")
        command = [sys.executable, "-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env", "a.ipynb"]
        runs.append((len(cells), subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")))
    for count, said in [(count, run.communicate()[0]) for count, run in runs]:
        assert f"\n{count} passed" in said, said
