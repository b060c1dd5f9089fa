"""What a card does, in a sentence made from its numbers, so that the two cannot disagree."""

from transfo.editions.edition import Edition
from transfo.engine import Card
from transfo.engine.board import START
from transfo.engine.movement import NEW_ROLL_MULTIPLIER
from transfo.language import Translator


def describe_effect(card: Card, edition: Edition, t: Translator) -> str:
    sentence = _describe_payment(card, edition, t) or _describe_other(card, edition, t)
    if card.group:
        return sentence + " " + t("Only this group counts: {group}.", group=edition.groups[card.group].name)
    return sentence


def _describe_payment(card: Card, edition: Edition, t: Translator) -> str | None:
    amount, top = t.money(card.amount, edition.currency), t.money(card.top, edition.currency)
    match card.effect, edition.rulebook:
        case "collect", _:
            return t("You receive {amount}.", amount=amount)
        case "pay", _:
            return t("You pay {amount}.", amount=amount)
        case "collect_each", _:
            return t("Every other player pays you {amount}.", amount=amount)
        case "pay_each", _:
            return t("You pay every other player {amount}.", amount=amount)
        case "collect_per_building", "transfo":
            return t("You receive {amount} for each of your symbols and {top} for each tree.", amount=amount, top=top)
        case "pay_per_building", "transfo":
            return t("You pay {amount} for each of your symbols and {top} for each tree.", amount=amount, top=top)
        case "collect_per_building", _:
            return t("You receive {amount} for each of your houses and {top} for each hotel.", amount=amount, top=top)
        case "pay_per_building", _:
            return t("You pay {amount} for each of your houses and {top} for each hotel.", amount=amount, top=top)
        case "collect_per_revitalised", _:
            return t("You receive {amount} for each of your revitalised properties.", amount=amount)
        case "pay_per_bare", "transfo":
            return t("You pay {amount} for each of your properties that has no Investment.", amount=amount)
        case "pay_per_bare", _:
            return t("You pay {amount} for each of your properties that has no building.", amount=amount)
        case "pay_per_property", _:
            return t(
                "You pay {amount} for each of your bare properties and {prepared} for each of the others.",
                amount=amount,
                prepared=t.money(card.prepared, edition.currency),
            )
        case "pay_share", _:
            return t(
                "You pay {share} of your net worth above {amount}.",
                share=t.percent(card.percent / 100),
                amount=t.money(card.above, edition.currency),
            )
    return None


def _describe_other(card: Card, edition: Edition, t: Translator) -> str:
    match card.effect, edition.rulebook:
        case "move_to", "transfo" if card.square == START:
            return t("Move to START, take the dividend and hold the General Meeting.")
        case "move_to", _ if card.square == START:
            return t("Move to Start and take your salary.")
        case "move_to", _:
            return t("Move forward to: {place}.", place=edition.squares[card.square].name)
        case "move_forward", _:
            return t.plural("Move forward {n} square.", "Move forward {n} squares.", card.steps)
        case "move_back", _:
            return t.plural("Move back {n} square.", "Move back {n} squares.", card.steps)
        case "go_to_jail", "transfo":
            return t("Go straight to Arrest, with no dividend.")
        case "go_to_jail", _:
            return t("Go straight to jail, with no salary.")
        case "jail_card", "transfo":
            return t("Keep this card. It lets you leave Arrest once without paying.")
        case "jail_card", _:
            return t("Keep this card. It lets you leave jail once without paying, or you may sell it.")
        case "nearest_station", _:
            return t("Move forward to the next station. If another player owns it, pay twice the rent.")
        case "nearest_utility", _:
            return t(
                "Move forward to the next utility. If another player owns it, pay {times} times a new roll.",
                times=NEW_ROLL_MULTIPLIER,
            )
        case "revitalise", _:
            return t("Add one Investment to a property of yours, free of charge.")
    raise KeyError(card.effect)
