"""The class report as an activity: files in, two views and a gradebook out."""

from pathlib import Path

from transfo.activities.activity import Activity
from transfo.activities.report.class_report import ClassReport
from transfo.activities.report.source import ReportSource
from transfo.activities.specs import ReportSpec
from transfo.language import translator
from transfo.storage import Store


def open_activity(spec: ReportSpec, store: Store) -> Activity:
    """Nothing goes into the store: students' work must not stay behind in a shared browser."""
    return ClassReport(translator(spec.lang), ReportSource(Path(spec.folder) if spec.folder else None))
