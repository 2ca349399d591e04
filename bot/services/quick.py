"""Rolls with no set-up. They change no warband and enter no journal."""

from bot.services.call import Call
from bot.services.morale import NothingBefell, Passersby, Trial
from bot.services.view import campaign_here
from rules.campaign import Campaign
from rules.facts import NOBODY, Fact
from rules.journal import Entry
from rules.play import routing
from rules.play.morale import MoraleTested
from rules.play.routing import Routed, RoutTested
from rules.script import Script
from rules.skirmish.rout import Flight, Pressure
from rules.troops import morale
from rules.troops.troop import Troop


async def face(
    call: Call, described: Passersby, trial: Trial, rolled: str | None
) -> tuple[Campaign, Entry, Troop]:
    campaign, script, lost = await campaign_here(call), call.script(rolled), trial.losses
    book, settings = campaign.rulebook, campaign.settings
    troop, threat = described.troop(book, lost), trial.threat(book)
    if not (threat or lost):
        raise NothingBefell
    _, ordeal = morale.face(script, troop, threat, lost=lost, settings=settings, book=book)
    return campaign, _entry(call, script, MoraleTested(NOBODY, ordeal)), troop


async def courage_test(
    call: Call, courage: int | None, pressure: Pressure, rolled: str | None
) -> tuple[Campaign, Entry]:
    campaign = await campaign_here(call)
    script, method = call.script(rolled), campaign.settings.courage_test
    nerve = routing.quick_test(campaign.rulebook, method, pressure, courage).rolled(script)
    test = RoutTested(NOBODY, None, nerve, nerve.passed).under(campaign.rulebook)
    flight = (Routed(NOBODY, Flight.FAILED),) if test.routs else ()
    return campaign, _entry(call, script, test, *flight)


def _entry(call: Call, script: Script, *facts: Fact) -> Entry:
    return Entry(0, call.now, call.player, facts, tuple(script.thrown), tuple(script.table))
