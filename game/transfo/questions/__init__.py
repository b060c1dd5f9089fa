"""Questions: the model, the built-in bank, drawing and marking. Files are in `formats`."""

from transfo.questions.bank import Topic, find_question, load_bank, load_topic, topics
from transfo.questions.deck import Deck
from transfo.questions.drawn import DrawnQuestion, draw
from transfo.questions.formula import evaluate
from transfo.questions.marking import Answer, judged, mark
from transfo.questions.model import AuthoredQuestion
from transfo.questions.numbers import read_number, write_number
from transfo.questions.schema import question_from_data, question_to_data

__all__ = [
    "Answer",
    "AuthoredQuestion",
    "Deck",
    "DrawnQuestion",
    "Topic",
    "draw",
    "evaluate",
    "find_question",
    "judged",
    "load_bank",
    "load_topic",
    "mark",
    "question_from_data",
    "question_to_data",
    "read_number",
    "topics",
    "write_number",
]
