"""Any run of things that classes do at one device loses no answer, and gives none to another person."""

import json
from collections import Counter
from dataclasses import dataclass, field

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.activities.lesson.tab import Tab
from transfo.activities.lesson import presence
from transfo.course import load_answers, load_lesson
from transfo.course.assignment import Assignment
from transfo.course.device_work import has_work, work_aside
from transfo.language import LANGUAGES
from transfo.results.document import read_results
from transfo.storage import MemoryStore

NUMBER_QUESTIONS = [
    (step.id, item.id)
    for step in load_lesson("assets", "en").steps_of("exercises")
    for item in step.items
    if item.drawn.kind == "number"
]
# Few, so that the next class often has a namesake.
names = st.lists(st.sampled_from(["Ala", "7", "민준"]), min_size=1, max_size=2, unique=True)
anyone = st.integers(0, 7)


@dataclass(eq=False)
class Group:
    """What the test knows that these people did. Every answer and text is unlike any other."""

    class_name: str
    work: dict = field(default_factory=dict)  # By name, and then by question or step.
    handed_in_as: str = ""

    def holds(self, students):
        return self.work == {student.name: work_of(student) for student in students}


def work_of(student):
    return {item: attempts[0].given for item, attempts in student.attempts.items()} | student.written


class SharedDevice(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now = 0.0
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(presence, "time", lambda: self.now)
        self.store = MemoryStore()
        self.tab = Tab(self.store)
        self.groups, self.owners = [], None  # The second is the group whose work is in hand.
        self.is_present = False  # Whether they have said so, in this tab and since the last break.
        self.link = ""  # The class of a link that no group has yet taken up.
        self.counter = 70_000

    def teardown(self):
        self.patch.undo()

    def unlike_any_other(self):
        self.counter += 1
        return self.counter

    def choose(self, who):
        name = list(self.owners.work)[who % len(self.owners.work)]
        if len(self.owners.work) > 1:
            self.tab.press("choose-student", label=name)
        return self.owners.work[name]

    @rule(typed=names)
    def a_new_group_sits_down(self, typed):
        if self.is_present:
            self.tab.go("opening")
            self.tab.press("start-afresh")
        elif not self.owners:
            self.tab.go("opening")
        self.tab.press("new-group" if self.owners and not self.is_present else "names", new=typed)
        self.owners = Group(self.link, {name: {} for name in typed})
        self.groups.append(self.owners)
        self.is_present, self.link = True, ""

    @precondition(lambda self: self.is_present)
    @rule(typed=names)
    def latecomers_join(self, typed):
        self.tab.go("opening")
        refusal = self.tab.press("names", new=typed)["error"]
        assert bool(refusal) == any(name in self.owners.work for name in typed)
        self.owners.work |= {} if refusal else {name: {} for name in typed}

    @precondition(lambda self: self.is_present)
    @rule(who=anyone, question=st.sampled_from(NUMBER_QUESTIONS))
    def somebody_answers(self, who, question):
        step, item = question
        self.tab.go(step)
        own, value = self.choose(who), self.unlike_any_other()
        assert self.tab.press("answer", question=item, value=str(value))["error"] is None
        own.setdefault(item, value)

    @precondition(lambda self: self.is_present)
    @rule(who=anyone)
    def somebody_writes(self, who):
        self.tab.go("write")
        own, text = self.choose(who), f"text {self.unlike_any_other()}"
        self.tab.press("write", text=text)
        own["write"] = text

    @precondition(lambda self: self.is_present)
    @rule()
    def they_hand_in(self):
        self.tab.go("hand-in")
        results, group = read_results(self.tab.download("hand-in")), self.owners
        assert group.holds(results.students)
        assert results.group == group.class_name
        assert [other for other in self.groups if other.handed_in_as == results.id] in ([], [group])
        assert group.handed_in_as in ("", results.id)
        group.handed_in_as = results.id

    @rule(lang=st.sampled_from(LANGUAGES))
    def the_page_is_reloaded(self, lang):
        self.tab = self.tab.reloaded(lang)
        self.is_present = self.is_present and not self.owners.handed_in_as

    @rule()
    def a_new_tab_is_opened(self):
        self.tab, self.is_present = Tab(self.store), False

    @rule(class_name=st.sampled_from(["2B", "2C"]))
    def a_teachers_link_is_opened(self, class_name):
        self.tab = Tab(self.store, address=Assignment("assets", "en", class_name).link("https://school.example"))
        self.is_present, self.link = False, class_name

    @rule()
    def a_break_goes_by(self):
        self.now += presence.AWAY_SECONDS
        self.tab.ring()
        self.is_present = False

    @precondition(lambda self: self.owners and not self.is_present)
    @rule()
    def the_owners_come_back(self):
        self.tab.press("carry-on")
        if not (self.owners.class_name or self.owners.handed_in_as):
            self.owners.class_name = self.link
        self.is_present = True
        if self.link == self.owners.class_name:  # Another class's link waits for the next group.
            self.link = ""

    @precondition(lambda self: self.owners and not self.is_present)
    @rule(action=st.sampled_from(["names", "write", "hand-in", "correct-name", "start-afresh"]))
    def a_stranger_presses_what_was_on_the_screen(self, action):
        student = load_answers(self.store, "assets").student.id
        assert self.tab.send(action, student=student, text="mine", name="Ola", new="Ola")["error"]

    @precondition(lambda self: len(self.groups) > 1)
    @rule(which=anyone)
    def an_earlier_group_takes_its_work_up(self, which):
        if self.is_present:
            self.tab.go("opening")
        asides = work_aside(self.store, "assets")
        aside = asides[which % len(asides)]
        owner = load_answers(aside.work.as_store(), "assets").owner
        self.tab.press("take-up", key=aside.key)
        self.owners, self.is_present = self.by_owner[owner], True

    @invariant()
    def every_groups_work_is_on_the_device_once_and_whole(self):
        in_hand = [self.store] * has_work(self.store, "assets")
        held = [
            load_answers(store, "assets")
            for store in in_hand + [a.work.as_store() for a in work_aside(self.store, "assets")]
        ]
        self.by_owner = getattr(self, "by_owner", {})
        if in_hand:
            assert self.by_owner.setdefault(held[0].owner, self.owners) is self.owners
        assert Counter(self.by_owner[answers.owner] for answers in held) == Counter(self.groups)
        assert all(self.by_owner[answers.owner].holds(answers.students) for answers in held)
        ids = [student.id for answers in held for student in answers.students]
        assert len(set(ids)) == len(ids)

    @invariant()
    def the_screen_shows_no_work_but_that_of_those_who_are_here(self):
        shown = json.dumps(self.tab.text(), ensure_ascii=False).replace(",", "").replace("\u00a0", "").replace(" ", "")
        for group in self.groups:
            if not (group is self.owners and self.is_present):
                given = [value for own in group.work.values() for value in own.values()]
                assert [value for value in given if str(value).removeprefix("text ") in shown] == []
        assert self.tab.offers("carry-on") == bool(self.owners and not self.is_present)


TestSharedDevice = SharedDevice.TestCase
TestSharedDevice.settings = settings(
    max_examples=60, stateful_step_count=40, derandomize=True, deadline=None, database=None
)
