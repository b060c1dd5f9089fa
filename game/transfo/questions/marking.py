"""Is the answer right? What cannot be read is an error to retry, never a wrong answer."""

import math
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from transfo.language import Message, UserError
from transfo.questions.drawn import DrawnQuestion
from transfo.questions.numbers import number_readings

LONGEST_ANSWER = 2000
_TRUE = "true t yes y o ○ ◯ ⭕ prawda p tak 참 맞다 맞음 예"
_FALSE = "false f no n x × ✕ ❌ fałsz falsz nie 거짓 틀리다 틀림 아니오 아니요"
TRUTH_WORDS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)


Given = list[int] | bool | float | str | None


@dataclass(frozen=True)
class Answer:
    """What was answered, with enough beside it to mark it again later.

    `given` is, by kind: option numbers as the question is written (not as shuffled), a boolean, a
    number or text; None for an answer that was spoken. `correct` is None until someone judges an
    open question.
    """

    id: str
    fingerprint: str
    lang: str
    given: Given
    correct: bool | None
    numbers: dict[str, float] = field(default_factory=dict)


def mark(drawn: DrawnQuestion, value: object) -> Answer:
    """Mark `value`: a place in `drawn.options` or a list of them, a boolean, a number or text."""
    given: Any
    correct: bool | None
    if drawn.kind == "choice":
        places = _places(drawn, value)
        given, correct = sorted(drawn.order[place] for place in places), places == {*drawn.correct}
    elif drawn.kind == "truefalse":
        given = _truth(value)
        correct = given == drawn.correct
    elif drawn.kind == "number":
        low, high = drawn.correct
        readings = _readings(drawn, value)
        right = [reading for reading in readings if low <= reading <= high]
        given, correct = (right or readings)[0], bool(right)
    else:
        given = _words(value)
        correct = _is_accepted(drawn, given) if drawn.kind == "text" else None
    return Answer(drawn.id, drawn.fingerprint, drawn.lang, given, correct, dict(drawn.numbers))


def judged(drawn: DrawnQuestion, correct: bool, given: Given = None) -> Answer:
    """A person's word on an open or a spoken answer."""
    return Answer(drawn.id, drawn.fingerprint, drawn.lang, given, correct, dict(drawn.numbers))


def _places(drawn: DrawnQuestion, value: object) -> set[int]:
    names = {option: place for place, option in enumerate(drawn.options)}
    names |= {str(place): place for place in range(len(drawn.options))}
    chosen = value if isinstance(value, list | tuple | set) else [value]
    if not chosen or any(item is None or str(item) not in names for item in chosen):
        raise UserError(Message("Choose an answer first."))
    return {names[str(item)] for item in chosen}


def _truth(value: object) -> bool:
    word = str(value).strip().casefold()
    if word not in TRUTH_WORDS:
        raise UserError(Message("Choose true or false."))
    return TRUTH_WORDS[word]


def _readings(drawn: DrawnQuestion, value: object) -> list[float]:
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300:
        return [float(value)]
    return number_readings(value if isinstance(value, str) else "", drawn.lang, drawn.unit)


def _words(value: object) -> str:
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    if not text:
        raise UserError(Message("Type an answer first."))
    if len(text) > LONGEST_ANSWER:
        raise UserError(Message("A text is longer than {most} characters.", most=LONGEST_ANSWER))
    return text


def _is_accepted(drawn: DrawnQuestion, given: str) -> bool:
    return any(
        _same_number(given, accepted, drawn.lang)
        if re.fullmatch(r"-?[0-9][0-9., ]*", accepted)
        else _folded(given) == _folded(accepted)
        for accepted in drawn.correct
    )


def _same_number(given: str, accepted: str, lang: str) -> bool:
    try:
        wanted = number_readings(accepted, lang)
        return any(math.isclose(a, b) for a in number_readings(given, lang) for b in wanted)
    except UserError:
        return _folded(given) == _folded(accepted)


def _folded(text: str) -> str:
    """Case, spacing, accents, hyphens and a closing full stop do not make a word wrong."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("ł", "l")
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    joined = re.sub(r"\s|(?<=\w)[-\u2010-\u2015](?=\w)", "", bare).replace("\u2019", "'")
    return joined.strip(".!?,;\"'„”“") or joined
