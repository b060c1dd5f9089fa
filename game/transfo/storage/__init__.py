"""Reading and writing what users keep, without losing any of it."""

from transfo.storage.documents import DOCUMENT_LIMIT, JsonFormat
from transfo.storage.files import data_path, own_toml, read_limited, write_atomically
from transfo.storage.stores import FileStore, MemoryStore, Store

__all__ = [
    "DOCUMENT_LIMIT",
    "FileStore",
    "JsonFormat",
    "MemoryStore",
    "Store",
    "data_path",
    "own_toml",
    "read_limited",
    "write_atomically",
]
