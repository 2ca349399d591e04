"""Reading and changing a soldier's notes."""

from bot.services import lookup
from bot.services.call import Call
from bot.services.change import changing
from bot.services.view import viewing
from bot.vocabulary.glossary import Glossary
from rules.campaign import Campaign
from rules.journal import Outcome
from rules.play import corrections
from rules.skirmish.soldier import Soldier

_ALL = Glossary.load("all_notes", str)


async def read(call: Call, who: str) -> tuple[Campaign, Soldier]:
    async with viewing(call) as view:
        found = view.find(who, lookup.SOLDIER)
        return view.campaign, view.warband(found.warband).soldier(found.member)


async def write(call: Call, who: str, add: str | None, remove: str | None) -> Outcome:
    async with changing(call) as change:
        found, play = change.find(who, lookup.SOLDIER), change.play
        change.require_owner(found.warband)
        if remove is not None:
            soldier = play.soldier(found)
            every = remove in _ALL and remove not in soldier.notes and soldier.notes
            corrections.remove_note(play, found, every or (corrections.find_note(soldier, remove),))
        if add is not None:
            corrections.add_note(play, found, add)
    return change.outcome
