import math

import pytest

from transfo.display.charts import bar_chart, column_chart, grouped_bar_chart, line_chart, stacked_bar_chart
from transfo.display.markup import to_html
from transfo.language import translator

t = translator("en")


def every_chart(name, values):
    categories = [name] * len(values)
    series = [(name, values), (name, values)]
    return [
        line_chart(t, name, series, x_label=name),
        bar_chart(t, name, zip(categories, values, strict=True)),
        grouped_bar_chart(t, name, categories, series),
        stacked_bar_chart(t, name, categories, series),
        column_chart(t, name, categories, series),
        column_chart(t, name, categories, series, stacked=True),
    ]


def bars(chart):
    """Where each bar starts and how wide it is, in per cent."""
    rectangles = chart.findall(".//svg[@role='img']//rect[@fill='currentColor']")
    return [(float(bar.get("x")[:-1]), float(bar.get("width")[:-1])) for bar in rectangles]


def test_bars_are_in_proportion_and_start_at_zero():
    assert bars(bar_chart(t, "Cash", {"Ala": 400, "Ola": 300})) == [(0, 100), (0, 75)]


def test_a_loss_points_the_other_way():
    assert bars(bar_chart(t, "Profit", {"Ala": 300, "Ola": -100})) == [(25, 75), (0, 25)]


def test_a_stack_is_laid_end_to_end_and_shows_its_total():
    chart = stacked_bar_chart(t, "Assets", ["Ala"], {"Cash": [100], "Deeds": [300]})
    assert bars(chart) == [(0, 25), (25, 75)]
    assert chart.find(".//text[@class='tf-chart-value']").text == "400"


def test_a_value_is_written_clear_of_the_reference_line():
    chart = bar_chart(t, "Wins", {"Far": 5, "Near": 45, "Past": 100}, reference=("Equal", 50))
    assert [text.get("x") for text in chart.findall(".//text[@class='tf-chart-value']")] == [
        "5.00%",
        "50.00%",
        "100.00%",
    ]


def test_a_line_rises_with_its_values_and_breaks_at_a_gap():
    chart = line_chart(t, "Cash", {"Ala": [0, 50, None, 100, 100]}, height=100)
    assert chart.find(".//svg[@viewBox]/path").get("d") == "M0.0 110.0L250.0 60.0M750.0 10.0L1000.0 10.0"


def test_lines_and_bars_differ_by_more_than_colour():
    series = {str(n): [n + 1] for n in range(8)}
    dashes = {path.get("stroke-dasharray") for path in line_chart(t, "", series).findall(".//svg[@viewBox]/path")}
    hatches = {path.get("d") for path in grouped_bar_chart(t, "", ["a"], series).findall(".//pattern/path")}
    assert (len(dashes), len(hatches)) == (8, 7)  # The first bar is plain.


def test_numbers_are_written_in_the_readers_language_and_read_aloud():
    chart = bar_chart(translator("pl"), "Zwrot", {"Szyb": 12.5, "Huta": math.inf})
    assert chart.find(".//svg").get("aria-label") == "Zwrot. Szyb: 12,5"


def test_the_table_holds_every_number():
    chart = line_chart(t, "Cash", {"Ala": [1500, 1200], "Ola": [1500]}, x=[2023, 2024], x_label="Year")
    rows = [[cell.text for cell in row] for row in chart.iter("tr")]
    assert rows == [["Year", "Ala", "Ola"], ["2023", "1,500", "1,500"], ["2024", "1,200", "–"]]


def test_names_stay_text():
    for chart in every_chart('<img src="x">', [1, 2]):
        assert chart.find(".//img") is None
        assert chart.findtext("figcaption") == '<img src="x">'
        assert '<img src="x">' not in to_html(chart)


@pytest.mark.parametrize("values", [[], [0], [5], [-3, -3], [None], [math.nan, 1], [1e-9, 2e-9], [1e15, 1]])
def test_awkward_data_draws_only_real_numbers(values):
    for chart in every_chart("x", values):
        html = to_html(chart)
        assert "nan" not in html and "inf" not in html and 'width="-' not in html and 'height="-' not in html
