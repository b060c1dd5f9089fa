"""Two habits of the source that no linter knows."""

import ast
from collections import Counter
from pathlib import Path

import transfo
from transfo.editions import EDITIONS

PACKAGE = Path(transfo.__file__).parent
TREES = {path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def test_no_class_name_has_two_meanings():
    names = Counter(node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_what_draws_asks_the_rulebook_what_it_can_do_and_not_its_name():
    asking = [
        f"{path}:{node.lineno}"
        for path, tree in TREES.items()
        if path.parts[0] in ("activities", "display", "hosting", "results", "publish")
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare)
        and any(isinstance(side, ast.Constant) and side.value in EDITIONS for side in (node.left, *node.comparators))
    ]
    assert asking == []


def test_no_sentence_hides_from_the_catalogues_inside_an_f_string():
    hidden = [
        f"{path}:{node.lineno}"
        for path, tree in TREES.items()
        for part in ast.walk(tree)
        if isinstance(part, ast.FormattedValue)
        for node in ast.walk(part)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "t" and isinstance(node.args[0], ast.Constant)
    ]
    assert hidden == []
