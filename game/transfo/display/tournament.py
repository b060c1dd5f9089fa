"""A tournament's results: in sentences, as a table for a terminal, and with charts for a notebook."""

import math
import statistics
import unicodedata
from collections import Counter

from transfo.analysis.statistics import Z_95
from transfo.bots import BOT_NAMES
from transfo.display.charts import bar_chart, column_chart, line_chart
from transfo.display.charts.scale import Scale
from transfo.display.markup import Element, h
from transfo.language import Translator
from transfo.simulation.results import Share, SimulationResults
from transfo.simulation.running import MOST_GAMES


def draw_results(t: Translator, results: SimulationResults) -> Element:
    titles, *rows = _table(t, results)
    table = h(
        "table",
        h(
            "thead",
            h("tr", (h("th", title, scope="col", cls="tf-number" if n else None) for n, title in enumerate(titles))),
        ),
        h(
            "tbody",
            (
                h("tr", h("th", name, scope="row"), (h("td", cell, cls="tf-number") for cell in cells))
                for name, *cells in rows
            ),
        ),
        cls="tf-data",
    )
    return h(
        "section",
        (h("p", warning, cls="tf-notice") for warning in _warnings(t, results)),
        (h("p", h("strong", verdict)) for verdict in _verdicts(t, results)),
        h("p", _overview(t, results)),
        h("div", table, cls="tf-scroll", tabindex="0", role="group", aria_label=t("Share of wins")) if rows else None,
        h("div", _charts(t, results), cls="tf-charts"),
        cls="tf-stack tf-padded tf-tournament",
    )


def write_results(t: Translator, results: SimulationResults) -> str:
    titles, *rows = table = _table(t, results)
    widths = [max(_columns(row[n]) for row in table) for n in range(len(titles))]
    lines = []
    for row in table if rows else ():
        gaps = [" " * (width - _columns(cell)) for width, cell in zip(widths, row, strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))]))
    parts = [*_warnings(t, results), "\n".join(lines), _overview(t, results), *_verdicts(t, results)]
    return "\n\n".join(filter(None, parts))


def _columns(text: str) -> int:
    """In a terminal, a Hangul syllable takes two."""
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


def _name(t: Translator, name: str) -> str:
    return t.say(BOT_NAMES[name]) if name in BOT_NAMES else name


def _table(t: Translator, results: SimulationResults) -> list[list[str]]:
    """Equal bots are compared by their place in the order of play, since nothing else sets them apart."""
    by_strategy = len(set(results.names)) > 1
    titles = [t("Strategy") if by_strategy else t("Order of play"), t("Wins"), t("95% interval"), t("Equal share")]
    return [titles] + [
        [
            _name(t, share.name) + (f" × {len(share.players)}" if len(share.players) > 1 else ""),
            t.percent(share.share, 1),
            f"{t.number(100 * share.low, 1)}–{t.percent(share.high, 1)}",
            t.percent(share.equal, 1),
        ]
        for share in (results.shares if by_strategy else results.shares_by_order)
        if results.decided
    ]


def _overview(t: Translator, results: SimulationResults) -> str:
    games = results.games
    return t(
        "Games: {games}. Median length in rounds: {rounds}. Games with a bankruptcy: {share}. "
        "Inequality at the end (Gini coefficient): {gini}.",
        games=t.number(len(games)),
        rounds=t.number(statistics.median(game.rounds for game in games)),
        share=t.percent(sum(bool(game.bankrupt) for game in games) / len(games)),
        gini=t.number(results.gini_by_round[-1], 2),
    )


def _verdicts(t: Translator, results: SimulationResults) -> list[str]:
    """On each bot that someone has written or changed, or else on the one that is most outnumbered.

    There is none after a fault, since `careful` then played part of the games.
    """
    shares = results.shares
    if len(shares) < 2 or results.faults or not results.decided:
        return []
    own = [share for share in shares if share.name not in BOT_NAMES]
    return [_verdict(t, share) for share in own or [min(shares, key=lambda share: len(share.players))]]


def _verdict(t: Translator, share: Share) -> str:
    facts = {"name": _name(t, share.name), "share": t.percent(share.share, 1), "equal": t.percent(share.equal, 1)}
    if share.verdict == "better":
        return t(
            "{name}: really better. It wins {share} against an equal share of {equal}, too much to be luck.", **facts
        )
    if share.verdict == "worse":
        return t(
            "{name}: really worse. It wins {share} against an equal share of {equal}, too little to be luck.", **facts
        )
    unclear = t(
        "{name}: no clear difference. It wins {share} against an equal share of {equal}, which may be luck.", **facts
    )
    # Enough games to halve the interval, and at least to narrow it to two points either way.
    reach = min(0.02, (share.high - share.low) / 4)
    needed = math.ceil(share.equal * (1 - share.equal) * (Z_95 / reach) ** 2 / 1000) * 1000
    if needed > MOST_GAMES:
        return unclear
    return unclear + " " + t("To see a smaller difference, play this many games: {games}.", games=t.number(needed))


def _warnings(t: Translator, results: SimulationResults) -> list[str]:
    warnings = [
        t(
            "{name} has a bug. {what} Mistakes in all: {times}. The careful bot made those moves, so mend it first.",
            name=_name(t, results.names[player]),
            what=t.say(what).rstrip(".") + ".",
            times=t.number(times),
        )
        for player, (what, times) in results.faults.items()
    ]
    warnings += [
        t("{name}: the game never uses “{written}”. Did you mean “{known}”?", name=name, written=written, known=known)
        for name, slips in results.misspelt.items()
        for written, known in slips.items()
    ]
    if results.unfinished:
        warnings.append(
            t(
                "Unfinished games: {games}. They were stopped after round {cap}, and do not count as wins.",
                games=t.number(results.unfinished),
                cap=t.number(results.cap),
            )
        )
    if results.overshot:
        warnings.append(
            t(
                "Games that overshot the carbon budget: {share}. Nobody won them, so the shares leave them out.",
                share=t.percent(results.overshot / len(results.games)),
            )
        )
    return warnings


def _charts(t: Translator, results: SimulationResults) -> list[Element]:
    charts = []
    if results.decided:
        if len(shares := results.shares) > 1:
            charts.append(_wins(t, t("Wins for each seat, by strategy"), shares))
        charts.append(_wins(t, t("Wins by order of play"), results.shares_by_order))
    wealth = [(_name(t, name), values) for name, values in results.wealth_by_round.items()]
    currency, rounds = results.edition.currency, t("Round")
    charts += [
        line_chart(t, t("Mean net worth"), wealth, x_label=rounds, format=lambda sum_: t.money(sum_, currency)),
        line_chart(t, t("Inequality (Gini coefficient, 0 = all equal)"), {"": results.gini_by_round}, x_label=rounds),
    ]
    lengths = [game.rounds for game in results.games]
    if min(lengths) < max(lengths):
        step = math.ceil(Scale(0, max(lengths)).step(whole=True) / 5)
        counts = Counter(math.ceil(length / step) for length in lengths)
        bins = range(1, max(counts) + 1)
        series = {"": [counts[n] / len(lengths) for n in bins]}
        labels = [f"{(n - 1) * step + 1}–{n * step}" if step > 1 else str(n) for n in bins]
        charts.append(column_chart(t, t("Games by length in rounds"), labels, series, format=t.percent))
    return charts


def _wins(t: Translator, title: str, shares: list[Share]) -> Element:
    """Divided by the seats taken, so that one bot against three stands beside one of the three."""
    return bar_chart(
        t,
        title,
        [(_name(t, share.name), share.share / len(share.players)) for share in shares],
        format=lambda value: t.percent(value, 1),
        intervals=[(share.low / len(share.players), share.high / len(share.players)) for share in shares],
        reference=(t("Equal share"), shares[0].equal / len(shares[0].players)),
    )
