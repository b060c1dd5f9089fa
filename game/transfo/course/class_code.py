"""The class code, which is short enough to type from a projector."""

import secrets

# None that looks like another on a projector, and no vowels, so that no word comes up.
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ2345679"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(typed.upper().encode(errors="replace"), code.encode())
