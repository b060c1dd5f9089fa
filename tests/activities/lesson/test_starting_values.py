"""Sliders whose start depends on a chosen option, as lesson 8's plan depends on its country."""

from copy import deepcopy

import pytest

from transfo.activities.activity import Action
from transfo.activities.lesson.explorer import Explorer
from transfo.course import LessonAnswers, TableAnswers, Work, load_answers, load_lesson
from transfo.course.answers import answers_key
from transfo.course.loader import read_lesson, source_document
from transfo.course.source import SourceError
from transfo.language import LANGUAGES
from transfo.storage import MemoryStore

POLAND = {"country": 0, "solar": 0.1, "wind": 0.1, "nuclear": 0, "storage": 0, "gas": 0.2}
KOREA = {"country": 1, "solar": 0.05, "wind": 0, "nuclear": 0.2, "storage": 0, "gas": 0.5}


class Bench:
    """An explorer, opened anew at each use. Like a browser, it sends the whole form at each change."""

    def __init__(self, lang="pl", step="plan", lesson=None):
        self.lesson, self.step, self.store = lesson or load_lesson("energy", lang), step, MemoryStore()
        predicted = LessonAnswers(self.lesson.id, table=TableAnswers(predictions={"predict": 0}))
        self.store.write(answers_key(self.lesson.id), predicted.to_json())

    def open(self):
        return Explorer(self.lesson, self.lesson.step(self.step), self.store)

    def shown(self):
        drawing = self.open().draw()
        lists = {one.get("name"): one.find("option[@selected]") for one in drawing.iter("select")}
        sliders = {one.get("name"): one for one in drawing.iter("input")}
        return {name: float(field.get("value")) for name, field in (lists | sliders).items()}

    def do(self, action="set", **changes):
        self.open().handle(Action(action, self.shown() | changes))
        return self.shown()


def changed_plan(change):
    document = deepcopy(source_document("energy"))
    plan = next(step for step in document["steps"] if step["id"] == "plan")
    change(plan, {control["id"]: control for control in plan["controls"]})
    return read_lesson(document, "en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_country_starts_from_its_own_plants_in_any_language(lang):
    bench = Bench(lang)
    assert bench.shown() == (KOREA if lang == "ko" else POLAND)
    assert [bench.do(country=country) for country in (1, 0, 1)] == [KOREA, POLAND, KOREA]


def test_a_moved_slider_stays_even_where_it_meets_another_country_s_start():
    bench = Bench()
    bench.do(wind=0)
    bench.do(solar=1)
    assert bench.do(country=1) == KOREA | {"solar": 1}
    assert bench.do(country=0) == POLAND | {"solar": 1, "wind": 0}


def test_two_choices_before_a_redraw_move_no_slider():
    bench = Bench()
    for country in (1, 0):
        bench.do(**POLAND | {"country": country})
    assert bench.do(country=1) == KOREA


def test_going_back_to_the_start_keeps_the_country():
    bench = Bench()
    bench.do(country=1, solar=1, storage=0.4)
    assert bench.do("reset") == KOREA
    assert bench.do(country=0) == POLAND
    history = Bench(step="history")
    history.do(country=1, measure=2)
    assert history.do("reset") == {"country": 1, "measure": 0}


def test_a_list_that_is_the_experiment_itself_goes_back_to_its_start():
    bench = Bench(step="baskets", lesson=load_lesson("risk", "en"))
    bench.do(where=1)
    assert bench.do("reset")["where"] == 0


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_plan_that_was_saved_with_every_slider_opens_as_it_was(lang):
    saved = POLAND | {"country": 1}
    assert Work(load_lesson("energy", lang), TableAnswers(settings={"plan": saved})).settings("plan") == saved


def test_a_try_records_every_slider():
    bench = Bench(lesson=changed_plan(lambda plan, _: plan.update(tries=2, button="Go")))
    bench.do("try", country=1)
    assert load_answers(bench.store, "energy").table.tries["plan"] == [KOREA]


@pytest.mark.parametrize(
    ("control", "fields", "said"),
    [
        ("wind", {"follows": "solar"}, "wind: `follows` must name"),
        ("wind", {"follows": "nothing"}, "wind: `follows` must name"),
        ("country", {"kept": False}, "solar: `follows` must name"),
        ("wind", {"value": [0]}, "a start for each option of `country`"),
        ("wind", {"value": 0}, "wind, value"),
    ],
)
def test_a_slip_in_following_is_named(control, fields, said):
    with pytest.raises(SourceError, match=said):
        changed_plan(lambda _, controls: controls[control].update(fields))
