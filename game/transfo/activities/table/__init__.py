"""The game table: a set-up screen, the board with its next step, and the results. See docs/table.md."""

from collections.abc import Mapping
from typing import Any

from transfo.activities.table.table import TableActivity
from transfo.storage import Store

__all__ = ["TableActivity", "open_activity"]


def open_activity(spec: Mapping[str, Any], store: Store) -> TableActivity:
    """The game lies in `store` under `spec["key"]`, as an ordinary save, once it has begun."""
    return TableActivity(spec, store)
