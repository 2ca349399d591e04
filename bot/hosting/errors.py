"""Explains why the program has to stop: a line for a person, an exit code for a supervisor."""

from enum import IntEnum

import aiohttp
import discord
from pydantic import ValidationError

from bot.store.copying import TransferRefused
from bot.store.faults import BadOptions, DatabaseUnavailable
from bot.store.migrate import MigrationFailed, NewerDatabase
from bot.store.soundness import Unsound
from bot.store.url import BadAddress
from bot.ui.mentions import SyncRefused

_TOKEN_REFUSED = (
    "Discord refused DISCORD_TOKEN. Get a new one in the developer portal"
    " (your application, Bot, Reset Token); it is not the client secret or the public key."
)
_NO_CERTIFICATES = (
    "Python cannot verify Discord's certificate. On macOS, run Install Certificates.command in"
    " Python's folder under Applications; elsewhere, install ca-certificates and check the clock."
)
_SYNC_REFUSED = (
    "Discord refused the bot's commands ({}). In the developer portal, open your application's"
    " Installation page and turn on both Guild Install and User Install. Then start again."
)
# The gateway's close codes.
_BAD_TOKEN, _BAD_SHARD, _TOO_FEW_SHARDS = 4004, 4010, 4011


class Exit(IntEnum):
    """The exit codes, which are those of sysexits.h."""

    TRY_LATER = 75
    NEEDS_A_PERSON = 78


class FatalError(Exception):
    def __init__(self, line: str, exit_code: Exit = Exit.NEEDS_A_PERSON) -> None:
        super().__init__(line)
        self.exit_code = exit_code


def diagnose(error: Exception) -> FatalError | None:
    """Explains a known error. Returns None for a bug, whose traceback should be shown."""
    return _setup_error(error) or _database_error(error) or _discord_error(error)


def is_about_shards(error: Exception) -> bool:
    refusals = _BAD_SHARD, _TOO_FEW_SHARDS
    return isinstance(error, discord.ConnectionClosed) and error.code in refusals


def _setup_error(error: Exception) -> FatalError | None:
    match error:
        case FatalError():
            return error
        case ValidationError(title="Settings"):
            faults = (
                [*(str(name).upper() for name in fault["loc"][:1]), fault["msg"]]
                for fault in error.errors()
            )
            listed = "; ".join(map(": ".join, faults)).replace("Value error, ", "")
            return FatalError(f"Bad settings. {listed}.")
        case UnicodeDecodeError():
            return FatalError("The file .env cannot be read. Save it as UTF-8.")
        case ModuleNotFoundError(name="psycopg"):
            return FatalError(
                'PostgreSQL needs its extra. In the source folder, run: pip install ".[postgres]"'
            )
    return None


def _database_error(error: Exception) -> FatalError | None:
    match error:
        case BadAddress():
            return FatalError(f"That is not a database's address: {error}.")
        case NewerDatabase() | MigrationFailed() | TransferRefused() | Unsound():
            return FatalError(str(error))
        case BadOptions():
            return FatalError(f"The database cannot be used as its address stands: {error}.")
        case OSError(filename=str(name)):
            return FatalError(f"{name} cannot be used ({error.strerror}). Name another file.")
        case DatabaseUnavailable():
            line = f"The database cannot be used ({error}). Check its address, server and disk."
            return FatalError(line, Exit.TRY_LATER)
    return None


def _discord_error(error: Exception) -> FatalError | None:
    match error:
        case discord.LoginFailure():
            return FatalError(_TOKEN_REFUSED)
        case discord.ConnectionClosed(code=code) if code == _BAD_TOKEN:
            return FatalError(_TOKEN_REFUSED)
        case discord.ConnectionClosed() if is_about_shards(error):
            return FatalError("Discord refused these shards. Raise SHARD_COUNT, or leave it unset.")
        case aiohttp.ClientConnectorCertificateError():
            return FatalError(_NO_CERTIFICATES)
        case SyncRefused():
            return FatalError(_SYNC_REFUSED.format(" ".join(str(error).split())[:300]))
        case (
            discord.HTTPException()
            | discord.ConnectionClosed()
            | discord.GatewayNotFound()
            | aiohttp.ClientError()
            | TimeoutError()
        ):
            reason = str(error).partition("\n")[0][:200] or "no answer in time"
            line = f"Discord cannot be reached ({reason}). Check the network, or try again later."
            return FatalError(line, Exit.TRY_LATER)
    return None
