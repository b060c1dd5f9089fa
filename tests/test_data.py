"""The pandas tables, their documented columns, and the letters in their plots."""

import io
import re
import subprocess
import sys
import warnings
from pathlib import Path

import matplotlib
import pandas as pd
import pytest
from matplotlib.figure import Figure

import transfo
from tests.results import classmates
from transfo.bots import play_out
from transfo.editions import EDITIONS
from transfo.game import game_of
from transfo.language import translator
from transfo.results.exports import EXPORTS
from transfo.session import Session

DOCS = (Path(__file__).parents[1] / "docs" / "data.md").read_text(encoding="utf-8")


def played(names, edition="transfo", lang="en"):
    session = Session(edition, names, seed=3, rules={"rounds": 12}, lang=lang)
    play_out(session, ["careful"] * len(names))
    return game_of(session)


def class_games(*files):
    return EXPORTS["games.csv"].make(translator("pl"), classmates.report_of(*files))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("names", [["Żaneta", "민준"], ["Bank", "Green Fund", "(Bank)"]])
def test_each_players_rows_of_the_ledger_add_up_to_their_cash(edition, names):
    game = played(names, edition)
    ledger = game.to_pandas()
    assert len(ledger) == len(game.ledger)
    for player in game.players:
        got, paid = (ledger[ledger[side] == player.name]["amount"].sum() for side in ("payee", "payer"))
        assert got - paid == player.cash


def test_the_ledger_speaks_the_games_language_and_keeps_its_reasons():
    game = transfo.Game("transfo", ["Ala", "민준"], start={}, dice=[(1, 2)], lang="ko")
    game.act("roll")
    game.act("buy")
    opening, _, bought = game.to_pandas().itertuples()
    assert (bought.payer, bought.reason, bought.square) == ("Ala", "purchase", 3)
    assert (bought.place, bought.payee) == (game.board[3].name["ko"], translator("ko")("Green Fund"))
    assert (opening.label, opening.place, opening.square) == (translator("ko")("Starting cash"), "", pd.NA)


def test_a_simulations_rows_agree_with_its_shares():
    results = transfo.simulate("transfo", ["bold", "careful", "careful"], games=12, rules={"rounds": 4})
    rows = results.to_pandas()
    assert len(rows) == 36
    assert (rows.groupby("strategy")["won"].sum() / 12).to_dict() == pytest.approx(
        {share.name: share.share for share in results.shares}
    )
    last = rows[rows["game"] == 11]
    assert tuple(last["net_worth"]) == results.games[11].net_worth
    assert tuple(last.sort_values("order")["player"]) == results.games[11].order


def test_electricity_has_numbers_a_source_and_units():
    power = transfo.dataset("electricity")
    assert power.set_index(["country", "year"]).loc[("Poland", 2000), "coal_twh"] == 135.89
    assert "Our World in Data" in power.attrs["source"]
    assert set(power.attrs["units"]) == set(power.columns) - {"country", "year"}
    power["year"] = 0
    assert transfo.dataset("electricity")["year"].max() == 2025


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_board_has_the_games_numbers(edition):
    board, game = transfo.dataset(edition, lang="pl"), transfo.Game(edition, ["A", "B"])
    assert list(board["name"]) == [place.name["pl"] for place in game.board]
    assert list(board["price"].dropna().index) == list(game.deeds)
    built = transfo.Game(edition, ["A", "B"], start={"deeds": {1: {"owner": 0, "level": 3}}})
    assert board.loc[1, "rent_3"] == built.rent(1) > board.loc[1, "rent_0"]


@pytest.mark.parametrize("name", ["electrcity", None, ["classic"]])
def test_an_unknown_dataset_is_refused_with_the_choices(name):
    with pytest.raises(ValueError, match=r"Wybierz.*electricity, transfo"):
        transfo.dataset(name, lang="pl")


def test_the_class_games_are_one_table_with_no_names():
    games = [classmates.game(names, seed=seed) for seed, names in enumerate([["Żaneta", "민준"], ["Ola", "Igor"]])]
    files = [classmates.table(classmates.student(game.names[0]), played=game, group="=2b") for game in games]
    content = class_games(*files, files[0], classmates.table(classmates.student("Nobody")))
    assert not re.search("Żaneta|민준|Ola|Igor|Nobody", content.decode())
    rows = pd.read_csv(io.BytesIO(content))
    assert list(rows.groupby("game").size()) == [len(game.engine.ledger) for game in games]
    assert set(rows["class"]) == {"'=2b"}
    second = rows[rows["game"] == 1]
    got, paid = (second[second[side] == "player 2"]["amount"].sum() for side in ("payee", "payer"))
    assert got - paid == games[1].engine.players[1].cash


@pytest.mark.parametrize(
    ("heading", "make"),
    [
        ("A game's ledger", lambda: played(["A", "B"]).to_pandas()),
        ("A simulation", lambda: transfo.simulate("classic", ["bold"] * 2, games=1, cap=2).to_pandas()),
        ("Electricity", lambda: transfo.dataset("electricity")),
        ("A board", lambda: transfo.dataset("classic")),
        ("A class's games", lambda: pd.read_csv(io.BytesIO(class_games()))),
    ],
)
def test_the_columns_are_those_that_the_docs_list(heading, make):
    section = DOCS.split(f"## {heading}\n")[1].split("\n## ")[0]
    first_cells = "".join(re.findall(r"^\|([^|]*)\|", section, re.M))
    assert list(make().columns) == re.findall(r"`(\w+)`", first_cells)


def test_a_plot_has_every_hangul_and_polish_letter():
    def draw():
        figure = Figure()
        figure.suptitle("Zażółć gęślą jaźń 임대료 똠쀍 −5 CO₂")
        with warnings.catch_warnings(action="error"):
            figure.savefig(io.BytesIO())

    with matplotlib.rc_context({"font.family": "DejaVu Sans"}):
        with pytest.raises(UserWarning, match="HANGUL"):
            draw()
        transfo.dataset("electricity")
        draw()


def test_nothing_imports_pandas_until_a_table_is_asked_for():
    code = "import sys, transfo; [getattr(transfo, name) for name in transfo.__all__]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True).stdout
    assert not {"pandas", "matplotlib", "numpy"} & set(loaded.split())
