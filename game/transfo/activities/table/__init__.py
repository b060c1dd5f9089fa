"""The game table: a set-up screen, the board with its next step, and the results. See docs/table.md."""

from transfo.activities.specs import TableSpec
from transfo.activities.table.save_slot import SaveSlot
from transfo.activities.table.table import TableActivity
from transfo.hosting import shared_device
from transfo.language import translator
from transfo.storage import Store

__all__ = ["SaveSlot", "TableActivity", "open_activity"]


def open_activity(spec: TableSpec, store: Store) -> TableActivity:
    """A table on one device. Once the game has begun, it lies in `store` under `spec.key` as an ordinary save."""
    return TableActivity(shared_device(translator(spec.lang).lang), SaveSlot(store, spec.key), spec)
