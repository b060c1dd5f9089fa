"""Steps that each student at a shared device answers for themselves."""

from abc import abstractmethod

from transfo.activities.activity import Action, Effects
from transfo.activities.lesson.step import StepActivity, chip, unknown_action
from transfo.course import LessonAnswers, StudentAnswers
from transfo.course.answers import LONGEST_NAME, MOST_STUDENTS
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.language.names import tidy_name


def student_name(t: Translator, record: LessonAnswers, place: int) -> str:
    return record.students[place].name or t("Student {number}", number=place + 1)


class PersonalStep(StepActivity):
    """Every control carries `student`, so an answer reaches the one for whom it was drawn."""

    @abstractmethod
    def show_own(self, record: LessonAnswers) -> Child: ...

    @abstractmethod
    def act_for(self, student: StudentAnswers, action: Action) -> Effects | None: ...

    @abstractmethod
    def is_done(self, student: StudentAnswers) -> bool: ...

    def show(self, record: LessonAnswers) -> Child:
        return [self._students(record), self.show_own(record)]

    def act(self, action: Action, record: LessonAnswers) -> Effects | None:
        if action.name == "add-student":
            if len(record.students) >= MOST_STUDENTS:
                raise UserError(Message("At most {most} students can share one device.", most=MOST_STUDENTS))
            record.students.append(StudentAnswers())
            record.current = len(record.students) - 1
            return None
        place = action.whole_number("student")
        if not 0 <= place < len(record.students):
            raise unknown_action()
        student = record.students[place]
        if action.name == "choose-student":
            record.current = place
        elif action.name == "name-student":
            student.name = tidy_name(action.text("name"))[:LONGEST_NAME]
        elif action.name == "remove-student" and _can_leave(record, student):
            del record.students[place]
            record.current = 0
        else:
            return self.act_for(student, action)
        return None

    def pass_on(self, record: LessonAnswers) -> Element | None:
        """A button for the next student who has still to do this step."""
        for place, student in enumerate(record.students):
            if not self.is_done(student):
                label = self.t("Next to answer: {name}", name=student_name(self.t, record, place))
                return h("div", button(label, "choose-student", primary=True, student=place), cls="tf-row")
        return None

    def _students(self, record: LessonAnswers) -> Element:
        t = self.t
        several = len(record.students) > 1
        chips = [self._chip(record, place) for place in range(len(record.students))] if several else []
        if len(record.students) < MOST_STUDENTS:
            chips.append(button(["+ ", t("Add a student at this device")], "add-student", cls="tf-lesson-quiet"))
        if _can_leave(record, record.student):
            label = t("Remove this student")
            chips.append(button(label, "remove-student", cls="tf-lesson-quiet", student=record.current))
        field = h("input", type="text", name="name", value=record.student.name, maxlength=LONGEST_NAME, size=12)
        label_and_field = h("label", h("span", t("Nickname or register number")), field)
        naming = form("name-student", label_and_field, live=True, student=record.current)
        return h("div", naming, chips, cls="tf-lesson-students", role="group", aria_label=t("Who is answering"))

    def _chip(self, record: LessonAnswers, place: int) -> Element:
        t = self.t
        done = self.is_done(record.students[place])
        tick = h("span", " ✓", role="img", aria_label=t("finished")) if done else None
        label: Child = [student_name(t, record, place), tick]
        return chip(label, "choose-student", pressed=place == record.current, student=place)


def _can_leave(record: LessonAnswers, student: StudentAnswers) -> bool:
    """One who was added by mistake: nobody's work can be removed."""
    return len(record.students) > 1 and not student.has_worked
