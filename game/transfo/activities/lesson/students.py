"""Steps that each student at a shared device answers for themselves."""

from abc import abstractmethod

from transfo.activities.activity import Action, Effects
from transfo.activities.lesson.step import StepActivity, chip, unknown_action
from transfo.course import LessonAnswers, StudentAnswers
from transfo.course.answers import LONGEST_NAME, MOST_STUDENTS, new_student_id
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.language.names import tidy_name


def student_name(t: Translator, answers: LessonAnswers, student: StudentAnswers) -> str:
    return student.name or t("Student {number}", number=answers.students.index(student) + 1)


class PersonalStep(StepActivity):
    """Every control carries its `student`'s id, so an answer reaches the one for whom it was drawn."""

    @abstractmethod
    def show_own(self, answers: LessonAnswers) -> Child: ...

    @abstractmethod
    def act_for(self, student: StudentAnswers, action: Action) -> Effects | None: ...

    @abstractmethod
    def is_done(self, student: StudentAnswers) -> bool: ...

    def show(self, answers: LessonAnswers) -> Child:
        return [self._students(answers), self.show_own(answers)]

    def act(self, action: Action, answers: LessonAnswers) -> Effects | None:
        if action.name == "add-student":
            if len(answers.students) >= MOST_STUDENTS:
                raise UserError(Message("At most {most} students can share one device.", most=MOST_STUDENTS))
            answers.students.append(StudentAnswers(id=new_student_id()))
            answers.current = len(answers.students) - 1
            return None
        student = answers.find(action.text("student"))
        if student is None:
            raise unknown_action()
        if action.name == "choose-student":
            answers.current = answers.students.index(student)
        elif action.name == "name-student":
            student.name = tidy_name(action.text("name"))[:LONGEST_NAME]
        elif action.name == "remove-student" and _can_leave(answers, student):
            answers.students.remove(student)
            answers.current = 0
        else:
            return self.act_for(student, action)
        return None

    def pass_on(self, answers: LessonAnswers) -> Element | None:
        """A button for the next student who has still to do this step."""
        for student in answers.students:
            if not self.is_done(student):
                label = self.t("Next to answer: {name}", name=student_name(self.t, answers, student))
                return h("div", button(label, "choose-student", primary=True, student=student.id), cls="tf-row")
        return None

    def _students(self, answers: LessonAnswers) -> Element:
        t = self.t
        several = len(answers.students) > 1
        chips = [self._chip(answers, student) for student in answers.students] if several else []
        if len(answers.students) < MOST_STUDENTS:
            chips.append(button(["+ ", t("Add a student at this device")], "add-student", cls="tf-lesson-quiet"))
        if _can_leave(answers, answers.student):
            label = t("Remove this student")
            chips.append(button(label, "remove-student", cls="tf-lesson-quiet", student=answers.student.id))
        field = h("input", type="text", name="name", value=answers.student.name, maxlength=LONGEST_NAME, size=12)
        label_and_field = h("label", h("span", t("Nickname or register number")), field)
        naming = form("name-student", label_and_field, live=True, student=answers.student.id)
        return h("div", naming, chips, cls="tf-lesson-students", role="group", aria_label=t("Who is answering"))

    def _chip(self, answers: LessonAnswers, student: StudentAnswers) -> Element:
        t = self.t
        done = self.is_done(student)
        tick = h("span", " ✓", role="img", aria_label=t("finished")) if done else None
        label: Child = [student_name(t, answers, student), tick]
        return chip(label, "choose-student", pressed=student is answers.student, student=student.id)


def _can_leave(answers: LessonAnswers, student: StudentAnswers) -> bool:
    """One who was added by mistake: nobody's work can be removed."""
    return len(answers.students) > 1 and not student.has_worked
