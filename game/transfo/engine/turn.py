"""A turn from its roll to its end, leaving jail, and the end of a round."""

from dataclasses import dataclass

from transfo.engine.climate import is_overshot
from transfo.engine.debt import return_jail_card
from transfo.engine.movement import walk
from transfo.engine.refusal import Refusal
from transfo.engine.scoring import close_round, finish
from transfo.engine.state import PlayerState, State
from transfo.engine.steps import ActionRule, AgendaItem, Turn


@dataclass(slots=True)
class RoundEnd(AgendaItem):
    """K20, T16: a limit ends the game only here, when all have had equal turns."""

    kind = "round_end"

    def advance(self, state: State) -> None:
        end_round(state)


def end_round(state: State) -> None:
    if is_last_round(state) or is_overshot(state):
        finish(state)
    else:
        close_round(state)
        begin_round(state)


def is_last_round(state: State) -> bool:
    limit = state.rules.rounds
    return state.time_called or (limit is not None and state.round >= limit)


def begin_round(state: State) -> None:
    state.round += 1
    state.turns += 1
    first = state.first
    state.turn = Turn(state.active_from(first)[0] if state.players[first].bankrupt else first)


def pass_turn(state: State) -> None:
    """K1, T1: play goes on in seating order."""
    players = state.players
    seat = state.turn.player
    while (seat := (seat + 1) % len(players)) != state.first:
        if not players[seat].bankrupt:
            state.turns += 1
            state.turn = Turn(seat)
            return
    if steps := state.book.round_steps(state):
        state.agenda += RoundEnd(), *reversed(steps)
    else:
        end_round(state)


def release(state: State, player: PlayerState, cause: str) -> None:
    player.jailed, player.failed_rolls = False, 0
    state.record(("release", state.round, player.seat, cause))


def _check_roll(state: State, turn: Turn) -> Refusal | None:
    return None if turn.may_roll else Refusal("already_rolled")


def _roll(state: State, turn: Turn) -> None:
    player = state.players[turn.player]
    if not player.jailed:
        state.book.roll(state, turn, player)
        return
    first, second = state.roll(player.seat)
    turn.may_roll = False  # K8, T10: a double frees and is walked, with no further roll
    if first == second:
        release(state, player, "double")
        walk(state, player, first + second)
    else:
        player.failed_rolls += 1
        state.book.failed_jail_roll(state, player, first + second)


def _check_end_turn(state: State, turn: Turn) -> Refusal | None:
    """K2, T12: no roll can be skipped."""
    return Refusal("must_roll") if turn.may_roll else None


def _end_turn(state: State, turn: Turn) -> None:
    turn.over = True


def _check_may_leave(state: State, turn: Turn) -> Refusal | None:
    """K8, T10: the fine or the card comes before the roll, and a normal turn follows."""
    if not state.players[turn.player].jailed:
        return Refusal("not_in_jail")
    return _check_roll(state, turn)


def _check_pay_fine(state: State, turn: Turn) -> Refusal | None:
    return _check_may_leave(state, turn) or state.lacks_cash(turn.player, state.book.fine)


def _pay_fine(state: State, turn: Turn) -> None:
    state.pay(turn.player, None, state.book.fine, "fine", state.board.jail)
    release(state, state.players[turn.player], "fine")


def _check_use_card(state: State, turn: Turn) -> Refusal | None:
    if refusal := _check_may_leave(state, turn):
        return refusal
    return None if state.players[turn.player].cards else Refusal("no_jail_card")


def _use_card(state: State, turn: Turn) -> None:
    player = state.players[turn.player]
    return_jail_card(state, player)
    release(state, player, "card")


TAKING_A_TURN = {
    "roll": ActionRule(_roll, _check_roll),
    "end_turn": ActionRule(_end_turn, _check_end_turn),
    "pay_fine": ActionRule(_pay_fine, _check_pay_fine),
    "use_card": ActionRule(_use_card, _check_use_card),
}
