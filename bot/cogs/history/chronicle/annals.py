"""The journal, read once and sorted into battles and lives."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain

from bot.cogs.history.chronicle.curves import Curve
from rules.facts import Fact, Who
from rules.groups import OfGroup
from rules.journal import Entry
from rules.play.aftermath import BattleEnded, Convalesced, TroopCounted, Withdrew
from rules.play.captives import EscapeTried, Ransomed, Tortured
from rules.play.casualties import Fell, Injured
from rules.play.corrections import Corrected, Detail, Removed
from rules.play.deployment import (
    BattleJoined,
    BattleOpened,
    BattleStarted,
    Deployed,
    InformationUsed,
)
from rules.play.experience import Advanced
from rules.play.fights import Fought, PartingHits, Shot, Wounded
from rules.play.holdings import HoldingTaken, Staked
from rules.play.leaders import Succeeded
from rules.play.morale import DayBegan, Deserted, MoraleTested, RoundBegan
from rules.play.moves import MapLaid, Moved
from rules.play.muster import Recruited
from rules.play.rallies import HeroLeft, Rallied
from rules.play.results import ResultAmended, ResultNamed, Score
from rules.play.routing import Routed, RoutTested
from rules.play.tables import Drew
from rules.play.transfer import WarbandImported
from rules.play.troops import Regrouped, Reinforced, TroopsMerged, TroopSplit
from rules.play.turns import StoryTold, TurnEnded
from rules.play.upkeep import Dismissed
from rules.record import Ending
from rules.skirmish.soldier import Fate
from rules.teams import Lineup

Key = tuple[int, int]
"""A warband and a member. Unlike a `Who`, it outlasts a change of name."""


@dataclass(frozen=True, slots=True)
class Happening:
    entry: int
    at: datetime
    fact: Fact
    battle: "Engagement | None"
    stage: tuple[int, int]
    """The day and the round of that battle."""
    turn: int = 0
    """How many turns of that battle were over."""


@dataclass(eq=False, slots=True)
class Engagement:
    """One battle, with all its sides."""

    began: datetime
    teams: Lineup
    number: int = 0
    over: bool = False
    cancelled: bool = False
    score: Score = field(default_factory=Score)
    scenario: str = ""
    stage: tuple[int, int] = (1, 1)
    routed: list[Who] = field(default_factory=list)
    curves: dict[Key, Curve] = field(default_factory=dict)
    happenings: list[Happening] = field(default_factory=list)
    turns: list[TurnEnded] = field(default_factory=list)
    """By post, those that are over. A happening's `turn` is an index into it."""
    map: MapLaid | None = None
    squares: dict[Key, Moved] = field(default_factory=dict)
    """The last move of each who is still on the field."""

    @property
    def sides(self) -> list[Who]:
        return list(chain(*self.teams))

    @property
    def fallen(self) -> int:
        return sum(curve.fallen for curve in self.curves.values())

    @property
    def deserted(self) -> int:
        return sum(curve.deserted for curve in self.curves.values())

    def curve(self, who: Who, start: int) -> Curve:
        return self.curves.setdefault(key(who), Curve(who, start))


@dataclass(frozen=True, slots=True)
class Death:
    happening: Happening
    by: Who | None


class Annals:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.first: datetime | None = None
        self.last: datetime | None = None
        self.dice = 0
        self.lives = defaultdict[Key, list[Happening]](list)
        self.takedowns = Counter[Key]()
        self.deaths: dict[Key, Death] = {}
        self.fighting: dict[int, Engagement] = {}
        """By warband, the battles that have not ended."""
        self._battles: list[Engagement] = []
        self._ended: dict[int, Engagement] = {}
        """By the entry that ended them."""
        self._last_fall: dict[Key, Happening] = {}
        for entry in entries:
            self._read(entry)
        # A start that was called off before anything happened is no battle.
        self.battles = [b for b in self._battles if b.happenings or not b.cancelled]
        for number, battle in enumerate(self.battles, start=1):
            battle.number = number

    def _read(self, entry: Entry) -> None:
        self.first, self.last = self.first or entry.at, max(self.last or entry.at, entry.at)
        self.dice += len(entry.dice)
        for fact in entry.facts:
            self._follow_battles(fact, entry)
            battle = self.fighting.get(fact.who.warband)
            if isinstance(fact, Injured) and (fall := self._last_fall.get(key(fact.who))):
                battle = fall.battle  # Its choices may have taken days.
            turn = len(battle.turns) if battle else 0
            happening = Happening(entry.number, entry.at, fact, battle, _stage(battle), turn)
            self._follow_lives(happening)
            if battle:
                _follow_strength(battle, fact)
                _follow_board(battle, fact)
                if _belongs_to_a_battle(fact):
                    battle.happenings.append(happening)
        # Only now, since the aftermath is in the same entry as the end.
        for fact in entry.facts:
            if (battle := self.fighting.get(fact.who.warband)) and battle.over:
                del self.fighting[fact.who.warband]

    def _follow_battles(self, fact: Fact, entry: Entry) -> None:
        battle, at = self.fighting.get(fact.who.warband), entry.at
        match fact:
            case BattleOpened():
                self._open(at, ((fact.who,),))
            case BattleStarted():
                self._open(at, fact.lineup)
            case BattleJoined():
                self._open(at, fact.teams)
            case RoundBegan() if battle:
                battle.stage = fact.day, fact.round
            case DayBegan() if battle:
                battle.stage = fact.day, 1
            case WarbandImported(fighting=True) if not battle:
                self._open(at, ((fact.who,),))
            case WarbandImported(fighting=False) | Removed(who=Who(member=0)) if battle:
                battle.over = battle.cancelled = True
            case BattleEnded() if battle:
                battle.over, battle.cancelled = True, fact.cancelled
                battle.score, battle.scenario = fact.score, fact.scenario
                self._ended[entry.number] = battle
            case ResultNamed() if ended := self._decided_by(fact):
                ended.score = fact.score
                if isinstance(fact, ResultAmended):
                    ended.scenario = fact.scenario or ended.scenario
            case Withdrew(ending=Ending.ROUTED) if battle:
                battle.routed.append(fact.who)

    def _decided_by(self, fact: ResultNamed) -> Engagement | None:
        """Finds a result's battle. A result of format 1 names none, and gets its sides' last."""
        if fact.game:
            return self._ended.get(fact.game)
        sides = {who.warband for who in chain(*fact.lineup)}
        latest = (battle for battle in reversed(self._ended.values()) if not battle.cancelled)
        return next((b for b in latest if {who.warband for who in b.sides} == sides), None)

    def _open(self, at: datetime, teams: Lineup) -> None:
        """Starts a battle, or carries on and joins those that these sides had already opened."""
        running = (self.fighting.get(side.warband) for side in chain(*teams))
        earlier = list(dict.fromkeys(battle for battle in running if battle and not battle.over))
        if earlier:
            battle = earlier[0]
        else:
            self._battles.append(battle := Engagement(at, teams))
        battle.teams = teams
        for other in earlier[1:]:
            battle.began = min(battle.began, other.began)
            battle.curves |= other.curves
            battle.happenings = sorted(battle.happenings + other.happenings, key=lambda h: h.entry)
            other.happenings, other.cancelled, other.over = [], True, True
        self.fighting |= {side.warband: battle for side in battle.sides}

    def _follow_lives(self, happening: Happening) -> None:
        fact, subject = happening.fact, key(happening.fact.who)
        if _belongs_to_a_life(fact):
            for who in (fact.members if isinstance(fact, OfGroup) else ()) or [fact.who]:
                self.lives[key(who)].append(happening)
        if isinstance(fact, Fell):
            self._last_fall[subject] = happening
            if fact.by and fact.by.member:
                self.lives[key(fact.by)].append(happening)
                self.takedowns[key(fact.by)] += fact.by.warband != fact.who.warband
        if _is_a_death(fact):
            fall = self._last_fall.get(subject)
            by = fall.fact.by if fall and isinstance(fall.fact, Fell) else None
            self.deaths[subject] = Death(happening, by)
        elif isinstance(fact, Corrected) and fact.detail is Detail.STATUS:
            self.deaths.pop(subject, None)


def key(who: Who) -> Key:
    return who.warband, who.member


def _stage(battle: Engagement | None) -> tuple[int, int]:
    return battle.stage if battle else (1, 1)


def _follow_board(battle: Engagement, fact: Fact) -> None:
    match fact:
        case TurnEnded():
            battle.turns.append(fact)
        case MapLaid():
            battle.map = fact
        case Moved(end=square) if square:
            battle.squares[key(fact.who)] = fact
        case Fell() | Deserted() | Removed():
            battle.squares.pop(key(fact.who), None)
        case TroopsMerged():
            battle.squares.pop(key(fact.joined), None)


def _follow_strength(battle: Engagement, fact: Fact) -> None:
    """Updates a battle's charts. A warband's named soldiers are charted together, as member 0."""
    match fact:
        case Deployed() if fact.soldiers:
            battle.curve(fact.who, fact.soldiers)
        case Fell():
            side = next((s for s in battle.sides if s.warband == fact.who.warband), fact.who)
            battle.curve(side, fact.fielded).reach(fact.fielded - fact.losses)
        case Withdrew() if fact.fielded:
            battle.curve(fact.who, fact.fielded).reach(fact.fielded - fact.losses)
        case TroopCounted():
            curve = battle.curve(fact.who, fact.start)
            deserted = curve.deserted if fact.deserted is None else fact.deserted
            fallen = max(0, fact.start + fact.reinforced - fact.size - deserted)
            curve.count(fact.size, fallen, deserted)
        case Reinforced():
            battle.curve(fact.who, fact.size - fact.men).reach(fact.size)
        case Regrouped():
            curve = battle.curve(fact.who, fact.size - fact.men)
            curve.count(fact.size, curve.fallen, max(0, curve.deserted - fact.men))
        case TroopSplit():
            battle.curve(fact.who, fact.size + fact.men).reach(fact.size)
            battle.curve(fact.part, fact.men)
        case TroopsMerged():
            curve, joined = battle.curve(fact.who, fact.size - fact.men), key(fact.joined)
            gone = battle.curves.pop(joined, Curve(fact.joined, fact.men))
            curve.count(fact.size, curve.fallen + gone.fallen, curve.deserted + gone.deserted)
        case MoraleTested(ordeal=ordeal):
            curve = battle.curve(fact.who, ordeal.start or ordeal.before)
            curve.reach(ordeal.before)
            curve.reach(ordeal.before - ordeal.lost)
            curve.fallen += ordeal.lost
            for roll in ordeal.rolls:
                curve.deserted += roll.deserters
                curve.reach(curve.size - roll.deserters, deserting=True)


def _belongs_to_a_battle(fact: Fact) -> bool:
    match fact:
        case MoraleTested(ordeal=ordeal):
            return bool(ordeal.lost or ordeal.chains)
        case Fell() | Injured() | Deserted() | Rallied() | HeroLeft() | RoutTested() | Routed():
            return True
        case Reinforced() | Regrouped() | TroopSplit() | TroopsMerged():
            return True
        case Fought() | Shot() | PartingHits():
            return True
        case Wounded():
            return fact.left > 0
        case StoryTold():
            return bool(fact.story)
        case Drew():
            return fact.after_battle
    return isinstance(fact, InformationUsed | BattleJoined | Staked | HoldingTaken)


def _belongs_to_a_life(fact: Fact) -> bool:
    match fact:
        case Corrected():
            return fact.detail in (Detail.NAME, Detail.ROLE, Detail.STATUS)
        case Convalesced():
            return fact.died
        case EscapeTried():
            return fact.fate is not Fate.CAPTIVE
    told = Recruited | Fell | Injured | Deserted | Advanced | Tortured | Ransomed
    return isinstance(fact, told | Drew | Succeeded | Dismissed)


def _is_a_death(fact: Fact) -> bool:
    match fact:
        case Injured():
            return fact.harm.fate is Fate.DEAD
        case Tortured():
            return fact.interrogation.fate is Fate.DEAD
        case EscapeTried():
            return fact.fate is Fate.DEAD
        case Advanced():
            return fact.gain.fate is Fate.DEAD
        case Drew():
            return fact.draw.fate is Fate.DEAD
    return isinstance(fact, Convalesced) and fact.died
