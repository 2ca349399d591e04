"""Rolls with no set-up. They change no warband and enter no journal."""

from dataclasses import dataclass, replace

from bot.services import drafts
from bot.services.call import Call
from bot.services.change import campaign_here
from bot.services.decisions import AlreadyDecided, NotYourChoice
from bot.services.morale import NothingBefell, Passersby, Trial
from bot.services.skirmish import NAMELESS, Felling
from bot.store import codec
from bot.store.drafts import KEPT_FOR, Draft, Drafts
from rules.campaign import Campaign
from rules.decision import Player
from rules.facts import NOBODY, Fact
from rules.journal import Entry
from rules.play.casualties import Injured
from rules.play.decisions import NotAnOption
from rules.play.formations import MoraleTested
from rules.play.routing import Flight, Routed, RoutTested
from rules.script import Answer, Question, Script, Step, Unanswered
from rules.skirmish import injuries, rout
from rules.skirmish.injuries import Blow
from rules.skirmish.profile import Profile
from rules.skirmish.rout import Pressure
from rules.troops import morale
from rules.troops.troop import Troop


@dataclass(frozen=True, slots=True)
class OpenInjury:
    player: Player
    blow: Blow
    steps: tuple[Step, ...]
    question: Question


@dataclass(frozen=True, slots=True)
class QuickInjury:
    campaign: Campaign
    entry: Entry
    waiting: OpenInjury | None = None
    draft: int = 0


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
    courage = Profile().courage if courage is None else courage
    nerve = rout.courage_test(script, courage, pressure, method)
    flight = () if nerve.passed else (Routed(NOBODY, Flight.FAILED),)
    return campaign, _entry(call, script, RoutTested(NOBODY, None, nerve, nerve.passed), *flight)


async def injure(call: Call, felling: Felling, rolled: str | None) -> QuickInjury:
    blow = felling.blow(NAMELESS)
    campaign = await campaign_here(call)
    result = _run(call, campaign, call.script(rolled), blow)
    if result.waiting is None:
        return result
    return replace(result, draft=await drafts.keep(call, campaign.id, result.waiting))


async def answer(call: Call, number: int, choice: str) -> QuickInjury:
    campaign = await campaign_here(call)
    async with call.database.writing() as connection:
        stored = Drafts(connection, call.guild_id or 0)
        waiting = _open_injury(call, campaign, await stored.get(number, lock=True))
        if choice not in waiting.question.options:
            raise NotAnOption
        await stored.use_up(number, f"{choice} {call.player.name}")
        steps = (*waiting.steps, Answer(waiting.question.key, choice))
        result = _run(call, campaign, Script(call.dice, stored=steps), waiting.blow)
        if result.waiting is None:
            return result
        waiting = replace(result.waiting, player=waiting.player)
        draft = Draft(campaign.id, waiting.player.id, codec.dump(waiting))
        return QuickInjury(campaign, result.entry, waiting, await stored.add(draft, call.now))


def _open_injury(call: Call, campaign: Campaign, draft: Draft | None) -> OpenInjury:
    if draft is None:
        raise drafts.DraftExpired(KEPT_FOR.days)
    if draft.outcome is not None:
        choice, _, player = draft.outcome.partition(" ")
        raise AlreadyDecided(player, choice)
    waiting = codec.load(OpenInjury, draft.payload)
    if waiting.player.id != call.player.id and not call.is_gm(campaign):
        raise NotYourChoice(waiting.player)
    return waiting


def _run(call: Call, campaign: Campaign, script: Script, blow: Blow) -> QuickInjury:
    try:
        _, harm = injuries.injure(script, NAMELESS, blow, always_salvage=True)
    except Unanswered as pause:
        waiting = OpenInjury(call.player, blow, tuple(script.steps), pause.question)
        return QuickInjury(campaign, _entry(call, script), waiting)
    return QuickInjury(campaign, _entry(call, script, Injured(NOBODY, tuple(script.steps), harm)))


def _entry(call: Call, script: Script, *facts: Fact) -> Entry:
    return Entry(0, call.now, call.player, facts, tuple(script.thrown), tuple(script.table))
