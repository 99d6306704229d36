"""Uploaded files as text."""

from math import inf

import charset_normalizer
import discord

from bot.cards import RefusalError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what editors and spreadsheets save


async def read_text(file: discord.Attachment, limit: int) -> str:
    """Refuses by the declared size, before any download."""
    if file.size > limit:
        raise RefusalError(f"That file has {file.size:,} bytes, and I read up to {limit:,}.")
    return decoded(await file.read())


def decoded(data: bytes) -> str:
    # The library ranks readings by how much they look like prose, which a maze never does. Valid
    # multi-byte text is no accident, so the reading with the most of it is the right one.
    readings = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=inf)
    if not readings:
        raise RefusalError("That file is not text. Save it as plain text and upload it again.")
    return str(max(readings, key=lambda reading: reading.multi_byte_usage))
