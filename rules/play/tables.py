"""A roll on any table, applied to a soldier or to a whole warband."""

from dataclasses import replace

from rules.book import Table
from rules.decision import Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import experience, rolls
from rules.play.state import Play
from rules.script import Script
from rules.skirmish import tables
from rules.skirmish.injuries import Blow
from rules.skirmish.links import Link
from rules.skirmish.results import advances_of
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.tables import Draw


class DrawForCaptive(Refusal):
    soldier: str


class DrawOpen(Refusal):
    name: str


class DrawBegun(Fact):
    """A roll on a table has begun, and waits for a choice."""


class DrawPutOff(Fact):
    """A table after a battle waits for the game's result."""


class Drew(Fact):
    draw: Draw
    after_battle: bool = False


def draw(play: Play, who: Who, table: Table) -> None:
    """Roll on a table for a soldier or a warband, up to the result or the first choice."""
    band = play[who.warband]
    if who.member:
        play.soldier(who).check_serving()
        band.check_settled(who.member)
        if play.soldier(who).fate is Fate.CAPTIVE:
            raise DrawForCaptive(who.name)
    if band.pending(DecisionKind.TABLE, who.member):
        raise DrawOpen(who.name)
    resume(play, who, begin(play, who, tables.check_rolled(table), band.opponent))
    if play[who.warband].pending(DecisionKind.TABLE, who.member):
        play.note(DrawBegun(who))


def begin(play: Play, who: Who, table: Table, enemy_id: int | None) -> Decision:
    """Return the decision for a roll on this table, which is stored only if it has to wait."""
    enemy = play.campaign.get(enemy_id)
    blow = Blow(enemy=enemy.name, enemy_link=Link(enemy.id)) if enemy else Blow()
    opponent = enemy.id if enemy else experience.last_opponent(play.campaign, play[who.warband])
    return replace(play.decision(DecisionKind.TABLE, who, opponent), table=table.key, blow=blow)


def resume(play: Play, who: Who, decision: Decision) -> None:
    experience.gain_all(play, who.warband, decision.earners or (), proceed(play, who, decision))


def proceed(play: Play, who: Who, decision: Decision) -> int:
    """Roll on to the result or the next choice. Return the XP that a result has for `earners`."""
    book = play.campaign.rulebook_at(decision.revision)

    def procedure(script: Script) -> tuple[Soldier, Draw]:
        chain = rolls.begin(script, book, play[who.warband], decision)
        return tables.run(chain, rolls.table_of(book, decision), decision.measure)

    if not (result := play.conduct(who.warband, decision, procedure)):
        return 0
    soldier, drawn = result
    play.note(Drew(who, drawn, after_battle=decision.earners is not None))
    rolls.apply(play, who, soldier, drawn.marks, drawn.salvage)
    if who.member:
        experience.earn(play, who, advances_of(drawn.marks), decision.opponent)
    return sum(mark.wound.effect.xp for mark in drawn.marks)
