"""An injury or any other table with no set-up. Only a question that waits is kept, as a draft."""

from dataclasses import dataclass, replace

from bot.services import drafts
from bot.services.call import Call
from bot.services.decisions import AlreadyDecided, NotYourChoice
from bot.services.skirmish import Felling
from bot.services.view import campaign_here
from bot.store import codec
from bot.store.drafts import KEPT_FOR, Draft, Drafts
from bot.vocabulary.book import Term
from rules import limits
from rules.campaign import Campaign
from rules.decision import Player
from rules.facts import NOBODY, Fact
from rules.journal import Entry
from rules.play.casualties import Injured
from rules.play.decisions import NotAnOption
from rules.play.tables import Drew
from rules.script import LEAVE_BLANK, Answer, Question, Script, Step, Unanswered
from rules.skirmish import injuries, tables
from rules.skirmish.injuries import Blow
from rules.skirmish.results import Occasion
from rules.skirmish.rows import SKILL_NAME, Chain
from rules.skirmish.soldier import Soldier

PURSE = limits.COINS[-1] // 2
"""Nobody's coins are at stake, so any price can be paid."""


@dataclass(frozen=True, slots=True)
class OpenRoll:
    player: Player
    blow: Blow
    steps: tuple[Step, ...] = ()
    question: Question | None = None
    revision: int = 0
    table: str = ""
    """Empty for an injury."""


@dataclass(frozen=True, slots=True)
class QuickRoll:
    campaign: Campaign
    entry: Entry
    chain: Chain
    roll: OpenRoll
    draft: int = 0


async def injure(call: Call, felling: Felling, rolled: str | None) -> QuickRoll:
    campaign = await campaign_here(call)
    book = campaign.rulebook
    blow = felling.blow(Soldier.fresh("", book), None, book)
    roll = OpenRoll(call.player, blow, revision=campaign.revision)
    return await _begin(call, campaign, roll, rolled)


async def draw(call: Call, table: str, rolled: str | None) -> QuickRoll:
    campaign = await campaign_here(call)
    key = Term.TABLE.read(campaign.rulebook, table)
    roll = OpenRoll(call.player, Blow(), revision=campaign.revision, table=key)
    return await _begin(call, campaign, roll, rolled)


async def answer(call: Call, number: int, choice: str) -> QuickRoll:
    campaign = await campaign_here(call)
    async with call.database.writing() as connection:
        stored = Drafts(connection, call.guild_id or 0)
        roll = _open_roll(call, campaign, await stored.get(number, lock=True))
        if not roll.question or choice not in roll.question.options:
            raise NotAnOption
        # With his id, by which erasure finds the name.
        await stored.use_up(number, f"{choice}:{call.player.id} {call.player.name}")
        steps = (*roll.steps, Answer(roll.question.key, choice))
        result = _run(call, campaign, Script(call.dice), replace(roll, steps=steps))
        if result.roll.question is None:
            return result
        draft = Draft(campaign.id, roll.player.id, codec.dump(result.roll))
        return replace(result, draft=await stored.add(draft, call.now))


async def _begin(call: Call, campaign: Campaign, roll: OpenRoll, rolled: str | None) -> QuickRoll:
    result = _run(call, campaign, call.script(rolled), roll)
    if result.roll.question is None:
        return result
    return replace(result, draft=await drafts.keep(call, campaign.id, result.roll))


def _open_roll(call: Call, campaign: Campaign, draft: Draft | None) -> OpenRoll:
    if draft is None:
        raise drafts.DraftExpired(KEPT_FOR.days)
    if draft.outcome is not None:
        choice, _, player = draft.outcome.partition(" ")
        raise AlreadyDecided(player, choice.partition(":")[0])
    roll = codec.load(OpenRoll, draft.payload)
    if roll.player.id != call.player.id and not call.is_gm(campaign):
        raise NotYourChoice(roll.player)
    return roll


def _run(call: Call, campaign: Campaign, dice: Script, roll: OpenRoll) -> QuickRoll:
    book, script = campaign.rulebook_at(roll.revision), dice.procedure(roll.steps)
    soldier = Soldier.fresh("", book)
    table = book.tables[roll.table] if roll.table else injuries.table_for(soldier, book)
    occasion = Occasion.OTHER if roll.table else Occasion.INJURY
    chain = Chain(script, book, soldier, occasion, coins=PURSE)
    facts: tuple[Fact, ...] = ()
    question = None
    try:
        if roll.table:
            facts = (Drew(NOBODY, tables.run(chain, table)[1]),)
        else:
            _, harm = injuries.run(chain, table, roll.blow, always_salvage=True)
            facts = (Injured(NOBODY, tuple(script.steps), harm),)
    except Unanswered as pause:
        question = pause.question
    roll = replace(roll, steps=tuple(script.steps), question=question)
    if question and question.key == SKILL_NAME:  # There is nobody to keep a name for.
        blank = Answer(SKILL_NAME, LEAVE_BLANK)
        return _run(call, campaign, dice, replace(roll, steps=(*roll.steps, blank)))
    entry = Entry(0, call.now, call.player, facts, tuple(dice.thrown), tuple(dice.table))
    return QuickRoll(campaign, entry, chain, roll)
