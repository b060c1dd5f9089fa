"""A view as its differences from the last one on the same socket. Most of a board is the same from move to move."""

from itertools import count

JOINT = "<svg"  # Each square, pawn and picture begins so.


class Differences:
    """`socket.js` puts the pieces together again."""

    def __init__(self) -> None:
        self._places: dict[int, int] = {}  # Of the last view's pieces, by their hashes.

    def of(self, html: str) -> list[str | int]:
        """Each piece, or its place in the last view if it was there."""
        pieces, earlier = html.split(JOINT), self._places
        hashes = list(map(hash, pieces))
        self._places = dict(zip(hashes, count(), strict=False))
        return list(map(earlier.get, hashes, pieces))
