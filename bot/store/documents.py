"""Mazes, graphs and trees that people typed or uploaded."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.calls import Call
from bot.cards import RefusalError
from bot.store.schema import documents


class Document(NamedTuple):
    text: str
    options: Mapping[str, Any]


async def save(call: Call, document: Document) -> int:
    key = call.new_seed()
    row = {"id": key, "user_id": call.user, "guild_id": call.guild, "created_at": call.now()}
    await call.db.run(lambda db: db.execute(documents.insert(), row | document._asdict()))
    return key


async def load(call: Call, key: int) -> Document:
    query = sa.select(documents.c.text, documents.c.options).where(documents.c.id == key)
    row = await call.db.run(lambda db: db.execute(query).first())
    if row is None:
        raise RefusalError("I no longer have that input. Run the command again to bring it back.")
    return Document(*row)
