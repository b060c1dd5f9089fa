"""The labs: notebooks in which students write Python, and each of their cells checks itself. See docs/labs.md."""

from transfo.labs.source import Lab, LabStep, Task, lab_ids, load_lab

__all__ = ["Lab", "LabStep", "Task", "lab_ids", "load_lab"]
