"""Copies of a SQLite database, made and put back through SQLite's own online backup."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path


def copy_database(source: Path, target: Path) -> None:
    """Safe while the bot uses the source, unlike a file copy, which misses the latest writes.

    Raises sqlite3.Error, and leaves the target alone, unless the source is one of Plybot's.
    Whatever was at the target, sound or not, is kept under a name that ends in `.replaced`.
    """
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as original:
        original.execute("SELECT 1 FROM alembic_version, matches LIMIT 1")
        target.parent.mkdir(parents=True, exist_ok=True)
        for part in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{target}{part}").replace(f"{target}.replaced{part}")
        with closing(sqlite3.connect(target)) as copy:
            original.backup(copy)
