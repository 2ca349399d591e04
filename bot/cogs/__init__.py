"""The commands: options in, one service call, cards out."""

from bot.cogs import battle, campaign, decisions, dice, morale, odds, records, skirmish, warband
from bot.cogs.help import Help
from bot.cogs.rally import Rally

COGS = (
    morale.Morale,
    Rally,
    skirmish.Skirmish,
    dice.Dice,
    odds.Odds,
    warband.Warband,
    battle.Battle,
    campaign.Campaign,
    decisions.Decisions,
    records.Records,
    Help,
)
