"""`transfo.play` and its kin, with no browser: cells that are run again, and calls that are wrong."""

import re

import pytest

import transfo
from transfo.language import UserError
from transfo.notebook_stores import SAVES_FOLDER

NAMES = ["민준", "서연"]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_cell(**arguments):
    return transfo.play(**{"players": NAMES, "name": "a", "lang": "ko", "seed": 1, **arguments})


def on_reload(widget):
    return widget.get_state()["first_view"]


def press(widget, action, **values):
    widget._handle_custom_msg({"view": on_reload(widget)["view"], "action": action, "values": values}, [])


def offers(widget, action):
    return f'data-action="{action}"' in on_reload(widget)["html"]


def test_a_cell_run_again_leaves_no_second_table_behind():
    first = run_cell()
    press(first, "start")
    view = on_reload(first)["view"]
    assert run_cell() is first
    assert offers(first, "roll")
    assert on_reload(first)["view"] > view


def test_a_closed_widget_is_replaced():
    first = run_cell()
    first.close()
    assert offers(run_cell(), "start")


def test_a_game_that_cannot_be_saved_outlives_running_its_cell_again(tmp_path):
    (tmp_path / SAVES_FOLDER).touch()
    press(run_cell(), "start")
    assert offers(run_cell(), "roll")
    assert "저장되지 않고" in on_reload(run_cell())["html"]


def test_names_typed_before_the_start_outlive_running_the_cell_again_unless_it_changed():
    press(run_cell(), "draft", name0="지호")
    assert 'value="지호"' in on_reload(run_cell())["html"]
    assert 'value="지호"' not in on_reload(run_cell(players=["하은", "서연"]))["html"]


@pytest.mark.parametrize(
    ("args", "kwargs"),
    [
        ([NAMES], {}),
        ([5], {}),
        (NAMES, {}),
        ([*NAMES, "지호"], {}),
        ([], {"players": 4}),
        ([], {"rules": "abc"}),
        ([], {"rules": {(1, 2): 3}}),
        ([], {"seed": "a"}),
        ([], {"topics": 5}),
        ([], {"questions": 5}),
        ([], {"questions": "C:\0.csv"}),
        ([], {"name": 3}),
        ([], {"colour": "red"}),
    ],
)
def test_a_wrong_call_is_told_at_once_in_one_line_of_the_language_asked_for(args, kwargs):
    with pytest.raises(UserError) as refusal:
        transfo.play(*args, lang="ko", **kwargs)
    (line,) = refusal.value._render_traceback_()
    assert re.search("[가-힣]", line)


def test_a_misspelt_lang_still_chooses_the_language_of_its_refusal():
    with pytest.raises(UserError, match=r"Sprawdź nazwy.*lang=…"):
        transfo.quiz(language="pl")
