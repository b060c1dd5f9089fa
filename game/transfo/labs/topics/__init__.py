"""What a lab needs besides its source, in a module named after it.

`example(t, number)` makes afresh what the trials call `lab.example(number)`. `JUDGES` has a function for each task
that has many right answers: given the student's answer and our solutions, it names the mistake, or returns None.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from transfo.labs.running import Namespace
from transfo.labs.source import Lab
from transfo.language import Message, UserError, translator

Judge = Callable[[Any, Namespace], str | Message | None]
EXAMPLES = (1, 2)


def example(lab: Lab, number: int) -> Any:
    make = getattr(import_module(f"{__name__}.{lab.id}"), "example", None)
    if make is None or number not in EXAMPLES:
        raise UserError(Message("This lab has no example {number}.", number=number), lab.lang)
    return make(translator(lab.lang), number)


def judge_of(lab_id: str, task_id: str) -> Judge:
    judge: Judge = import_module(f"{__name__}.{lab_id}").JUDGES[task_id]
    return judge
