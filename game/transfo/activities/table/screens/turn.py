"""A player's own turn, and the choice of income tax."""

from transfo.activities.table.screens.table_view import Panel, TableView, opener
from transfo.activities.table.screens.trading import offer_button
from transfo.display.board import draw_die
from transfo.display.board.deed import draw_thumbnail
from transfo.display.markup import Child, h
from transfo.engine.steps import Turn
from transfo.engine.tax import Tax


def turn(view: TableView, step: Turn) -> Panel:
    t, player = view.t, view.engine.players[step.player]
    deed = view.engine.deeds.get(player.position)
    is_bot = bool(view.game.bots[step.player])
    is_own = step.player in view.viewer.seats and not is_bot
    where = h(
        "div",
        draw_thumbnail(view.edition, view.edition.squares[player.position], deed.level if deed else 0),
        h("p", h("strong", view.standing_on(step.player)), h("span", _advice(view, step)) if is_own else None),
        cls="tf-where",
    )
    if is_own:
        title = t("Your turn") if step.may_roll else t("Finish your turn")
    else:
        title = t("A bot's turn") if is_bot else t("Their turn")
    return Panel(title, step.player, where, _controls(view, step) if view.acting is not None else None)


def _controls(view: TableView, step: Turn) -> list[Child]:
    t, player = view.t, view.engine.players[step.player]
    if step.may_roll:
        label = t("Roll for a double") if player.jailed else t("Roll the dice")
        controls: list[Child] = [view.move([draw_die(5), label], "roll", primary=True)]
    else:
        controls = [view.move(t("End the turn"), "end_turn", primary=True)]
    if player.jailed and step.may_roll:
        controls.append(view.move(view.with_sum(t("Pay to leave"), -view.engine.book.fine), "pay_fine"))
        controls.append(view.move(t("Use your card"), "use_card") if player.jail_cards else None)
    invites = "tf-invite" if view.engine.can("build") else ""
    if not view.book.sells_in_turn:
        controls.append(opener(t("Invest…"), "player", step.player, cls=invites, why_not=_why_not_invest(view, step)))
    else:
        controls.append(opener(t("Build or sell…"), "player", step.player, cls=invites))
        controls.append(offer_button(view))
    return controls


def _why_not_invest(view: TableView, step: Turn) -> str | None:
    own = view.engine.players[step.player].squares
    if not own:
        return view.t("To invest, first buy a property.")
    return view.why_not("build", square=own[0]) if step.invested else None


def _advice(view: TableView, step: Turn) -> str:
    t, engine = view.t, view.engine
    player, most = engine.players[step.player], view.book.rolls_in_jail
    if player.jailed:
        locked_up = t("You are locked up, but you still collect rent.")
        if most is None:
            return locked_up
        tries = t(
            "Tries used: {count} of {most}. If the last one fails, you must pay.", count=player.failed_rolls, most=most
        )
        return f"{locked_up} {tries}"
    if step.may_roll and step.doubles:
        if view.book.doubles_to_jail == 2:
            return t("A double! Roll again. A second double locks you up.")
        return t("A double! Roll again. A third double locks you up.")
    if engine.can("build"):
        return t("You can make one Investment this turn.") if view.book.revitalises else t("You can build now.")
    return goal(view) if step.may_roll else t("Nothing more to settle here.")


def goal(view: TableView) -> str:
    t, rules = view.t, view.engine.rules
    if not (rules.rounds or rules.minutes or view.engine.time_called or rules.variant == "short"):
        return t("Buy properties and collect rent. The last player who is not bankrupt wins.")
    if view.engine.book.criteria[0] == "revitalised":
        return t("Buy grey sites and invest to turn them green. Whoever revitalises the most wins.")
    return t("Buy properties and collect rent. The greatest net worth wins.")


def tax(view: TableView, step: Tax) -> Panel:
    t, flat, percent = view.t, step.flat(view.engine), step.percent(view.engine)
    square = view.engine.players[step.player].position
    body = view.beside_deed(square, h("p", t("Pay a fixed sum, or 10% of your cash, deeds and buildings together.")))
    controls = [
        view.move(view.with_sum(t("Fixed sum"), -flat), "pay_flat", primary=flat <= percent),
        view.move(view.with_sum(t("10% of it all"), -percent), "pay_percent", primary=flat > percent),
    ]
    return Panel(t("Choose your tax"), step.player, body, controls)
