"""Running a student's cell in the student's own kernel, so that a slip in it is ours to explain."""

import ast
import linecache
from collections.abc import Iterator
from itertools import count, repeat
from typing import Any

Namespace = dict[str, Any]

CELL_PREFIX = "<lab cell "
MOST_TURNS = 300_000  # of one `while` loop
_cell_numbers = count(1)


class EndlessLoop(RuntimeError):
    pass


def run_cell(code: str, namespace: Namespace) -> object:
    """Returns the value of its last line, as a notebook would show it."""
    name = f"{CELL_PREFIX}{next(_cell_numbers)}>"
    linecache.cache[name] = len(code), None, code.splitlines(keepends=True), name
    tree = ast.fix_missing_locations(_BoundLoops().visit(ast.parse(code, name)))
    namespace["__lab_turns__"] = _turns
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        exec(compile(tree, name, "exec"), namespace)
        return None
    exec(compile(ast.Module(tree.body[:-1], []), name, "exec"), namespace)
    return eval(compile(ast.Expression(last.value), name, "eval"), namespace)


def has_blank(code: str) -> bool:
    """Whether `...` still stands for something. Code that does not parse has a worse fault to tell of."""
    try:
        return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError):
        return False


def _turns() -> Iterator[bool]:
    yield from repeat(True, MOST_TURNS)
    raise EndlessLoop


class _BoundLoops(ast.NodeTransformer):
    """Counts the turns of each `while` loop. A browser's kernel has no threads or signals to stop one with."""

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        counter = f"__lab_loop_{loop.lineno}__"
        start, turn = ast.parse(f"{counter} = __lab_turns__()\n{counter}.__next__()").body
        assert isinstance(turn, ast.Expr)
        for node in (*ast.walk(start), *ast.walk(turn)):
            ast.copy_location(node, loop.test)
        loop.test = ast.BoolOp(ast.And(), [turn.value, loop.test])
        return [start, loop]
