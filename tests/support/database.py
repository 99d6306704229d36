"""Looking into the bot's database from outside."""

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.schema import metadata


def query(url, job, *args):
    engine = Database(url).engine
    try:
        with engine.begin() as connection:
            return job(connection, *args)
    finally:
        engine.dispose()


def dump(url):
    """Every row of every table."""

    def rows(db):
        return {
            name: sorted(map(dict, db.execute(sa.select(table)).mappings()), key=repr)
            for name, table in metadata.tables.items()
        }

    return query(url, rows)
