"""Who is at the device. A name is given once, and a new name is a new person."""

from transfo.activities.activity import Action
from transfo.activities.lesson.step import unknown_action
from transfo.course import LessonAnswers, StudentAnswers
from transfo.course.answers import LONGEST_NAME, MOST_STUDENTS, new_student_id
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.language.names import tidy_name
from transfo.session.names import read_names


def student_name(t: Translator, answers: LessonAnswers, student: StudentAnswers) -> str:
    return student.name or t("Student {number}", number=answers.students.index(student) + 1)


def lacks_names(answers: LessonAnswers) -> bool:
    return not answers.named or any(student.has_worked and not student.name for student in answers.students)


def name_fields(t: Translator, answers: LessonAnswers) -> Element:
    """One for each student who has none yet, and then for newcomers. Each shows once the one before it is filled."""
    unnamed = [student for student in answers.students if not student.name and len(answers.students) > 1]
    own = [_field(f"name-{student.id}", student_name(t, answers, student)) for student in unnamed]
    seated = len(answers.students) - (len(answers.students) == 1 and not answers.student.name)
    more = t("Anyone else at this device?")
    labels = [more if seated + n else t("Nickname or register number") for n in range(MOST_STUDENTS - seated)]
    return h("div", own, h("div", [_field("new", label) for label in labels], cls="tf-new-names"), cls="tf-stack")


def _field(name: str, label: str) -> Element:
    typed = h("input", type="text", name=name, maxlength=LONGEST_NAME, placeholder=" ", enterkeyhint="go")
    return h("label", h("span", label), typed, cls="tf-field")


def take_names(answers: LessonAnswers, action: Action) -> None:
    """From `name_fields`. It never writes over a name."""
    for student in answers.students:
        student.name = student.name or _tidy(action.text(f"name-{student.id}"))
    for name in filter(None, map(_tidy, action.texts("new"))):
        if len(answers.students) == 1 and not answers.student.name:
            answers.student.name = name
        elif len(answers.students) < MOST_STUDENTS:
            answers.students.append(StudentAnswers(name, id=new_student_id()))
        else:
            raise UserError(Message("At most {most} students can share one device.", most=MOST_STUDENTS))
        _refuse_namesake(answers, name)
    for student in answers.students:
        if action.text(f"name-{student.id}"):
            _refuse_namesake(answers, student.name)


def name_list(t: Translator, answers: LessonAnswers, *, handed_in: bool) -> Child:
    if not answers.named:
        return None
    listed = h("ul", [h("li", h("bdi", student.name)) for student in answers.named], cls="tf-names")
    return [listed, None if handed_in else corrections(t, answers)]


def corrections(t: Translator, answers: LessonAnswers) -> Element:
    warning = h("p", t("Only to mend a slip: the answers stay with the name. Somebody else must be added as new."))
    rows = h("div", warning, [_correction(t, answers, student) for student in answers.named], cls="tf-stack")
    return h("details", h("summary", t("Correct a name")), rows, id="corrections")


def _correction(t: Translator, answers: LessonAnswers, student: StudentAnswers) -> Element:
    typed = h("input", type="text", name="name", value=student.name, maxlength=LONGEST_NAME, aria_label=student.name)
    remove = button(t("Remove this student"), "remove-student", cls="tf-lesson-quiet", student=student.id)
    parts = [
        typed,
        button(t("Correct it"), "correct-name", submit=True),
        remove if _can_leave(answers, student) else None,
    ]
    return form("correct-name", parts, cls="tf-row", student=student.id)


def correct_names(answers: LessonAnswers, action: Action, *, handed_in: bool) -> None:
    """From `name_list`. Once the teacher has the work, a name stays as it was handed in."""
    student = answers.find(action.text("student"))
    if student is None or handed_in:
        raise unknown_action()
    if action.name == "correct-name":
        student.name = read_names([_tidy(action.text("name"))])[0]
        _refuse_namesake(answers, student.name)
    elif _can_leave(answers, student):
        answers.students.remove(student)
        answers.current = 0
    else:
        raise unknown_action()


def _can_leave(answers: LessonAnswers, student: StudentAnswers) -> bool:
    """One who was added by mistake: nobody's work can be removed."""
    return len(answers.students) > 1 and not student.has_worked


def _tidy(typed: str) -> str:
    return tidy_name(typed)[:LONGEST_NAME].strip()


def namesake_refusal(answers: LessonAnswers, names: list[str] | None = None) -> Message | None:
    """For the first of `names`, or else of all, that two students have."""
    given = [student.name.casefold() for student in answers.students]
    for name in filter(None, names or [student.name for student in answers.students]):
        if given.count(name.casefold()) > 1:
            return Message("Two of you have the name “{name}”. Add a letter or a number to one.", name=name)
    return None


def _refuse_namesake(answers: LessonAnswers, name: str) -> None:
    if refusal := namesake_refusal(answers, [name]):
        raise UserError(refusal)
