"""Uploaded files as text."""

import charset_normalizer
import discord

from bot.cards import RefusalError


async def read_text(file: discord.Attachment, limit: int) -> str:
    """Refuses by the declared size, before any download."""
    if file.size > limit:
        raise RefusalError(f"That file has {file.size:,} bytes, and I read up to {limit:,}.")
    text = charset_normalizer.from_bytes(await file.read()).best()
    if text is None:
        raise RefusalError("That file is not text. Save it as plain text and upload it again.")
    return str(text)
