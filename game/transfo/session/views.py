"""Live, read-only views of a player and a deed, for the public interface."""

from dataclasses import dataclass

from transfo.engine import state
from transfo.session.session import Session


@dataclass(frozen=True, repr=False)
class Player:
    _session: Session
    _seat: int

    @property
    def _now(self) -> state.PlayerState:
        return self._session.engine.players[self._seat]

    @property
    def name(self) -> str:
        return self._session.names[self._seat]

    @property
    def cash(self) -> int:
        return self._now.cash

    @property
    def position(self) -> int:
        return self._now.position

    @property
    def jailed(self) -> bool:
        return self._now.jailed

    @property
    def bankrupt(self) -> bool:
        return self._now.bankrupt

    @property
    def jail_cards(self) -> int:
        return self._now.jail_cards

    def __repr__(self) -> str:
        fields = ("name", "cash", "position", "jailed", "bankrupt", "jail_cards")
        return f"Player({', '.join(f'{name}={getattr(self, name)!r}' for name in fields)})"


@dataclass(frozen=True, repr=False)
class Deed:
    _session: Session
    _square: int

    @property
    def _now(self) -> state.DeedState:
        return self._session.engine.deeds[self._square]

    @property
    def owner(self) -> int | None:
        return self._now.owner

    @property
    def level(self) -> int:
        """0 to 4, or 5 for a hotel or a tree."""
        return self._now.level

    @property
    def mortgaged(self) -> bool:
        return self._now.mortgaged

    def __repr__(self) -> str:
        return f"Deed(owner={self.owner}, level={self.level}, mortgaged={self.mortgaged})"
