"""The report's drawings: one to project, with no names, and one for the teacher alone."""

from transfo.results.views.debrief import draw_debrief
from transfo.results.views.labs import draw_lab_grid
from transfo.results.views.teacher import draw_files, draw_teacher_view

__all__ = ["draw_debrief", "draw_files", "draw_lab_grid", "draw_teacher_view"]
