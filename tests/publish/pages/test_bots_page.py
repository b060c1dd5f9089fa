"""A student who follows the page "Write your own bot" gets a verdict."""

import inspect
import re

import pytest

import transfo
from transfo.language import LANGUAGES
from transfo.storage import data_path


@pytest.fixture(params=LANGUAGES)
def lang(request):
    return request.param


@pytest.fixture
def page(lang):
    return (data_path("site") / lang / "reference" / "bots.md").read_text(encoding="utf-8")


def test_the_cells_run_and_give_the_verdicts_that_the_page_quotes(page, lang):
    notebook, printed = {}, []
    for cell in re.findall(r"```python\n(.*?)```", page, flags=re.DOTALL):
        *statements, last = cell.splitlines()
        exec("\n".join(statements), notebook)
        printed.append(str(eval(last, notebook)))
    printed.append(str(transfo.simulate("transfo", ["bold", "careful"], games=1, rules={"rounds": 1}, lang=lang)))
    better, worse, unclear = re.findall(r"^\| [“„](.+?)” \|", page, flags=re.MULTILINE)
    for verdict, text in zip([worse, better, unclear], printed, strict=True):
        assert verdict in text


def test_what_the_page_says_can_be_changed_is_in_the_careful_bot(page):
    names = re.findall(r"^\| `(\w+)(\(.*\))?` \|", page, flags=re.MULTILINE)
    assert len(names) == 7
    for name, arguments in names:
        member = getattr(transfo.Careful, name)
        assert arguments == (f"({', '.join(inspect.signature(member).parameters)})" if callable(member) else "")


def test_what_the_page_says_a_bot_sees_is_in_its_view(page):
    expressions, seen = re.findall(r"^\| `(view\..+?)` \|", page, flags=re.MULTILINE), []

    class Reader(transfo.Careful):
        def worth(self, view, square):
            seen[:] = [eval(expression, {"view": view, "square": square}) for expression in expressions]
            return 0

    assert not transfo.simulate("transfo", [Reader, "careful"], games=1, rules={"rounds": 5}).faults
    assert len(seen) == 7
