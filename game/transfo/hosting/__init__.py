"""A game that several people see and play at once. It knows no screens, sockets or stores: see docs/table.md."""

from transfo.hosting.hosted_game import HostedGame, HostNotes
from transfo.hosting.viewer import Command, Viewer, shared_device

__all__ = ["Command", "HostNotes", "HostedGame", "Viewer", "shared_device"]
