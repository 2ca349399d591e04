"""A captive's chances: escape, and for a sergeant torture."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.book import Rulebook
from rules.bounds import D6
from rules.script import Script
from rules.skirmish.injuries import FIRST
from rules.skirmish.links import Link
from rules.skirmish.results import Foe, Foes, Occasion, RowResult
from rules.skirmish.rows import Chain
from rules.skirmish.soldier import Fate, Soldier

TORTURE, SPARE = "torture", "spare"
ESCAPE = {1: Fate.DEAD, 6: Fate.FREE}


class Advantage(StrEnum):
    """Two faces of the d6 each."""

    SCENARIO = "scenario"
    DEPLOYMENT = "deployment"
    FIRST_TURN = "first_turn"


@dataclass(frozen=True, slots=True)
class Information:
    """What a tortured sergeant gave away, good for the next game against his captor."""

    captor: str
    advantage: Advantage
    link: Link | None = None


@dataclass(frozen=True, slots=True)
class Interrogation:
    die: D6
    fate: Fate
    marks: tuple[RowResult, ...] = ()
    information_die: D6 | None = None
    information: Information | None = None


def try_escape(script: Script, captive: Soldier) -> tuple[Soldier, int]:
    die = script.roll("escape", 6)
    fate = ESCAPE.get(die, Fate.CAPTIVE)
    return replace(captive, fate=Fate.FREE).meeting(fate), die


def under_torture(script: Script, book: Rulebook, captive: Soldier, coins: int) -> Chain:
    foes = Foes(Foe(captive.captor, captive.captor_link))
    return Chain(script, book, captive, Occasion.TORTURE, coins=coins, foes=foes)


def interrogate(chain: Chain) -> tuple[Soldier, Interrogation]:
    script, captive = chain.script, chain.soldier
    die = script.roll("torture", 6)
    if die <= 2:
        return captive.meeting(Fate.DEAD), Interrogation(die, Fate.DEAD)
    if die <= 4 and (table := chain.book.tables.get(chain.book.role(captive.role).injury)):
        chain.run(table, table.dice.roll(script, FIRST))
    told = script.roll("information", 6)
    advantage = list(Advantage)[(told - 1) // 2]
    information = Information(captive.captor, advantage, captive.captor_link)
    return chain.soldier, Interrogation(die, chain.soldier.fate, chain.marks, told, information)
