"""Each kind of decision and notice at its most crowded: the most players, long names and the longest texts."""

from functools import cache
from random import Random

from tests.activities.table.driver import Driver, position
from transfo.editions import load_edition
from transfo.engine.history import ThresholdCrossed
from transfo.questions import draw, load_bank, question_to_data

LONG_NAMES = [f"{name} Brzęczyszczykiewicz" for name in ("Władysław", "김수한무", *"ABCDEF")]
RULES = {"minutes": 20, "rounds": 20}


def transfo(lang, *players, dice=(1, 2), question=None, rules=None, **start):
    return Driver.playing(
        lang=lang,
        players=LONG_NAMES[:5],
        start=position(*players, **start),
        dice=[dice, (1, 2)],
        rules=RULES | (rules or {}),
        questions=question and [question_to_data(question)],
    )


def classic(lang, *players, dice=(1, 2), **start):
    start = position(*players, **start)
    return Driver.playing(edition="classic", lang=lang, players=LONG_NAMES, start=start, dice=[dice], rules=RULES)


def after(table, *actions):
    for action in actions:
        table.press(action)
    return table


def opened(table, sheet, number=0):
    table.send("open", sheet=sheet, number=number)
    return table


def judged(table):
    return after(table, "roll", "show_key", "judge")


def wrongly_answered(table):
    """Which shows the most: what was given, beside what is right."""
    question = table.game.session.question
    if question.kind == "open":
        return after(table, "show_key", "judge")
    wrong = [place for place in range(len(question.options)) if place not in question.correct]
    table.send(
        "answer",
        value={"choice": wrong if question.several else wrong[:1], "truefalse": not question.correct}.get(
            question.kind, "987654"
        ),
    )
    return table


@cache
def longest(lang, kind, part="asked"):
    def length(question):
        drawn = draw(question, lang, Random(1).random)
        shown = "".join(drawn.options) if part == "asked" else drawn.explanation + drawn.source
        return len(drawn.text + shown)

    return max((question for question in load_bank() if kind in (None, question.kind)), key=length)


def card(lang, edition, deck, *effects):
    cards = [card for card in load_edition(edition).cards if card.deck == deck and card.effect in effects]
    return {deck: [max(cards, key=lambda card: len(card.text[lang])).id]}


def owned(edition, seat=0):
    return {square: {"owner": seat} for square in load_edition(edition).properties[3:23]}


def asked(lang, kind):
    return after(transfo(lang, {"position": 39}, question=longest(lang, kind)), "roll")


def explained(lang, start, **more):
    return judged(transfo(lang, {"position": start}, question=longest(lang, None, "answered"), **more))


def offered(lang):
    table = classic(lang, deeds={1: {"owner": 1}, 3: {"owner": 0, "mortgaged": True}} | owned("classic", 1))
    table.send("offer", to=1, give_squares="3", give_cash="100", take_squares=["6", "8", "9"])
    return table


def scarce_house(lang):
    built = {at: {"owner": 2, "level": 4 - (at == 23)} for at in (11, 13, 14, 16, 18, 19, 21, 23)}
    table = classic(lang, deeds=built | {at: {"owner": at // 37} for at in (1, 3, 37, 39)})
    table.send("build", square=1)
    return table


def ruled(table, ruling):
    table.rule(ruling)
    return table


def transition(lang, *players, **more):
    return transfo(lang, *players, rules={"transition": True, "rounds": 8}, **more)


def played_until(table, reached):
    """By plain moves, which never invest."""
    while not reached(table):
        table.send("plain_move")
    return table


def voting(lang, voters=4):
    table = played_until(transition(lang), lambda table: table.controls("vote"))
    for choice in ("grants", "town", "grants", "grants", "town")[:voters]:
        table.press("vote", choice=choice)
    return table


BROWN = {1: {"owner": 0}, 3: {"owner": 0}}
SCENES = {
    "first turn": transfo,
    "double": lambda lang: after(transfo(lang, dice=(2, 2)), "roll"),
    "rent": lambda lang: after(transfo(lang, deeds={3: {"owner": 1}}), "roll"),
    "sale": lambda lang: after(transfo(lang), "roll"),
    "sale out of reach": lambda lang: after(transfo(lang, {"cash": 5}), "roll"),
    "investment": lambda lang: after(transfo(lang, deeds=owned("transfo"), rules={"free_trade": True}), "roll", "buy"),
    "auction": lambda lang: after(transfo(lang), "roll", "decline", "bid"),
    **{kind: lambda lang, kind=kind: asked(lang, kind) for kind in ("choice", "truefalse", "number", "text", "open")},
    "judging": lambda lang: after(asked(lang, "open"), "show_key"),
    "answer and sale": lambda lang: explained(lang, 39),
    "answer and turn": lambda lang: explained(lang, 12),
    "answer and investment": lambda lang: explained(lang, 12, deeds=BROWN),
    "answer and card": lambda lang: explained(lang, 39, dice=(2, 4), cards=card(lang, "transfo", "event", "pay")),
    "card after an answer": lambda lang: after(SCENES["answer and card"](lang), "continue"),
    "card": lambda lang: after(transfo(lang, dice=(2, 3), cards=card(lang, "transfo", "event", "pay")), "roll"),
    "free investment": lambda lang: after(
        transfo(lang, dice=(2, 3), deeds=owned("transfo"), cards=card(lang, "transfo", "event", "revitalise")), "roll"
    ),
    "arrest": lambda lang: after(classic(lang, {"position": 27}), "roll"),
    "debt": lambda lang: after(transfo(lang, {"cash": 0}, deeds=owned("transfo") | {3: {"owner": 1}}), "roll"),
    "bankruptcy": lambda lang: after(transfo(lang, {"cash": 0}, deeds={3: {"owner": 1}}), "roll", "give_up"),
    "transition sale": lambda lang: after(transition(lang, {"position": 30}), "roll"),
    "transition investment": lambda lang: after(transition(lang, {"position": 17}), "roll"),
    "transition question": lambda lang: after(
        transition(lang, {"position": 39}, question=longest(lang, "choice")), "roll"
    ),
    "transition answer": lambda lang: judged(
        transition(lang, {"position": 12}, question=longest(lang, None, "answered"))
    ),
    "vote": voting,
    "vote's result": lambda lang: voting(lang, 5),
    "threshold": lambda lang: played_until(
        transition(lang), lambda table: isinstance(table.table.screen.notice, ThresholdCrossed)
    ),
    "carbon sheet": lambda lang: opened(voting(lang, 5), "carbon"),
    "pause": lambda lang: ruled(transfo(lang), "pause"),
    "classic jail": lambda lang: classic(lang, {"jailed": True, "position": 10, "jail_cards": 1}),
    "classic sale": lambda lang: after(classic(lang, deeds=owned("classic")), "roll"),
    "classic auction": lambda lang: after(classic(lang, deeds=owned("classic", 1)), "roll", "decline", "bid"),
    "classic building": lambda lang: after(classic(lang, deeds=BROWN), "roll"),
    "classic card": lambda lang: after(
        classic(lang, dice=(3, 4), cards=card(lang, "classic", "chance", "pay_per_building", "pay")), "roll"
    ),
    "classic debt": lambda lang: after(classic(lang, {"cash": 0}, deeds=owned("classic") | {3: {"owner": 1}}), "roll"),
    "tax": lambda lang: after(classic(lang, {"position": 1}), "roll"),
    "scarce house": scarce_house,
    "offer": lambda lang: opened(
        classic(lang, deeds=owned("classic", 1) | {3: {"owner": 1}, 1: {"owner": 0}}), "offer", 1
    ),
    "reply": offered,
    "transfer": lambda lang: after(offered(lang), "accept"),
    **{
        f"{name} sheet": lambda lang, name=name: opened(
            transfo(lang, deeds=owned("transfo")), name, 4 * (name == "deed")
        )
        for name in ("deed", "player", "log", "console", "correction", "rules", "menu")
    },
}
