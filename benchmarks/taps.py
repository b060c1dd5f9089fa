"""Counts the taps in five rounds of lesson 1's game among four people: python -m benchmarks.taps

They follow the green button, and give the first answer that is offered. A tap is a real choice if the rules allowed
another move just then.
"""

from collections import Counter

from tests.activities.table.driver import Driver
from transfo.course import load_lesson

GAMES = 100
NAMES = ["Ala", "Bartek", "Celina", "Darek"]


def count_taps(seed: int) -> Counter[str]:
    setup = load_lesson("assets").setup
    rules, topics = {"win": "wealth", "rounds": 5}, list(setup.topics)
    table = Driver.playing(
        fixed=True, players=NAMES, seed=seed, start=dict(setup.start), rules=rules, topics=topics, questions=None
    )
    taps = Counter()
    while not table.controls("rematch"):
        if table.table.timer():
            table.wait()
            continue
        action, values = _next_tap(table)
        taps[_kind(table, action)] += 1
        table.send(action, **values)
    taps["Investments made"] = sum(entry.reason == "build" for entry in table.engine.ledger)
    return taps


def _next_tap(table: Driver) -> tuple[str, dict[str, object]]:
    for button, values in table.controls():
        if {"tf-primary", "tf-option"} & set(button.get("class").split()) and not button.get("aria-disabled"):
            return button.get("data-action"), values
    question = table.game.session.question
    return "answer", {"value": [0] if question.kind == "choice" else "1"}


def _kind(table: Driver, action: str) -> str:
    if action == "roll":
        return "rolls"
    if action in ("continue", "show_key"):
        return "other"
    has_choice = action in ("answer", "judge", "build", "sell") or len(table.engine.actions()) > 1
    return "real choices" if has_choice else "other"


def main() -> None:
    total = sum(map(count_taps, range(GAMES)), Counter())
    print(f"Five rounds of four people in lesson 1, mean of {GAMES} games")
    for kind in ("rolls", "real choices", "other", "Investments made"):
        print(f"{kind:18}{total[kind] / GAMES:5.1f}")


if __name__ == "__main__":
    main()
