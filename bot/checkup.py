"""`plybot check`: what the bot would run with, found without logging in or changing anything."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from bot.glossary.entries import read_glossary
from bot.settings import Settings
from bot.store.database import Database, alembic_config


class UnfitError(Exception):
    """The bot could not run like this. The message says what to do."""


def report(settings: Settings, commands: Iterable[str]) -> Iterator[str]:
    home, shards = settings.discord_guild_id, settings.shard_ids or range(settings.shard_count)
    yield f"Token:      {'set' if settings.discord_token else 'not set: put DISCORD_TOKEN in .env'}"
    yield f"Registered: {f'on server {home}' if home else 'globally'}"
    yield f"Commands:   {', '.join(commands)}"
    yield f"Glossary:   {len(read_glossary().entries)} entries"
    yield f"Shards:     {', '.join(map(str, shards))} of {settings.shard_count}"
    yield f"Searches:   {settings.search_threads} at once"
    yield f"Expiry:     {settings.expire_after_days} days"
    database = Database(settings.database_url)
    yield f"Database:   {database.name}"
    yield f"Migrations: {_migrations(database)}"


def _migrations(database: Database) -> str:
    if database.file == Path(":memory:"):
        return "in memory, so everything is lost at each restart"
    if database.file and not database.file.exists():
        _check_creatable(database.file)
        return "no file yet; it is created at start-up"
    try:
        with database.engine.connect() as connection:
            current = MigrationContext.configure(connection).get_current_revision()
            scripts = ScriptDirectory.from_config(alembic_config(connection))
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise UnfitError(f"Could not open the database: {cause}\nCheck DATABASE_URL.") from None
    finally:
        database.engine.dispose()
    if current not in (None, *(each.revision for each in scripts.walk_revisions())):
        raise UnfitError(f"A newer Plybot wrote this database (format {current}). Upgrade Plybot.")
    head = scripts.get_current_head()
    return (
        f"up to date ({head})"
        if current == head
        else f"{current or 'none'}; start-up applies {head}"
    )


def _check_creatable(file: Path) -> None:
    folder = next(each for each in file.resolve().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UnfitError(f"Could not create the database in {folder}. Check DATABASE_URL.")
