"""The commands and buttons, in one package for each feature. The bot loads those in `COGS`."""

from bot.cogs.battles.commands import BattleCommands
from bot.cogs.campaigns.commands import CampaignCommands
from bot.cogs.campaigns.settings import LanguageCommands
from bot.cogs.dice.commands import DiceCommands
from bot.cogs.help.commands import HelpCommands
from bot.cogs.heroes.commands import CheckCommands, HeroCommands, RallyCommands
from bot.cogs.history.commands import HistoryCommands
from bot.cogs.league.commands import LeagueCommands
from bot.cogs.morale.commands import MoraleCommands, TroopCommands
from bot.cogs.odds.commands import OddsCommands
from bot.cogs.privacy.commands import PrivacyCommands
from bot.cogs.rulebooks.commands import RulebookCommands
from bot.cogs.skirmish.commands import SkirmishCommands
from bot.cogs.todo.commands import TodoCommands
from bot.cogs.turns.commands import TurnCommands
from bot.cogs.undo.commands import UndoCommands
from bot.cogs.warbands.commands import WarbandCommands

COGS = (
    MoraleCommands,
    RallyCommands,
    HeroCommands,
    CheckCommands,
    SkirmishCommands,
    TurnCommands,
    DiceCommands,
    OddsCommands,
    WarbandCommands,
    TroopCommands,
    BattleCommands,
    LeagueCommands,
    CampaignCommands,
    RulebookCommands,
    TodoCommands,
    UndoCommands,
    HistoryCommands,
    HelpCommands,
    PrivacyCommands,
    LanguageCommands,
)
