"""Which hand-ins are one student's, and which list is a class's."""

from collections import Counter
from collections.abc import Mapping, Sequence

from transfo.course import StudentAnswers
from transfo.results.class_list import ClassList, group_key, name_key


def first_answers(student: StudentAnswers) -> dict[str, str]:
    return {question: repr(answers[0].given) for question, answers in student.attempts.items()}


def disagree(one: StudentAnswers, other: StudentAnswers) -> list[str]:
    """The questions and written steps to which both give an answer, and not the same."""
    written = ({step: text.strip() for step, text in each.written.items() if text.strip()} for each in (one, other))
    ours, theirs = (first_answers(each) | texts for each, texts in zip((one, other), written, strict=True))
    return [key for key in ours if theirs.get(key, ours[key]) != ours[key]]


def lists_by_class(names: Mapping[str, Sequence[str]], lists: Mapping[str, ClassList]) -> dict[str, ClassList]:
    """`names` are those handed in, by class. A list under "" goes to one class at most, and never by its numbers."""
    by_key = {group_key(group): class_list for group, class_list in lists.items()}
    found = {group: by_key[group_key(group)] for group in names if group and group_key(group) in by_key}
    if general := by_key.get(""):
        others = [group for group in names if group not in found]
        named = [group for group in others if general.group and group_key(group) == group_key(general.group)]
        fitting = [group for group in others if _fits(general, names[group])]
        # A list that names another class is not this one's, unless the names show that it is.
        alone = others if len(names) == 1 and not (general.group and others and others[0]) else []
        only_numbers = all(name_key(name).isdecimal() for name in general.names)
        chosen = named or alone or (fitting if len(fitting) == 1 else others if only_numbers else [])
        found |= dict.fromkeys(chosen, general)
    return found


def _fits(class_list: ClassList, names: Sequence[str]) -> bool:
    found = Counter(class_list.find(name) is not None for name in names if not name_key(name).isdecimal())
    return found[True] > found[False]
