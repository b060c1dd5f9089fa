"""What a save holds, through the public interface alone, so that any release can be asked the same."""

import json

import transfo

MOVES_AHEAD = 60
PLAIN = ("roll", "end_turn", "buy", "decline", "pass", "reject", "keep", "pay_flat", "give_up")


def of_save(path):
    game = transfo.load(path)
    now, paid = _position(game), len(game.ledger)
    now["ledger"] = game.ledger
    now["question"] = game.question
    for _ in range(MOVES_AHEAD):
        if game.decision:
            _move_on(game)
    # The same dice and cards must come, too.
    return json.loads(json.dumps({"now": now, "later": _position(game) | {"ledger": game.ledger[paid:]}}))


def _position(game):
    return {
        "round": game.round,
        "decision": game.decision,
        "winners": game.winners,
        "players": [(p.name, p.cash, p.position, p.jailed, p.bankrupt, p.jail_cards) for p in game.players],
        "deeds": {square: (deed.owner, deed.level, deed.mortgaged) for square, deed in game.deeds.items()},
    }


def _move_on(game):
    decision = game.decision
    own = [square for square, deed in game.deeds.items() if deed.owner == decision.player]
    moves = [(name, {}) for name in PLAIN] + [("judge", {"correct": True})]
    moves += [(name, {"square": square}) for name in ("mortgage", "sell", "sell_group", "build") for square in own]
    for name, arguments in moves:
        try:
            return game.act(name, **arguments)
        except transfo.IllegalAction:
            continue
    raise AssertionError(f"stuck at {decision}")
