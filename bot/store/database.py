"""Transactions, run off the event loop, on SQLite or PostgreSQL."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from sqlalchemy.dialects import postgresql, sqlite

P = ParamSpec("P")
T = TypeVar("T")

LOCK_WAIT_SECONDS = 2
POSTGRES_CONNECTIONS = 4


class Database:
    """A query is a plain function of a connection; `run` gives it a thread and a transaction.

    That is one hop to a thread for each transaction, where an async driver for SQLite makes
    several for each statement.
    """

    def __init__(self, url: str) -> None:
        parts = sa.make_url(url)
        is_sqlite = parts.get_backend_name() == "sqlite"
        self.engine = _sqlite(parts) if is_sqlite else _postgres(parts)
        self.file = Path(parts.database) if is_sqlite and parts.database else None
        # Safe to print: a password may be in the query as well as before the host.
        self.name = parts.set(query={}).render_as_string(hide_password=True)
        # SQLite allows one writer, so more threads would only wait on each other.
        threads = 1 if is_sqlite else POSTGRES_CONNECTIONS
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix="database")

    async def run(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def transaction() -> T:
            with self.engine.begin() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._executor, transaction)

    async def migrate(self) -> None:
        if self.file:
            self.file.parent.mkdir(parents=True, exist_ok=True)
        await self.run(_upgrade)

    async def scrub(self) -> None:
        """SQLite zeroes deleted rows, but old copies of them linger in its log until this."""
        if self.file:
            await self.run(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())

    async def close(self) -> None:
        await asyncio.to_thread(self._executor.shutdown)
        self.engine.dispose()


def alembic_config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config


def _upgrade(connection: sa.Connection) -> None:
    # Processes that start together take turns, and a migration cut short leaves no trace.
    lock = (
        "BEGIN IMMEDIATE"
        if connection.dialect.name == "sqlite"
        else "SELECT pg_advisory_xact_lock(1)"
    )
    connection.exec_driver_sql(lock)
    command.upgrade(alembic_config(connection), "head")


def _sqlite(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url.set(drivername="sqlite"),
        poolclass=sa.StaticPool,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "check_same_thread": False},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    return sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_size=POSTGRES_CONNECTIONS,
        pool_pre_ping=True,
        connect_args={"connect_timeout": 5, "options": f"-c lock_timeout={LOCK_WAIT_SECONDS}s"},
        hide_parameters=True,
    )


def insert_new(db: sa.Connection, table: sa.Table, row: Mapping[str, Any]) -> bool:
    """Insert the row unless its key is taken, and say whether it went in. Safe in a race."""
    insert = sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
    return (
        db.execute(insert.on_conflict_do_nothing().returning(sa.literal(1)), row).first()
        is not None
    )
