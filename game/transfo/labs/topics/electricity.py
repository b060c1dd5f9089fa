"""Made-up power systems in round numbers, and what any plan of the student's own must do."""

from typing import TYPE_CHECKING, Any

from transfo.course import load_lesson
from transfo.course.topics.energy.records import COUNTRIES, SOURCES, latest
from transfo.frames import make_frame
from transfo.labs.running import Namespace
from transfo.language import Translator

if TYPE_CHECKING:
    from pandas import DataFrame

CUT = 0.4
_COLUMNS = {"country": "str", "year": "int64"} | dict.fromkeys(
    ("generation_twh", "coal_twh", "wind_twh", "carbon_intensity_g_per_kwh"), "float64"
)
_ROWS = {
    1: [
        ("A", 2000, 100, 80, 5, 800),
        ("A", 2010, 150, 90, 20, 600),
        ("A", 2020, 200, 50, 80, 300),
        ("B", 2000, 40, 10, 1, 500),
        ("B", 2010, 50, 20, 4, 560),
    ],
    2: [("B", 2015, 400, 100, 10, 450), ("A", 2015, 20, 15, 2, 700), ("B", 2025, 500, 75, 60, 320)],
}


def example(t: Translator, number: int) -> "DataFrame":
    return make_frame(_ROWS[number], _COLUMNS, t.lang)


def judge_plan(answer: Any, solutions: Namespace) -> str | None:
    numbers = load_lesson("energy", "en").numbers

    def emitted(mix: Any) -> float:
        return sum(float(mix[source]) * numbers[f"g_{source}"] for source in SOURCES)

    for country in range(len(COUNTRIES)):
        today = latest(country).made
        plan = dict(answer(dict(today)))
        if plan.keys() != today.keys() or min(plan.values()) < 0:
            return "shape"
        if sum(plan.values()) < sum(today.values()) - 1e-6:
            return "blackout"
        if sum(plan.values()) > 1.5 * sum(today.values()) or plan["hydro"] > today["hydro"] + 1e-6:
            return "too_much"
        if emitted(plan) > (1 - CUT) * emitted(today) + 1e-6:
            return "emissions"
    return None


JUDGES = {"my_plan": judge_plan}
