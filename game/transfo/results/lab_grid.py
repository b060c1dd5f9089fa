"""The labs that were handed in, as a grid for each class and lab: a row a student, a column a task."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from transfo.labs import lab_ids, load_lab
from transfo.labs.progress import LabProgress, TaskProgress
from transfo.language import LANGUAGES
from transfo.language.names import name_order
from transfo.results.class_list import ClassList, group_key, name_key
from transfo.results.people import lists_by_class

# "helped" is solved, but only after the solution had been offered.
TaskState = Literal["solved", "helped", "tried", "untouched"]


@dataclass(frozen=True)
class LabRow:
    name: str  # As on the class list if it is there, and unlike any other in the grid.
    progress: LabProgress

    @property
    def states(self) -> dict[str, TaskState]:
        """For each task that the lab has now, in order."""
        tasks = load_lab(self.progress.lab, LANGUAGES[0]).tasks
        return {task_id: _state(self.progress.tasks.get(task_id, TaskProgress())) for task_id in tasks}

    @property
    def solved(self) -> int:
        return sum(state in ("solved", "helped") for state in self.states.values())


@dataclass(frozen=True)
class LabGrid:
    lab: str
    group: str
    rows: list[LabRow]
    missing: list[str]  # Those on the class list with no row.


def lab_grids(handed_in: Iterable[LabProgress], lists: Mapping[str, ClassList], groups: Iterable[str]) -> list[LabGrid]:
    """`lists` are by the class's name, and the one under "" serves any other. `groups` are those of the lessons."""
    latest = _latest(handed_in)
    # Students type their class themselves, so the teacher's spelling comes first.
    spelt = {group_key(group): group for group in [*(each.group for each in latest), *lists, *groups] if group}
    only_group = next(iter(spelt.values())) if len(spelt) == 1 else ""
    together: dict[tuple[str, str], list[LabProgress]] = defaultdict(list)
    for progress in latest:
        together[progress.lab, spelt.get(group_key(progress.group), only_group)].append(progress)
    names: dict[str, list[str]] = defaultdict(list)
    for (_, group), works in together.items():
        names[group] += [work.name for work in works]
    own = lists_by_class(names, lists)
    grids = [_grid(lab_id, group, works, own.get(group, ClassList())) for (lab_id, group), works in together.items()]
    return sorted(grids, key=lambda grid: (lab_ids().index(grid.lab), name_order(grid.group)))


def _latest(handed_in: Iterable[LabProgress]) -> list[LabProgress]:
    """Students who take turns at one computer share an id, so the name counts too."""
    in_order = sorted(handed_in, key=lambda progress: progress.revision)
    return list({(progress.lab, progress.id, name_key(progress.name)): progress for progress in in_order}.values())


def _grid(lab_id: str, group: str, works: Sequence[LabProgress], class_list: ClassList) -> LabGrid:
    """Two files under one name stay two rows: they may be namesakes."""
    lines = [class_list.find(work.name) for work in works]
    seen: Counter[str] = Counter()
    rows = []
    for work, line in zip(works, lines, strict=True):
        name = (work.name or "?") if line is None else class_list.names[line]
        seen[key := name_key(name)] += 1
        rows.append(LabRow(name if seen[key] == 1 else f"{name} ({seen[key]})", work))
    missing = [name for line, name in enumerate(class_list.names) if line not in lines]
    return LabGrid(lab_id, group, sorted(rows, key=lambda row: name_order(row.name)), missing)


def _state(task: TaskProgress) -> TaskState:
    if task.solved:
        return "helped" if task.solution_offered else "solved"
    return "tried" if task.misses else "untouched"
