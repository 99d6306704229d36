"""What every typed notation shares: one error, and tolerance for chat formatting."""

import re

_FENCE = re.compile(r"```(?:[a-zA-Z]{4,}[ \t]*\r?\n|(?:py|txt|csv)[ \t]*\r?\n)?")


class NotationError(ValueError):
    """Typed input that cannot be used. The message names the cause, for the person who typed it."""


def unfenced(text: str) -> str:
    """Drop code fences and backticks, and turn typographic dashes into the ASCII minus.

    >>> unfenced("`[−1, 2]`")
    '[-1, 2]'
    """
    return re.sub("[−–—]", "-", _FENCE.sub("", text).replace("`", ""))
