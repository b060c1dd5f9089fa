"""A player's own turn, and the choice of income tax."""

from transfo.activities.table.screens import investing
from transfo.activities.table.screens.table_view import Panel, TableView, opener
from transfo.activities.table.screens.tips import goal
from transfo.activities.table.screens.trading import offer_button
from transfo.display.board import draw_die
from transfo.display.board.deed import draw_thumbnail
from transfo.display.markup import Child, Element, h
from transfo.engine.steps import Turn
from transfo.engine.tax import Tax


def turn(view: TableView, step: Turn) -> Panel:
    t, is_bot = view.t, bool(view.game.bots[step.player])
    if step.player not in view.viewer.seats or is_bot:
        return Panel(t("A bot's turn") if is_bot else t("Their turn"), step.player, _where(view, step.player))
    if not step.may_roll and (square := investing.best_site(view)) is not None:
        return _investment(view, step, square)
    title = t("Your turn") if step.may_roll else t("Finish your turn")
    body = _where(view, step.player, _advice(view, step))
    return Panel(title, step.player, body, _controls(view, step) if view.acting is not None else None)


def _where(view: TableView, seat: int, advice: str | None = None) -> Element | None:
    if view.shares_room:
        return h("p", advice) if advice else None
    square = view.engine.players[seat].position
    deed = view.engine.deeds.get(square)
    return h(
        "div",
        draw_thumbnail(view.edition, view.edition.squares[square], deed.level if deed else 0),
        h("p", h("strong", view.standing_on(seat)), h("span", advice) if advice else None),
        cls="tf-where",
    )


def _investment(view: TableView, step: Turn, square: int) -> Panel:
    t, advised = view.t, investing.is_advisable(view, step.player, square)
    label = view.with_sum(*investing.priced_label(view, step.player, square))
    controls: list[Child] = [
        view.move(label, "build", primary=advised, square=square),
        view.move(t("End the turn"), "end_turn", primary=not advised),
    ]
    if view.book.sells_in_turn:
        controls += [opener(t("Build or sell…"), "player", step.player), offer_button(view)]
    elif len(view.engine.players[step.player].squares) > 1:
        controls.append(opener(t("Other sites…"), "player", step.player))
    advice = _advice(view, step)
    body = [view.beside_picture(square, investing.gain(view, square)), h("p", advice) if advice else None]
    return Panel(t("Will you invest?") if view.book.revitalises else t("Will you build?"), step.player, body, controls)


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
    if not view.book.sells_in_turn:
        controls.append(opener(t("Invest…"), "player", step.player, why_not=_why_not_invest(view, step)))
    else:
        invites = "tf-invite" if view.engine.can("build") or view.engine.can("redeem") else ""
        controls.append(opener(t("Build or sell…"), "player", step.player, cls=invites))
        controls.append(offer_button(view))
    return controls


def _why_not_invest(view: TableView, step: Turn) -> str | None:
    own = view.engine.players[step.player].squares
    if not own:
        return view.t("To invest, first buy a property.")
    return view.why_not("build", square=own[0]) if step.invested and not view.engine.can("build") else None


def _advice(view: TableView, step: Turn) -> str | None:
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
        return t("A double! Roll again.")
    if not step.may_roll and engine.can("redeem"):
        return t("You can redeem a mortgaged deed.")
    return goal(view) if step.may_roll and "roll" not in view.screen.learnt else None


def tax(view: TableView, step: Tax) -> Panel:
    t, flat, percent = view.t, step.flat(view.engine), step.percent(view.engine)
    square = view.engine.players[step.player].position
    body = view.beside_picture(square, t("Pay a fixed sum, or 10% of your cash, deeds and buildings together."))
    controls = [
        view.move(view.with_sum(t("Fixed sum"), -flat), "pay_flat", primary=flat <= percent),
        view.move(view.with_sum(t("10% of it all"), -percent), "pay_percent", primary=flat > percent),
    ]
    return Panel(t("Choose your tax"), step.player, body, controls)
