"""Opening a built-in board, or a teacher's own file."""

import codecs
import os
import re
import tomllib
from functools import cache
from pathlib import Path
from reprlib import repr as short_repr

from transfo.editions.edition import Edition
from transfo.editions.schema import edition_from
from transfo.language import Message, UserError
from transfo.storage import own_toml, read_limited
from transfo.storage.files import MEGABYTE, too_large

BOARDS = Path(__file__).with_name("boards")
EDITIONS = ("transfo", "classic")
BOARD_LIMIT = MEGABYTE
MAX_LINE = 5000
# Pasting and Korean keyboards leave unusual spaces here, which no error message could show.
_KEY = re.compile(r"^[\w\s.-]*+=\s*")
# tomllib takes minutes over keys of thousands of dotted parts.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*+){16}""")


def board_path(name: str) -> Path:
    return BOARDS / f"{name}.toml"


def load_edition(edition: str | os.PathLike[str] | Edition) -> Edition:
    """One of `EDITIONS`, or the path of a board file."""
    if isinstance(edition, Edition):
        return edition
    if isinstance(edition, str) and edition in EDITIONS:
        return _built_in(edition)
    if isinstance(edition, os.PathLike) or (isinstance(edition, str) and "." in edition and "\0" not in edition):
        return parse_edition(read_limited(edition, BOARD_LIMIT), Path(edition).name)
    raise UserError(
        Message(
            "There is no edition {name}. Choose from: {known}, or give the path of a board file.",
            name=short_repr(edition),
            known=", ".join(EDITIONS),
        )
    )


def parse_edition(content: bytes, file: str) -> Edition:
    """A board file's content. `file` is what errors call it."""
    if len(content) > BOARD_LIMIT:
        raise too_large(file, BOARD_LIMIT)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # Notepad's "Unicode"
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise UserError(Message("Save {file} with the encoding UTF-8, and open it again.", file=file)) from None
    lines = [_KEY.sub(lambda key: re.sub(r"\s", " ", key[0]), line) for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE or _ENDLESS_KEY.search(line):
            raise _bad_line(file, number, lines)
    try:
        return edition_from(tomllib.loads("\n".join(lines)), file)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        raise _bad_line(file, int(found[1]) if found else len(lines), lines) from None
    except UserError:
        raise
    except (RecursionError, ValueError):  # absurd nesting, or a number of thousands of digits
        raise UserError(Message("{file} is damaged, or was not made by TRANSFO Classroom.", file=file)) from None


def _bad_line(file: str, number: int, lines: list[str]) -> UserError:
    """Names the square too, if the line stands in one."""
    where: object = file
    table = re.split(r"(?m)^(?=\[)", "\n".join(lines[:number]))[-1]
    if table.startswith("[[squares]]") and (square := re.search(r"(?m)^square *= *(\d{1,2})\b", table)):
        where = Message("{file}, square {number}", file=file, number=square[1])
    return UserError(
        Message(
            "{where}, line {number} cannot be read: {line}\n"
            "Write each field once, text in straight quotation marks, and numbers as bare digits.",
            where=where,
            number=number,
            line=lines[number - 1].strip()[:60],
        )
    )


@cache
def _built_in(name: str) -> Edition:
    path = board_path(name)
    return edition_from(own_toml(path), path.name)
