"""Rolls on a table for a soldier who is in no warband. They enter no journal.

A roll that asks a question waits in a draft, and is replayed from its steps with each answer.
"""

from dataclasses import dataclass, replace

from bot.core import drafts
from bot.core.call import Call
from bot.core.decisions import AlreadyDecided, NotYourChoice
from bot.core.skirmish import BlowOptions
from bot.core.view import campaign_here
from bot.store import codec
from bot.store.drafts import KEPT_FOR, Draft, Drafts
from bot.text import quick
from bot.text.book_words import Term
from bot.text.card import Reply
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
    """The draft of a quick roll: who rolls on what, and the dice and answers so far."""

    player: Player
    blow: Blow
    steps: tuple[Step, ...] = ()
    question: Question | None = None
    revision: int = 0
    table: str = ""
    """Empty for an injury."""


@dataclass(frozen=True, slots=True)
class _Progress:
    """A roll as far as it has come: to its end, or to its next question."""

    entry: Entry
    chain: Chain
    roll: OpenRoll


def unsaved_entry(call: Call, script: Script, *facts: Fact) -> Entry:
    """Returns an entry that no journal keeps, from which a quick roll's card is drawn."""
    return Entry(0, call.now, call.player, facts, tuple(script.thrown), tuple(script.table))


async def injury(call: Call, blow_options: BlowOptions, rolled: str | None) -> Reply:
    """Rolls an injury."""
    campaign = await campaign_here(call)
    book = campaign.rulebook
    blow = blow_options.blow(Soldier.fresh("", book), None, book)
    roll = OpenRoll(call.player, blow, revision=campaign.revision)
    return await _begin(call, campaign, roll, rolled)


async def draw(call: Call, table: str, rolled: str | None) -> Reply:
    """Rolls on any table of the rulebook."""
    campaign = await campaign_here(call)
    key = Term.TABLE.read(campaign.rulebook, table)
    roll = OpenRoll(call.player, Blow(), revision=campaign.revision, table=key)
    return await _begin(call, campaign, roll, rolled)


async def answer(call: Call, number: int, choice: str) -> Reply:
    """Answers the question of the roll in the draft with this number, and rolls on."""
    campaign, next_draft = await campaign_here(call), 0
    async with call.database.writing() as connection:
        stored = Drafts(connection, call.guild_id or 0)
        roll = _open_roll(call, campaign, await stored.get(number, lock=True))
        if not roll.question or choice not in roll.question.options:
            raise NotAnOption
        # The id lets the erasure of a player's data find his name.
        await stored.use_up(number, f"{choice}:{call.player.id} {call.player.name}")
        steps = (*roll.steps, Answer(roll.question.key, choice))
        progress = _run(call, campaign, Script(call.dice), replace(roll, steps=steps))
        if progress.roll.question:
            draft = Draft(campaign.id, roll.player.id, codec.dump(progress.roll))
            next_draft = await stored.add(draft, call.now)
    return _show(call, campaign, progress, next_draft)


async def _begin(call: Call, campaign: Campaign, roll: OpenRoll, rolled: str | None) -> Reply:
    progress = _run(call, campaign, call.script(rolled), roll)
    draft = await drafts.keep(call, campaign.id, progress.roll) if progress.roll.question else 0
    return _show(call, campaign, progress, draft)


def _open_roll(call: Call, campaign: Campaign, draft: Draft | None) -> OpenRoll:
    """Loads the roll from its draft, if it is still open and the caller may answer it."""
    if draft is None:
        raise drafts.DraftExpired(KEPT_FOR.days)
    if draft.outcome is not None:
        choice, _, player = draft.outcome.partition(" ")
        raise AlreadyDecided(player, choice.partition(":")[0])
    roll = codec.load(OpenRoll, draft.payload)
    if roll.player.id != call.player.id and not call.is_gm(campaign):
        raise NotYourChoice(roll.player)
    return roll


def _run(call: Call, campaign: Campaign, dice: Script, roll: OpenRoll) -> _Progress:
    """Replays the roll's steps, and goes on until it ends or asks a question."""
    book, script = campaign.rulebook_at(roll.revision), dice.procedure(roll.steps)
    soldier = Soldier.fresh("", book)
    table = book.tables[roll.table] if roll.table else injuries.table_for(soldier, book)
    occasion = Occasion.OTHER if roll.table else Occasion.INJURY
    chain = Chain(script, book, soldier, occasion, coins=PURSE)
    facts: tuple[Fact, ...] = ()
    question = None
    try:
        if roll.table:
            facts = (Drew(NOBODY, tables.run(chain, tables.check_rolled(table))[1]),)
        else:
            _, harm = injuries.run(chain, table, roll.blow, always_salvage=True)
            facts = (Injured(NOBODY, tuple(script.steps), harm),)
    except Unanswered as pause:
        question = pause.question
    roll = replace(roll, steps=tuple(script.steps), question=question)
    if question and question.key == SKILL_NAME:  # There is nobody to keep a name for.
        blank = Answer(SKILL_NAME, LEAVE_BLANK)
        return _run(call, campaign, dice, replace(roll, steps=(*roll.steps, blank)))
    return _Progress(unsaved_entry(call, dice, *facts), chain, roll)


def _show(call: Call, campaign: Campaign, progress: _Progress, draft: int) -> Reply:
    t, entry, chain, roll = call.quick(campaign), progress.entry, progress.chain, progress.roll
    if roll.question:
        return [quick.question_card(t, entry, draft, chain, roll.blow, roll.question)]
    return [quick.rolled_card(t, entry, chain.book, injury=not roll.table)]
