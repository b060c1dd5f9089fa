"""The mark book: each student's work across a term, and the grade that follows from it. See docs/markbook.md."""
