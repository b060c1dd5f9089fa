"""A pawn's travels as a Markov chain, made from a board's own squares and cards.

A state is where the pawn stands before a roll, with its doubles so far or its failed rolls in jail. Each card is
taken to come from a freshly shuffled deck.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from transfo.engine import Board, Card, Rules, classic, transfo
from transfo.engine.board import SQUARES
from transfo.engine.chance import ROLLS
from transfo.engine.movement import Tariff

JAILED = -1
NEGLIGIBLE = 1e-14
MOST_STEPS = 2000
THROWS = Counter((first + second, first == second) for first, second in ROLLS)


class Movement(NamedTuple):
    doubles_to_jail: int
    walks_doubles: bool
    rolls_in_jail: int | None  # after which the player must pay and go
    stays_in_jail: bool


class Pawn(NamedTuple):
    square: int  # or JAILED
    streak: int = 0


class Landing(NamedTuple):
    """A square that is settled, and what its rent may depend on."""

    square: int
    tariff: Tariff
    dice: int


@dataclass(frozen=True)
class Traffic:
    """The long run of one pawn."""

    rolls: tuple[float, ...]  # the share of rolls that end on each square
    visits: tuple[float, ...]  # how often in a turn each square is settled
    arrivals: dict[Landing, float]  # the same, in detail


def traffic(board: Board, rules: Rules, *, stays_in_jail: bool = False) -> Traffic:
    movement = {
        "classic": Movement(classic.Classic.doubles_to_jail, True, classic.Classic.rolls_in_jail, stays_in_jail),
        "transfo": Movement(transfo.Transfo.doubles_to_jail, rules.double_moves, None, stays_in_jail),
    }[board.rulebook]
    return _solve(board, movement)


@lru_cache(maxsize=16)
def _solve(board: Board, movement: Movement) -> Traffic:
    chain = Chain(board, movement)
    shares = chain.stationary()
    turns = sum(share for pawn, share in shares.items() if pawn.square == JAILED or not pawn.streak)
    rolls, visits = [0.0] * SQUARES, [0.0] * SQUARES
    arrivals: dict[Landing, float] = defaultdict(float)
    for pawn, share in shares.items():
        rolls[board.jail if pawn.square == JAILED else pawn.square] += share
        for arrival, chance in chain.arrivals[pawn].items():
            arrivals[arrival] += share * chance / turns
            visits[arrival.square] += share * chance / turns
    return Traffic(tuple(rolls), tuple(visits), dict(arrivals))


class Chain:
    def __init__(self, board: Board, movement: Movement) -> None:
        self.board = board
        self.movement = movement
        self.fates = [self._fate(square) for square in range(SQUARES)]
        self.following: dict[Pawn, dict[Pawn, float]] = {}
        self.arrivals: dict[Pawn, dict[Landing, float]] = {}
        unexplored = [Pawn(0)]
        while unexplored:
            if (pawn := unexplored.pop()) not in self.following:
                self._explore(pawn)
                unexplored += self.following[pawn]

    def stationary(self) -> dict[Pawn, float]:
        """Rolls on until the shares no longer change in any digit that a float can be trusted with."""
        shares = dict.fromkeys(self.following, 1 / len(self.following))
        for _ in range(MOST_STEPS):
            before, shares = shares, dict.fromkeys(shares, 0.0)
            for pawn, share in before.items():
                for after, chance in self.following[pawn].items():
                    shares[after] += share * chance
            if all(abs(shares[pawn] - before[pawn]) < NEGLIGIBLE for pawn in shares):
                break
        return shares

    def _explore(self, pawn: Pawn) -> None:
        following = self.following[pawn] = defaultdict(float)
        arrivals = self.arrivals[pawn] = defaultdict(float)
        for (total, double), ways in THROWS.items():
            chance = ways / len(ROLLS)
            after, walks = self._throw(pawn, double)
            if not walks:
                following[after] += chance
                continue
            ends, settled = self.fates[(after.square + total) % SQUARES]
            for end, share in ends.items():
                following[Pawn(end, 0 if end == JAILED else after.streak)] += chance * share
            for (square, tariff), share in settled.items():
                arrivals[Landing(square, tariff, total)] += chance * share

    def _throw(self, pawn: Pawn, double: bool) -> tuple[Pawn, bool]:
        """K2, K8, T4, T10: the pawn once the dice lie, and whether it walks them."""
        movement = self.movement
        if pawn.square == JAILED:
            if not movement.stays_in_jail:
                return self._throw(Pawn(self.board.jail), double)
            if double or pawn.streak + 1 == movement.rolls_in_jail:
                return Pawn(self.board.jail), True
            return Pawn(JAILED, pawn.streak + 1 if movement.rolls_in_jail else 0), False
        if not double:
            return Pawn(pawn.square), True
        if pawn.streak + 1 == movement.doubles_to_jail:
            return Pawn(JAILED), False
        return Pawn(pawn.square, pawn.streak + 1), movement.walks_doubles

    def _fate(self, reached: int) -> tuple[dict[int, float], dict[tuple[int, Tariff], float]]:
        """Where a pawn that reaches a square ends up, and what it settles on the way: one card may lead to another."""
        ends: dict[int, float] = defaultdict(float)
        settled: dict[tuple[int, Tariff], float] = defaultdict(float)
        moving: dict[tuple[int, Tariff], float] = {(reached, "normal"): 1.0}
        for _ in range(MOST_STEPS):
            arriving, moving = moving, defaultdict(float)
            for (square, tariff), share in arriving.items():
                settled[square, tariff] += share
                for chance, onward, onward_tariff in self._exits(square):
                    if onward_tariff is None:
                        ends[onward] += share * chance
                    else:
                        moving[onward, onward_tariff] += share * chance
            if sum(moving.values()) < NEGLIGIBLE:
                break
        return ends, settled

    def _exits(self, square: int) -> Iterator[tuple[float, int, Tariff | None]]:
        """Each way on from a square. With no tariff, the move ends there."""
        kind = self.board.squares[square].kind
        deck = self.board.decks.get(kind, ())
        if not deck:
            yield 1.0, JAILED if kind == "go_to_jail" else square, None
        for index in deck:
            yield 1 / len(deck), *self._follow(self.board.cards[index], square)

    def _follow(self, card: Card, square: int) -> tuple[int, Tariff | None]:
        match card.effect:
            case "go_to_jail":
                return JAILED, None
            case "move_to":
                return card.square, "normal"
            case "move_forward":
                return (square + card.steps) % SQUARES, "normal"
            case "move_back":
                return (square - card.steps) % SQUARES, "normal"
            case "nearest_station":
                return (square + self.board.steps_to_next("station", square)) % SQUARES, "double"
            case "nearest_utility":
                return (square + self.board.steps_to_next("utility", square)) % SQUARES, "new_roll"
        return square, None
