"""Judging what a student has defined by what it does, and naming the likely mistake."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from transfo.labs.comparing import Plain, in_short, is_table, plain, same
from transfo.labs.running import Namespace
from transfo.labs.slips import Slip, explain, line_of
from transfo.labs.source import Lab, Task
from transfo.labs.topics import example, judge_of
from transfo.language import Message

_NO_RETURN = Message("Your function gives nothing back. End it with return: print only shows a value.")
_OTHER_KIND = Message("Your function gives back another kind of thing than the task asks for.")
_BY_FACTOR = {
    100: Message("The result is 100 times too large. Give a fraction, such as 0.25, and not a percentage."),
    0.01: Message("The result is 100 times too small. Here a percentage is wanted, such as 25."),
    -1: Message("The size is right, but the sign is not. Which is taken away from which?"),
}


class Shortfall(NamedTuple):
    """Why an answer is not right yet."""

    advice: Message | str
    call: str = ""  # One on which it goes wrong,
    gave: Message | str = ""  # with what it gave
    wanted: Message | str = ""  # and what it should.
    slip: Slip | None = None


def check(lab: Lab, task_id: str, namespace: Namespace) -> Shortfall | None:
    """None if what the namespace holds under the task's name is right."""
    answer = namespace.get(task_id)
    if not callable(answer):
        return Shortfall(Message("The cell must define {name}. Keep its def or class line as it was.", name=task_id))
    with redirect_stdout(io.StringIO()):  # A `print` in the function would run at every trial.
        if lab.tasks[task_id].cases:
            return _compare(lab, task_id, answer, namespace)
        return _judge(lab, task_id, answer, namespace)


def miss_for(error: BaseException, namespace: Namespace, call: str = "") -> Shortfall:
    slip = explain(error, namespace)
    return Shortfall(slip.advice, call, slip=slip)


def _judge(lab: Lab, task_id: str, answer: Callable[..., Any], namespace: Namespace) -> Shortfall | None:
    try:
        found = judge_of(lab.id, task_id)(answer, _solutions(lab))
    except (Exception, SystemExit) as error:
        if line_of(error) or "positional argument" in str(error):
            return miss_for(error, namespace)
        return Shortfall(_NO_RETURN if "NoneType" in str(error) else _OTHER_KIND)
    if found is None or isinstance(found, Message):
        return None if found is None else Shortfall(found)
    return Shortfall(next(mistake.say for mistake in lab.tasks[task_id].mistakes if mistake.name == found))


Result = Plain | BaseException


def _compare(lab: Lab, task_id: str, answer: Callable[..., Any], namespace: Namespace) -> Shortfall | None:
    task, solutions = lab.tasks[task_id], _solutions(lab)
    wanted, given = _results(task, solutions), _results(task, solutions | {task_id: answer})
    wrong = [place for place in range(len(wanted)) if not _agree([given[place]], [wanted[place]], task)]
    if not wrong:
        return None
    call, gave, should = task.cases[wrong[0]], given[wrong[0]], wanted[wrong[0]]
    assert not isinstance(should, BaseException), should
    typical = _typical_mistake(task, solutions, given)
    if isinstance(gave, BaseException):
        miss = miss_for(gave, namespace, call)
        return miss._replace(advice=typical or miss.advice)
    return Shortfall(typical or _general_advice(task, given, wanted), call, _described(gave), _described(should))


def _solutions(lab: Lab) -> Namespace:
    """Our own code, from the lab's source."""
    namespace: Namespace = {"lab": SimpleNamespace(example=partial(example, lab))}
    for task in lab.tasks.values():
        exec(task.solution, namespace)
    return namespace


def _results(task: Task, namespace: Namespace) -> list[Result]:
    results: list[Result] = []
    for case in task.cases:
        try:
            results.append(plain(eval(case, namespace)))
        except (Exception, SystemExit) as error:
            results.append(error)
    return results


def _agree(given: list[Result], wanted: list[Result], task: Task, factor: float = 1) -> bool:
    return all(
        type(one) is type(other)
        if isinstance(one, BaseException) or isinstance(other, BaseException)
        else same(one, other, task.tolerance, factor)
        for one, other in zip(given, wanted, strict=True)
    )


def _typical_mistake(task: Task, solutions: Namespace, given: list[Result]) -> str | None:
    for mistake in task.mistakes:
        assert mistake.swap
        mistaken = dict(solutions)
        exec(task.solution.replace(*mistake.swap), mistaken)
        if _agree(given, _results(task, mistaken), task):
            return mistake.say
    return None


def _general_advice(task: Task, given: list[Result], wanted: list[Result]) -> Message:
    if any(result is None for result in given):
        return _NO_RETURN
    if "<method>" in given:
        return Message("A method needs brackets after its name, as in .sum().")
    if isinstance(given[0], list) and len(given[0]) == 2 and isinstance(wanted[0], float):
        return Message("A comma has made two values of one. Python writes a decimal with a dot, as in 1.5.")
    if _agree(given[1:], given[:-1], task):
        return Message("It gives the same result whatever it is given. Work it out from the values in the brackets.")
    if any(
        type(one) is not type(other) and not isinstance(one, BaseException)
        for one, other in zip(given, wanted, strict=True)
    ):
        return _OTHER_KIND
    general = Message("The result is different from the one expected. Work this example out by hand, and compare.")
    return next((advice for factor, advice in _BY_FACTOR.items() if _agree(given, wanted, task, factor)), general)


def _described(value: Plain) -> Message | str:
    if not (isinstance(value, dict) and is_table(value)):
        return in_short(value)
    rows = next(column for column in value.values() if isinstance(column, dict))
    return Message("a table with the rows {rows}", rows=in_short([plain(row) for row in rows]))
