"""Tidying and sorting names, in any of our alphabets."""

import re
import unicodedata
from functools import lru_cache


def tidy_name(typed: str) -> str:
    """One line, with its accents and Hangul composed and no control characters."""
    letters = (letter for letter in " ".join(typed.split()) if letter.isprintable() or letter == "\u200d")
    return unicodedata.normalize("NFC", "".join(letters)).strip()


@lru_cache(maxsize=4096)
def name_order(name: str) -> tuple[tuple[int, str], ...]:
    """Register numbers by their value, and Ł beside L."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l\u0337"))
    spelt = re.sub("[\u0300-\u036f]", "~", letters)
    return tuple((int(part), "") if part.isdecimal() else (10**10, part) for part in re.findall(r"\d{1,9}|\D+", spelt))
