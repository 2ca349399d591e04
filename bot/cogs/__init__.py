"""The commands: options in, one service call, cards out."""

from bot.cogs import battle, campaign, decisions, dice, morale, records, skirmish, warband

COGS = (
    morale.Morale,
    skirmish.Skirmish,
    dice.Dice,
    warband.Warband,
    battle.Battle,
    campaign.Campaign,
    decisions.Decisions,
    records.Records,
)
