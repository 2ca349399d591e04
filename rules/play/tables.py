"""A roll on any table, applied to a soldier or to a warband's coins."""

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


class Drew(Fact):
    draw: Draw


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
    enemy = play.campaign.get(band.opponent)
    blow = Blow(enemy=enemy.name, enemy_link=Link(enemy.id)) if enemy else Blow()
    decision = play.decision(
        DecisionKind.TABLE, who, band.opponent or experience.last_opponent(play.campaign, band)
    )
    resume(play, who, replace(decision, table=table.key, blow=blow))
    if play[who.warband].pending(DecisionKind.TABLE, who.member):
        play.note(DrawBegun(who))


def resume(play: Play, who: Who, decision: Decision) -> None:
    book = play.campaign.rulebook_at(decision.revision)

    def procedure(script: Script) -> tuple[Soldier, Draw]:
        chain = rolls.begin(script, book, play[who.warband], decision)
        return tables.run(chain, rolls.table_of(book, decision))

    if result := play.conduct(who.warband, decision, procedure):
        soldier, drawn = result
        rolls.apply(play, who, soldier, drawn.marks, drawn.salvage)
        play.note(Drew(who, drawn))
        if who.member:
            experience.earn(play, who, advances_of(drawn.marks), decision.opponent)
