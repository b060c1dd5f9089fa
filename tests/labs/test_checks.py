"""Each task's check, against answers that were written apart from its source."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

from transfo.course import load_lesson
from transfo.labs import lab_ids, load_lab
from transfo.labs.source import lab_files
from transfo.labs.topics.loans import OFFERS
from transfo.labs.workbench import Workbench
from transfo.language import LANGUAGES, translator
from transfo.storage import MemoryStore

ANSWERS = tomllib.loads(Path(__file__).with_name("answers.toml").read_text(encoding="utf-8"))
TASKS = [(lab_id, task_id) for lab_id in lab_ids() for task_id in load_lab(lab_id, "en").tasks]


def advice_on(lab_id, task_id, code):
    """Empty if it is right. The student has solved the lab's other tasks."""
    lab, namespace = load_lab(lab_id, "en"), {}
    bench = Workbench(lab, MemoryStore(), namespace, lambda _: None)
    for task in lab.tasks.values():
        exec(task.solution, namespace)
    bench.working = set(lab.tasks)
    feedback = bench.run_task(task_id, code)
    if feedback.mood == "right":
        return ""
    advice = feedback.miss.advice
    return advice if isinstance(advice, str) else translator("en").say(advice)


@pytest.mark.parametrize(("lab_id", "task_id"), TASKS)
def test_a_right_answer_passes_however_it_is_written(lab_id, task_id):
    assert advice_on(lab_id, task_id, ANSWERS[lab_id][task_id]["right"]) == ""


@pytest.mark.parametrize(("lab_id", "task_id"), TASKS)
def test_each_typical_mistake_is_named(lab_id, task_id):
    said = set()
    for code, words in ANSWERS[lab_id][task_id]["wrong"]:
        said.add(advice := advice_on(lab_id, task_id, code))
        assert words in advice, code
    assert {mistake.say for mistake in load_lab(lab_id, "en").tasks[task_id].mistakes} <= said


@pytest.mark.parametrize("lab_id", lab_ids())
def test_a_lab_has_six_tasks_from_a_blank_to_an_open_one(lab_id):
    tasks = list(load_lab(lab_id, "en").tasks.values())
    assert len(tasks) >= 6
    assert all("..." in task.starter and "..." not in task.solution for task in tasks)
    assert all(len(task.cases) != 1 for task in tasks)
    assert not tasks[-1].cases


@pytest.mark.parametrize("lab_id", lab_ids())
def test_every_text_is_in_every_language(lab_id):
    def lacking(value):
        if isinstance(value, dict) and value.keys() & set(LANGUAGES):
            return [] if value.keys() == set(LANGUAGES) else [value]
        inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
        return [text for each in inside for text in lacking(each)]

    assert lacking(tomllib.loads(lab_files()[lab_id].read_text(encoding="utf-8"))) == []


def test_the_judges_go_by_the_numbers_that_students_are_shown():
    offers = re.search(r"offers = (\{.*?\})", load_lab("loans", "en").step("instalment").show, re.DOTALL)[1]
    assert tuple(eval(offers, {"loan": 1}).values()) == OFFERS
    grams = ast.literal_eval(re.search(r"\{.*\}", load_lab("electricity", "en").step("my_plan").text)[0])
    assert grams == {source: load_lesson("energy", "en").numbers[f"g_{source}"] for source in grams}
