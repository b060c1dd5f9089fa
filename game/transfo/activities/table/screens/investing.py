"""The Investment or building that a turn offers, and what one would add."""

from transfo.activities.table.screens import carbon
from transfo.activities.table.screens.table_view import TableView
from transfo.display.board.deed import listed_rent
from transfo.engine.board import TOP_LEVEL
from transfo.engine.transition import grant_for

RESERVE = 100  # The green button never leaves less cash than this.


def best_site(view: TableView) -> int | None:
    """What counts towards the win comes first, then the most rent for the money, then the nearest to its top."""
    engine = view.engine

    def merit(square: int) -> tuple[int, float, int]:
        cost = max(1, view.edition.squares[square].build_cost)
        return _scores(view, square), _added_rent(view, square) / cost, engine.deeds[square].level

    return max((option["square"] for option in engine.options("build")), key=merit, default=None)


def is_advisable(view: TableView, seat: int, square: int) -> bool:
    cost = own_cost(view, seat, square)
    affordable = not cost or view.engine.players[seat].cash - cost >= RESERVE
    return affordable and (_scores(view, square) > 0 or _added_rent(view, square) > 0)


def own_cost(view: TableView, seat: int, square: int) -> int:
    """What is left to pay after a grant."""
    return view.edition.squares[square].build_cost - grant_for(view.engine, seat, square)


def priced_label(view: TableView, seat: int, square: int) -> tuple[str, int]:
    """The words on the button that builds, and what it does to the player's cash."""
    label, cost = build_label(view, square), own_cost(view, seat, square)
    granted = cost < view.edition.squares[square].build_cost
    return view.t("{action} (grant)", action=label) if granted else label, -cost


def next_level(view: TableView, square: int) -> int:
    return view.book.level_above(view.engine.deeds[square].level)


def _added_rent(view: TableView, square: int) -> int:
    return listed_rent(view.edition.squares[square], next_level(view, square)) - view.engine.rent(square)


def _scores(view: TableView, square: int) -> int:
    if view.climate:
        return carbon.cut(view, square)
    level = view.engine.deeds[square].level
    return view.book.criteria[0] == "revitalised" and level < view.engine.rules.revitalised_at


def build_label(view: TableView, square: int) -> str:
    t, is_top = view.t, next_level(view, square) == TOP_LEVEL
    if view.book.revitalises:
        return t("Plant the tree") if is_top else t("Invest")
    return t("Build a hotel") if is_top else t("Build a house")


def gain(view: TableView, square: int) -> str | None:
    """What one more building would add, even when that is nothing, or why there can be none."""
    t, engine, place = view.t, view.engine, view.edition.squares[square]
    if not (view.in_rulebook("build") and place.build_cost) or engine.deeds[square].mortgaged:
        return None
    now = engine.rent(square)
    if refusal := engine.book.site_refusal(engine, square):
        return t("Rent") + f": {view.money(now)}. {view.explain(refusal)}"
    added = _added_rent(view, square)
    rise = t("Rent rises from {now} to {then}.", now=view.money(now), then=view.money(now + added)) if added else ""
    if view.climate:
        return f"{carbon.gain(view, square)} {'' if view.shares_room else rise}".strip()
    told = rise or t("Adds no rent ({amount}), but is a step towards the tree.", amount=view.money(now))
    revitalises = view.book.revitalises and next_level(view, square) == engine.rules.revitalised_at
    return told + " " + t("Revitalises it!") if revitalises else told
