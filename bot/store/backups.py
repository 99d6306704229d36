"""Copies of a SQLite database, made and put back through SQLite's own online backup."""

import sqlite3
from contextlib import closing
from pathlib import Path


def copy_database(source: Path, target: Path) -> None:
    """Safe while the bot runs, unlike copying the file, whose latest writes lie beside it.

    Raises sqlite3.Error, and leaves the target alone, unless the source is one of Plybot's.
    """
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as original:
        original.execute("SELECT 1 FROM alembic_version, matches LIMIT 1")
        with closing(sqlite3.connect(target)) as copy:
            original.backup(copy)
