"""One thin module a command: read the options, call, reply.

A command is registered by being defined at the top level of a module here.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from discord.app_commands import Command, ContextMenu


def all_commands() -> Iterator[Command[Any, ..., Any] | ContextMenu]:
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Command | ContextMenu):
                yield value
