"""One command or press: who makes it, and where."""

from collections.abc import Awaitable, Callable, Collection, Coroutine
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from bot.locales.text import Text
from bot.store.campaigns import Address
from bot.store.database import Database
from rules import typed
from rules.campaign import Campaign
from rules.decision import Place, Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.script import Dice, Script
from rules.settings import Language

MOST_TABLE_DICE = 100


class NeedsAServer(Refusal):
    pass


class TooManyTableDice(Refusal):
    limit: int


class Saved(StrEnum):
    NOTHING = "nothing"
    PERHAPS = "perhaps"
    """The commit was sent, and no answer came."""
    EVERYTHING = "everything"


async def _go_ahead() -> None:
    pass


def _directly(request: Coroutine[Any, Any, Any]) -> Awaitable[Any]:
    return request


def _unheard(_: object) -> None:
    pass


class Call(NamedTuple):
    """A tuple, because each command amends its own three times, and a dataclass is slow to."""

    database: Database
    dice: Dice
    player: Player
    guild_id: int | None
    place: Place
    now: datetime
    interaction_id: int | None = None
    manages_server: bool = False
    roles: frozenset[int] = frozenset()
    language: Language | None = None
    server_language: Language | None = None
    """Only a Community has one."""
    upload_limit: int = 10 * 2**20
    on_save: Callable[[Saved], None] = _unheard
    """Told how far a commit has come, so that a failure after it can be explained truthfully."""
    remind_by: Callable[[float], None] = _unheard
    """Told when a decision that was saved needs its next reminder."""
    on_settle: Callable[[Collection[str]], None] = _unheard
    """Told which decisions and battles a commit has closed, as `campaign:warband:id`."""
    reply_privately: Callable[[Outcome | None], None] = _unheard
    """Told that the reply is for the caller's eyes only; and what the others hear, if anything."""
    before_saving: Callable[[], Coroutine[None, None, None]] = _go_ahead
    """Raises if nobody is waiting for the answer any more."""
    guest_of: int | None = None
    """In place of `guild_id`: a server that has not added the bot, where the caller brought it."""
    ask_discord: Callable[[Coroutine[Any, Any, Any]], Awaitable[Any]] = _directly
    """Makes a request to Discord on the bot's own event loop, wherever the command runs."""

    def public(self, campaign: Campaign) -> Text:
        usual = campaign.settings.founder_language if campaign.id else self.language
        return Text(campaign.settings.language or self.server_language or usual or Language.EN)

    def quick(self, campaign: Campaign) -> Text:
        """For a public roll that enters no journal: the caller's, unless one has been chosen."""
        chosen = campaign.settings.language or self.server_language
        return self.public(campaign) if chosen else self.private(campaign)

    def private(self, campaign: Campaign) -> Text:
        return Text(self.language) if self.language else self.public(campaign)

    def text(self, campaign: Campaign, *, private: bool) -> Text:
        return self.private(campaign) if private else self.quick(campaign)

    def is_gm(self, campaign: Campaign) -> bool:
        return self.manages_server or campaign.settings.gm_role in self.roles

    def address(self, campaign_id: int | None = None) -> Address:
        if self.guild_id is None:
            raise NeedsAServer
        return Address(self.guild_id, self.place.home, campaign_id)

    def script(self, rolled: str | None = None) -> Script:
        table = typed.numbers("rolled", rolled) if rolled else ()
        if len(table) > MOST_TABLE_DICE:
            raise TooManyTableDice(MOST_TABLE_DICE)
        return Script(self.dice, table=table)
