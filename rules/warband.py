"""One player's force, with all that is remembered about it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from rules import limits, typed
from rules.battle import Battle
from rules.bounds import AtMost, Coins, Count, Id, Label, Name
from rules.decision import Decision, DecisionKind, Player
from rules.documents import Document
from rules.errors import Refusal
from rules.facts import Who
from rules.record import PastGame
from rules.requests import Upkeep
from rules.skirmish.captivity import Information
from rules.skirmish.links import LOOSE, NOBODY, Link, Mention
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Soldier, Status
from rules.troops.rally import RememberedHero
from rules.troops.troop import Kind, Quality, Troop, term

MOST_COMMANDERS = 25


class NotInBattle(Refusal):
    warband: str


class InjuryOpen(Refusal):
    soldier: str


class NobodyToTest(Refusal):
    warband: str


class WhichTroop(Refusal):
    warband: str
    troops: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Warband:
    id: Id
    name: Name
    owner: Player
    kind: Label = Kind.SOLDIERS
    quality: Label = Quality.REGULAR
    soldiers: tuple[Soldier, ...] = ()
    troops: Annotated[tuple[Troop, ...], AtMost(limits.TROOPS)] = ()
    last_member: Count = 0
    """The last id given to a soldier or a troop. A removed one's is not given out again."""
    coins: Coins = 0
    stash: Annotated[tuple[Name, ...], AtMost(limits.HOARD)] = ()
    battle: Battle | None = None
    record: tuple[PastGame, ...] = ()
    """The games that came with its file. Those of this campaign are `Campaign.games_of`."""
    fought: bool = False
    """True if it has finished a battle since the last campaign turn."""
    betrayed: tuple[Information, ...] = ()
    """What its men have given away under torture, and no enemy has used yet."""
    heroes: Annotated[tuple[RememberedHero, ...], AtMost(limits.HEROES)] = ()
    decisions: Annotated[tuple[Decision, ...], AtMost(limits.DECISIONS)] = ()
    commanders: Annotated[tuple[Player, ...], AtMost(MOST_COMMANDERS)] = ()
    hidden: bool = False
    revealed_at: Id | None = None
    """The entry that last showed all of it, with the hidden members that it no longer has."""
    holdings: Annotated[tuple[Name, ...], AtMost(limits.STASH)] = ()

    def obeys(self, player: Player) -> bool:
        """Whether the player is its owner or one of its commanders."""
        return self.obeys_any((player.id,))

    def obeys_any(self, player_ids: Collection[int]) -> bool:
        return any(each.id in player_ids for each in (self.owner, *self.commanders))

    def hides(self, member_id: int) -> bool:
        return self.hidden or any(each.hidden for each in self.troops if each.id == member_id)

    @property
    def secrets(self) -> bool:
        """Whether it holds anything hidden, or any secret roll."""
        body = self.battle and self.battle.body
        troops = (*self.troops, body) if body else self.troops
        return self.hidden or any(
            troop.hidden
            or any(f.secret for f in troop.faced)
            or any(r.secret for r in troop.rallies)
            for troop in troops
        )

    @property
    def links(self) -> set[int]:
        """The other warbands that it refers to by id."""
        opponents = {decision.opponent for decision in self.decisions if decision.opponent}
        links = (mention.link for mention in self.mentions if mention.link != NOBODY)
        return opponents | {link.warband if link else LOOSE for link in links}

    @property
    def mentions(self) -> Iterator[Mention]:
        """The captors and enemies that it remembers by name."""
        battle = self.battle
        wounds = [wound for soldier in self.soldiers for wound in soldier.wounds]
        yield from (Mention(wound.detail, wound.link) for wound in wounds if wound.names_enemy)
        for told in (*self.betrayed, *(battle.information if battle else ())):
            if told.captor:
                yield Mention(told.captor, told.link)
        blows = [decision.blow for decision in self.decisions]
        blows += [casualty.blow for casualty in (battle.postponed if battle else ())]
        for blow in blows:
            if blow.enemy:
                yield Mention(blow.enemy, blow.enemy_link)
            if blow.comrade_in and blow.attacker_link:
                yield Mention(blow.comrade_in, Link(blow.attacker_link.warband))

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", term(Kind, self.kind))
        object.__setattr__(self, "quality", term(Quality, self.quality))

    def who(self, member: Soldier | Troop | None = None) -> Who:
        return Who(self.id, member.id, member.name) if member else Who(self.id, 0, self.name)

    @property
    def members(self) -> tuple[Soldier | Troop, ...]:
        return (*self.soldiers, *self.troops)

    @property
    def things(self) -> list[str]:
        """What its soldiers carry and its stash holds."""
        return [*(thing for soldier in self.soldiers for thing in soldier.gear), *self.stash]

    def member(self, member_id: int) -> Soldier | Troop | None:
        return next((member for member in self.members if member.id == member_id), None)

    def soldier(self, soldier_id: int) -> Soldier:
        return next(soldier for soldier in self.soldiers if soldier.id == soldier_id)

    def troop(self, troop_id: int) -> Troop:
        """Return the troop with this id. Troop 0 is the soldiers as one body."""
        if troop_id:
            return next(troop for troop in self.troops if troop.id == troop_id)
        body = partial(Troop, self.name, self.kind, len(self.standing), self.quality)
        if known := self.battle and self.battle.body:
            return body(faced=known.faced, rallies=known.rallies, actions_lost=known.actions_lost)
        return body()

    @property
    def formations(self) -> tuple[Troop, ...]:
        """What tests morale: its troops, or else its soldiers as one body."""
        return self.troops or ((self.troop(0),) if self.soldiers else ())

    def with_soldier(self, soldier: Soldier) -> "Warband":
        soldiers = tuple(soldier if other.id == soldier.id else other for other in self.soldiers)
        return replace(self, soldiers=soldiers)

    def with_troop(self, troop: Troop) -> "Warband":
        if not troop.id:
            return replace(self, battle=replace(self.fighting, body=troop))
        return replace(self, troops=tuple(troop if t.id == troop.id else t for t in self.troops))

    def deployed(self, battle: Battle, absent: Collection[Who] = ()) -> "Warband":
        """Return the warband in this battle, with everybody who can take the field."""
        battle = replace(
            battle,
            fielded=tuple(s.id for s in self.standing if self.who(s) not in absent),
            recovering=tuple(s.id for s in self.soldiers if s.misses),
            captive=tuple(s.id for s in self.captives),
        )
        return replace(self, battle=battle, troops=tuple(troop.deployed() for troop in self.troops))

    def withdrawn(self) -> "Warband":
        """Return the warband out of its battle, and so owing no rout test and no turn."""
        in_battle = DecisionKind.ROUT, DecisionKind.TURN
        decisions = tuple(each for each in self.decisions if each.matter not in in_battle)
        troops = tuple(troop.rested() for troop in self.troops)
        return replace(self, battle=None, troops=troops, decisions=decisions)

    @property
    def fighting(self) -> Battle:
        """Its battle. Reading this raises `NotInBattle` if it has none."""
        if self.battle is None:
            raise NotInBattle(self.name)
        return self.battle

    @property
    def opponent(self) -> int | None:
        """The first of its enemies."""
        return next(iter(self.battle.enemies_of(self.id)), None) if self.battle else None

    @property
    def standing(self) -> list[Soldier]:
        """Who is on the field now; between battles, who could take it."""
        if self.battle is None:
            down = {decision.soldier for decision in self.pending(DecisionKind.INJURY)}
            down |= self.unpaid
            return [s for s in self.soldiers if s.status is Status.FIT and s.id not in down]
        up = set(self.battle.fielded).difference(self.battle.fallen, self.battle.deserted)
        return [s for s in self.soldiers if s.id in up and s.fate is Fate.FREE]

    @property
    def headcount(self) -> int:
        """How many soldiers serve in it."""
        return sum(soldier.serving for soldier in self.soldiers)

    @property
    def on_the_field(self) -> list[Soldier | Troop]:
        """The standing soldiers, and the troops that have men."""
        return [*self.standing, *(troop for troop in self.troops if troop.size)]

    @property
    def is_by_post(self) -> bool:
        """Whether it is in a battle that is played by post."""
        return self.battle is not None and self.battle.by_post

    @property
    def unpaid(self) -> set[int]:
        """The soldiers who sit out until their upkeep is paid."""
        return {each.soldier for each in self.decisions if isinstance(each.request, Upkeep)}

    @property
    def losses(self) -> int:
        return len(self.fighting.fielded) - len(self.standing)

    @property
    def has_bled(self) -> bool:
        """Whether a soldier has fallen, or a troop has lost men, in the battle that it is in."""
        return bool(self.fighting.fallen) or any(troop.losses for troop in self.troops)

    @property
    def has_suffered(self) -> bool:
        """Whether it has had losses or deserters in the battle that it is in, or has routed."""
        return self.has_bled or bool(self.fighting.deserted) or self.fighting.routed

    @property
    def captives(self) -> list[Soldier]:
        """Its own soldiers whom somebody holds."""
        return [s for s in self.soldiers if s.fate is Fate.CAPTIVE]

    def skilled(self, skill: Skill) -> list[Soldier]:
        """Return the free soldiers who have a skill, whether or not they can fight."""
        return [s for s in self.soldiers if s.fate is Fate.FREE and skill in s.skills]

    def pending(self, matter: DecisionKind, soldier_id: int | None = None) -> list[Decision]:
        return [
            decision
            for decision in self.decisions
            if decision.matter is matter and soldier_id in (None, decision.soldier)
        ]

    @property
    def open_decisions(self) -> list[Decision]:
        """What can be answered now. Rout tests come one at a time."""
        queued = self.pending(DecisionKind.ROUT)[1:]
        return [d for d in self.decisions if d.question and d not in queued]

    def check_settled(self, soldier_id: int | None = None) -> None:
        """Refuse while an injury awaits a choice: this soldier's, or anyone's."""
        if injuries := self.pending(DecisionKind.INJURY, soldier_id):
            # An enemy who asks for a battle hears this too.
            named = self if self.hidden and not soldier_id else self.soldier(injuries[0].soldier)
            raise InjuryOpen(named.name)


Version = Warband | Document | None
"""What an entry can change. None is what was before it was made, or after it was removed."""


def addressed(band: Warband, troop_id: int) -> tuple[Troop, ...]:
    """Return the troop with this id, or with 0 all that the warband has."""
    if not (formations := band.formations):
        raise NobodyToTest(band.name)
    return (band.troop(troop_id),) if troop_id else formations


def single(band: Warband, troop_id: int) -> Troop:
    """Return the troop with this id. With 0, it is the only troop or the warband's namesake."""
    troops = addressed(band, troop_id)
    for troop in troops:
        if len(troops) == 1 or typed.key(troop.name) == typed.key(band.name):
            return troop
    raise WhichTroop(band.name, tuple(troop.name for troop in troops[:5]))
