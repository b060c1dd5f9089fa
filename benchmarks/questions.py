"""How reading time grows with the size of a question file. Run: python benchmarks/questions.py"""

import sys
import time
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice

from transfo.language import UserError
from transfo.questions import AuthoredQuestion, Deck, load_bank
from transfo.questions.formats import FORMATS, read_questions, write_questions
from transfo.questions.formats.collector import MOST_QUESTIONS

SMALL, LARGE = 1_000, 10_000
ALLOWED_RATIO = 12
REPEATS = 3


def questions(count: int) -> list[AuthoredQuestion]:
    """The bank's single-answer questions, which every format can hold, numbered so that all differ."""
    single = [q for q in load_bank() if q.kind == "choice" and len(q.correct) == 1]
    return [
        replace(q, id=f"q{n}", text={"pl": f"{n}. {q.text['pl']}"}, options={"pl": q.options["pl"]}, explanation={})
        for n, q in enumerate(islice(cycle(single), count))
    ]


def seconds(content: bytes, repeats: int) -> float:
    """Mean processor time. A small file is read more often, so that both sizes meet the same noise."""
    start = time.process_time()
    for _ in range(repeats):
        with suppress(UserError):
            read_questions(content, "quiz", "pl")
    return (time.process_time() - start) / repeats


def main() -> int:
    start = time.process_time()
    Deck(1).draw("pl")
    print(f"first draw from the whole bank: {time.process_time() - start:.3f} s")
    print(f"{'format':12} {SMALL:>8} {LARGE:>8}    ratio")
    worst = 0.0
    for format in (format for format in FORMATS if format != "kahoot"):
        small, large = (write_questions(questions(count), format, "pl").content for count in (SMALL, LARGE))
        assert len(read_questions(large, "quiz", "pl").questions) == LARGE
        runs = [(seconds(small, LARGE // SMALL), seconds(large, 1)) for _ in range(REPEATS)]
        quick, slow = map(min, zip(*runs, strict=True))
        worst = max(worst, slow / quick)
        print(f"{format:12} {quick:7.3f}s {slow:7.3f}s {slow / quick:8.1f}", flush=True)
    too_many = b"Question,Answer\n" + b"Is it?,true\n" * (MOST_QUESTIONS + 1)
    print(f"refusing {MOST_QUESTIONS + 1} rows: {seconds(too_many, 1):.3f} s")
    return int(worst > ALLOWED_RATIO)


if __name__ == "__main__":
    sys.exit(main())
