"""The commands: options in, one service call, cards out."""

from bot.cogs import (
    battle,
    campaign,
    decisions,
    dice,
    morale,
    odds,
    records,
    skirmish,
    undo,
    warband,
)
from bot.cogs.board import Board
from bot.cogs.help import Help
from bot.cogs.heroes import Checks, Hero
from bot.cogs.languages import Languages
from bot.cogs.league import League
from bot.cogs.privacy import Privacy
from bot.cogs.rally import Rally
from bot.cogs.rulebook import Rulebook
from bot.cogs.troop import Troop

COGS = (
    morale.Morale,
    Rally,
    Hero,
    Checks,
    skirmish.Skirmish,
    dice.Dice,
    odds.Odds,
    warband.Warband,
    Troop,
    battle.Battle,
    Board,
    League,
    campaign.Campaign,
    Rulebook,
    decisions.Decisions,
    undo.Undo,
    records.Records,
    Help,
    Privacy,
    Languages,
)
