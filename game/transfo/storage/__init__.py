"""Reading and writing what users keep, without losing any of it."""

from transfo.storage.documents import DOCUMENT_LIMIT, parse_document
from transfo.storage.files import data_path, own_toml, read_limited, write_atomically
from transfo.storage.stores import FileStore, MemoryStore, Store

__all__ = [
    "DOCUMENT_LIMIT",
    "FileStore",
    "MemoryStore",
    "Store",
    "data_path",
    "own_toml",
    "parse_document",
    "read_limited",
    "write_atomically",
]
