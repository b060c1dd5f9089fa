"""`transfo report`: the class report, from the files that students handed in."""

import argparse
import sys
from pathlib import Path

from transfo.cli.parser import Commands
from transfo.language import Message, Translator, UserError
from transfo.storage import write_atomically

DEFAULT_OUT = "transfo-report"


def add_command(commands: Commands, t: Translator) -> None:
    parser = commands.add_parser("report", help=t("make the class report from handed-in files"))
    parser.add_argument(
        "sources", nargs="+", type=Path, metavar=t("FOLDER"), help=t("a folder, a zip or a file of results")
    )
    parser.add_argument(
        "--out", type=Path, default=DEFAULT_OUT, metavar=t("FOLDER"), help=t("where the report is written")
    )
    parser.add_argument(
        "--class-list",
        type=Path,
        metavar=t("FILE"),
        help=t("an XLSX, CSV or text file with one student a line, to see who is missing"),
    )
    parser.add_argument("--encoding", metavar="cp1250", help=t("the class list's encoding, if it is unclear"))
    parser.set_defaults(run=report)


def report(args: argparse.Namespace, t: Translator) -> None:
    from transfo.results.class_list import ClassList
    from transfo.results.class_list_file import read_class_list
    from transfo.results.collecting import Collection
    from transfo.results.desk import saved_class_lists
    from transfo.results.exports import EXPORTS
    from transfo.results.report import make_report
    from transfo.results.views.labs import grid_title
    from transfo.results.wording import attendance, class_lesson_title

    lists = {"": read_class_list(args.class_list, args.encoding)} if args.class_list else {}
    for line in lists[""].left_out if lists else ():
        print(t("Taken for no student: {lines}", lines=line), file=sys.stderr)
    collection = Collection()
    for source in args.sources:
        collection.add_path(source, leave_out=args.out)
        try:
            if not args.class_list:
                lists |= {group: ClassList(typed) for group, typed in saved_class_lists(source).items()}
        except UserError as error:
            collection.skipped.append(error.message)
    for reason in collection.skipped:
        print(t("Skipped: {reason}", reason=reason), file=sys.stderr)
    made = make_report(collection, lists)
    if not (made.class_lessons or made.labs):
        raise UserError(Message("No results were found. Students get their file at the end of a lesson."))
    if args.class_list and made.class_lessons and not any(each.has_class_list for each in made.class_lessons):
        unused = t(
            "It is not clear which class the list is of, so it was not used. Report on that class's files alone."
        )
        print(unused, file=sys.stderr)
    for class_lesson in made.class_lessons:
        print(class_lesson_title(t, class_lesson), attendance(t, class_lesson), sep="\n  ")
        if class_lesson.missing:
            print(" ", t("Not handed in: {names}", names=", ".join(class_lesson.missing)))
        if class_lesson.unlisted:
            print(" ", t("Handed in, but not matched to the list:"), ", ".join(class_lesson.unlisted))
    for grid in made.labs:
        print(grid_title(t, grid), t.plural("{n} student", "{n} students", len(grid.rows)), sep="\n  ")
    if made.repeats:
        print(t("Copies and earlier hand-ins, counted once: {count}.", count=made.repeats))
    for name, export in EXPORTS.items():
        write_atomically(args.out / name, export.make(t, made))
        print(args.out / name)
