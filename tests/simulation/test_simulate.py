import csv
import multiprocessing
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

import transfo
from tests import needs
from transfo.analysis.statistics import gini
from transfo.language import UserError
from transfo.simulation.running import make_plan, run

BOTS = ["expert", "careful", "random"]


def tournament(**options):
    return transfo.simulate("transfo", BOTS, **{"games": 60, "seed": 1, "rules": {"rounds": 6}, **options})


def figures(results):
    return results.games, results.wealth_by_round, results.gini_by_round


@pytest.fixture(scope="module")
def alone():
    return tournament()


def test_results_depend_on_the_seed(alone):
    assert figures(tournament()) == figures(alone)
    assert not set(tournament(seed=2).games) & set(alone.games)


def test_results_do_not_depend_on_the_workers(alone):
    assert figures(tournament(workers=2)) == figures(alone)


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_an_interrupt_stops_the_workers_quietly(capfd, caplog):
    def interrupt(_):
        raise KeyboardInterrupt

    others = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        run(make_plan("classic", BOTS, {"rounds": 5}, 0, 100, None), 5000, 2, None, interrupt)
    assert set(multiprocessing.active_children()) <= others
    assert capfd.readouterr().err == caplog.text == ""


def test_any_executor_will_do_and_is_left_open(alone):
    with ThreadPoolExecutor(2) as executor:
        assert figures(tournament(executor=executor)) == figures(alone)
        assert executor.submit(abs, -1).result() == 1


@pytest.mark.slow
def test_a_dask_cluster_plays_the_same_games(alone):
    try:
        import distributed
    except ModuleNotFoundError:
        needs.lacking(needs.DASK)
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        cluster.get_client() as client,
    ):
        assert figures(tournament(executor=client.get_executor())) == figures(alone)


@pytest.mark.slow
def test_workers_can_play_a_bot_that_was_typed_into_a_cell():
    cell = """
import random, transfo
class Moody(transfo.Careful):
    def worth(self, view, square):
        return random.randint(0, 600)
one, two = (transfo.simulate("transfo", [Moody, "bold"], games=30, rules={"rounds": 5}, workers=n) for n in (1, 2))
print(one.games == two.games, two.faults)
"""
    ipython = subprocess.run(
        [sys.executable, "-m", "IPython", "-c", cell, "--HistoryManager.enabled=False"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert ipython.stdout.strip().endswith("True {}")


def test_the_notebooks_own_random_numbers_are_left_alone():
    state = random.getstate()
    tournament(games=1)
    assert random.getstate() == state


def test_seats_are_rotated_and_results_follow_the_strategy():
    start = {"players": [{"cash": 9000}, {"cash": 1000}, {"cash": 1000}]}
    results = tournament(games=6, start=start, rules={"rounds": 1, "win": "wealth"})
    assert Counter(game.order[0] for game in results.games) == {0: 2, 1: 2, 2: 2}
    assert all(game.winners == game.order[:1] and game.net_worth[game.order[0]] > 6000 for game in results.games)
    assert [share.share for share in results.shares_by_order] == [1, 0, 0]
    assert [share.share for share in results.shares] == approx([1 / 3] * 3)


def test_a_shared_win_is_split():
    misers = [transfo.Careful(reserve=9999), transfo.Careful(reserve=9998)]
    results = transfo.simulate("classic", misers, games=40, rules={"rounds": 1})
    assert any(len(game.winners) == 2 for game in results.games)
    assert sum(share.share for share in results.shares) == approx(1)


def test_turns_are_counted_for_every_player(alone):
    assert alone.turns == 60 * 6 * 3


def test_a_game_with_no_limit_stops_at_the_cap_and_is_unfinished():
    results = tournament(games=3, rules={}, cap=4, lang="en")
    assert [(game.winners, game.rounds, game.turns) for game in results.games] == [((), 4, 12)] * 3
    assert results.unfinished == 3
    assert "Unfinished games: 3. They were stopped after round 4" in str(results)
    assert "Unfinished games: 3" in results._repr_html_()


def test_a_game_that_is_over_keeps_its_last_wealth_in_later_rounds():
    results = transfo.simulate("classic", ["bold", "random"], games=30, rules={"rounds": 60})
    assert len({game.rounds for game in results.games}) > 1
    bold = results.wealth_by_round["bold"]
    assert (bold[0], bold[-1]) == approx((1500, sum(game.net_worth[0] for game in results.games) / 30))
    assert results.gini_by_round[-1] == approx(sum(gini(game.net_worth) for game in results.games) / 30)


def test_the_csv_has_a_row_for_each_game_and_no_name_starts_a_formula(tmp_path):
    bot = type("=1+1", (transfo.Careful,), {})
    results = transfo.simulate("transfo", [bot, "bold"], games=3, rules={"rounds": 2})
    results.save_csv(tmp_path / "wyniki 결과.csv")
    with (tmp_path / "wyniki 결과.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [int(row["net_worth 1 bold"]) for row in rows] == [game.net_worth[1] for game in results.games]
    assert [row["won 0 =1+1"] == "1" for row in rows] == [0 in game.winners for game in results.games]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"games": 0}, "“games” must be a whole number from 1 to 100000"),
        ({"games": 10**9}, "“games”"),
        ({"workers": 1.5}, "“workers”"),
        ({"seed": "x"}, "“seed”"),
        ({"strategies": "careful"}, "as a list"),
        ({"strategies": ["careful"]}, "for 2 to 5 players"),
        ({"strategies": ["careful", "clever"]}, "'clever' is not a bot"),
        ({"strategies": ["careful", len]}, "'len' is not a bot"),
        ({"strategies": ["careful", transfo.Careful(accuracy=70)]}, "from 0 to 1"),
        ({"rules": {"minutes": 10}}, "without a clock"),
        ({"rules": {"runds": 10}}, "no house rule"),
        ({"start": {"deeds": {0: {"owner": 0}}}}, "starting position"),
    ],
)
def test_a_mistake_is_refused_before_any_game_is_played(change, complaint):
    with pytest.raises(UserError, match=complaint):
        transfo.simulate(**{"edition": "transfo", "strategies": BOTS, "lang": "en", **change})


def test_two_wins_in_two_games_are_no_verdict():
    expert, _ = transfo.simulate(
        "transfo", ["expert", "random", "random", "random"], games=2, seed=1, rules={"rounds": 20}
    ).shares
    assert (expert.share, expert.verdict) == (1, "unclear")


def test_an_overshot_game_is_finished_has_no_winner_and_is_left_out_of_the_shares():
    results = tournament(games=30, rules={"transition": True})
    lost = [not game.winners for game in results.games]
    assert lost == [climate.emitted > climate.budget for climate in results.climates]
    assert 0 < results.overshot == sum(lost) < 30 and results.unfinished == 0
    assert sum(share.share for share in results.shares) == approx(1)
    assert "overshot the carbon budget" in repr(results) and results.to_pandas()["finished"].all()
