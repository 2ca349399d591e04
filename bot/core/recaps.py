"""Reads from the journal what a warband has missed since it last played a turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.store.campaigns import OpenCampaign
from rules.campaign import Ask
from rules.checks.visibility import Visibility
from rules.journal import Entry
from rules.play import turns

MOST_ENTRIES = 60


async def added(
    stored: OpenCampaign, asks: Iterable[Ask], new: Sequence[Entry] = ()
) -> tuple[Ask, ...]:
    """Returns the questions, and with each turn what everybody could see happen since the last.

    `new` are the running command's own entries, which the journal may not show yet.
    """
    return tuple([await _recapped(stored, ask, new) for ask in asks])


async def _recapped(stored: OpenCampaign, ask: Ask, new: Sequence[Entry]) -> Ask:
    if ask.question != turns.TURN:
        return ask
    battle = ask.warband.fighting
    after = max(battle.id, battle.last_played)
    entries = {e.number: e for e in await stored.journal.latest(battle.sides, after, MOST_ENTRIES)}
    entries |= {each.number: each for each in new if each.number > after}
    public = map(Visibility(stored.campaign).entry, entries.values())
    return replace(ask, missed=tuple(fact for entry in public for fact in entry.facts))
