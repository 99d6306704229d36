"""The `plybot` command."""

import argparse
import asyncio
import logging
import signal
import sys
from contextlib import suppress
from importlib.util import find_spec

import aiohttp
import discord
from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from bot.app import create_bot
from bot.settings import Settings

TOKEN_HELP = (
    "Copy .env.example to .env, and set DISCORD_TOKEN to the token from the Bot page of your "
    "application at https://discord.com/developers/applications"
)


def main() -> None:
    arguments = _parser().parse_args()
    with suppress(KeyboardInterrupt):
        if arguments.command == "demo":
            _demo(arguments.port)
        else:
            _run(_settings())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("plybot", description="With no command, run on Discord.")
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--port", type=int, help="the loopback port (default: any free one)")
    return parser


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        problems = (
            f"  {str(error['loc'][0]).upper() + ': ' if error['loc'] else ''}"
            f"{error['msg'].removeprefix('Value error, ')}"
            for error in invalid.errors()
        )
        sys.exit("\n".join(("Fix these settings, in .env or the environment:", *problems)))
    except UnicodeDecodeError:
        sys.exit("Save .env as UTF-8 text.")


def _demo(port: int | None) -> None:
    if not find_spec("simcord"):
        sys.exit("The demo needs the `demo` extra. In the checkout, run: pip install '.[demo]'")
    from bot.demo import run_demo

    _start_logging("WARNING")
    asyncio.run(run_demo(port))


def _run(settings: Settings) -> None:
    if not settings.discord_token:
        sys.exit(
            f"There is no DISCORD_TOKEN. {TOKEN_HELP}\nTo try the bot without one: plybot demo"
        )
    _start_logging(settings.log_level)
    try:
        asyncio.run(_serve(settings, settings.discord_token.get_secret_value()))
    except discord.LoginFailure:
        sys.exit(f"Discord refused the token. {TOKEN_HELP}")
    except (aiohttp.ClientError, discord.HTTPException) as error:
        sys.exit(f"Could not reach Discord ({type(error).__name__}). Check the network and retry.")
    except (DBAPIError, OSError, CommandError) as error:
        sys.exit(f"Could not open the database ({type(error).__name__}). Run: plybot check")


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        with suppress(NotImplementedError):  # Windows has no SIGTERM handlers
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTERM, lambda: asyncio.create_task(bot.close()))
        await bot.start(token)


def _start_logging(level: str) -> None:
    """Libraries stay at WARNING: at DEBUG they print payloads, with members' text and tokens."""
    logging.basicConfig(level="WARNING", format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("plybot").setLevel(level)
