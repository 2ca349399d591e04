"""A whole warband arrives from a file, and takes its place in this campaign."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from operator import attrgetter

from rules import typed
from rules.battle import Battle
from rules.book.revisions import Revision
from rules.campaign import Campaign
from rules.decision import CANCEL, MISFIT, Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import linking, rolls
from rules.play.state import Play
from rules.record import PastGame
from rules.script import REROLL, Question, Side
from rules.skirmish.soldier import Remains, Soldier
from rules.troops.rally import RememberedHero
from rules.warband import Warband


class ReplaceInBattle(Refusal):
    warband: str


class WarbandImported(Fact):
    soldiers: int
    troops: int
    coins: int
    fighting: bool
    replaced: bool


class CampaignRestored(Fact):
    warbands: int
    journal: int
    """How many entries came with it."""


@dataclass(frozen=True, slots=True)
class Transfer:
    """A warband on its way to another campaign, with the names of the warbands it refers to."""

    warband: Warband
    others: tuple[Who, ...] = ()


def depart(campaign: Campaign, band: Warband) -> Transfer:
    """Pack a warband for export, with its whole career."""
    band = replace(band, record=tuple(campaign.career(band)))
    if battle := band.battle:
        # Positions, contacts and turns mean nothing without the other sides.
        alone = Battle(battle.id, battle.sides, battle.place, battle.began, battle.declared)
        battle = battle.in_place_of(replace(alone, alliances=battle.alliances))
        pieces = tuple(each for each in battle.pieces if band.member(each.id))
        decisions = tuple(d for d in band.decisions if d.matter is not DecisionKind.TURN)
        band = replace(band, battle=replace(battle, pieces=pieces), decisions=decisions)
    links = [band.opponent, *(game.opponent for game in band.record)]
    links += [decision.opponent for decision in band.decisions]
    links += [each.opponent for each in (band.battle.postponed if band.battle else ())]
    others = filter(None, map(campaign.get, dict.fromkeys(links)))
    return Transfer(band, tuple(other.who() for other in others))


def arrive(play: Play, warband_id: int, transfer: Transfer) -> None:
    """Replace a warband by an imported one. It keeps its id, name, players and holdings."""
    home, new = play[warband_id], linking.unlinked(transfer.warband)
    arrival = _Arrival(play, home, replace(transfer, warband=new))
    ids, book = arrival.members, play.campaign.rulebook
    known = {soldier.id: soldier for soldier in home.soldiers}
    for soldier in new.soldiers:
        soldier.checked(book, was=known.get(ids[soldier.id]))
    play.put(
        replace(
            new,
            id=home.id,
            name=home.name,
            owner=home.owner,
            commanders=home.commanders,
            hidden=home.hidden or new.hidden,
            soldiers=tuple(map(arrival.soldier, new.soldiers)),
            troops=tuple(replace(each, id=ids[each.id]) for each in new.troops),
            last_member=max((home.last_member, *ids.values())),
            battle=arrival.battle(),
            record=tuple(arrival.games()),
            heroes=arrival.heroes(),
            holdings=home.holdings,
        )
    )
    # Only now, since a decision belongs to the battle that the warband is in.
    asked_here = DecisionKind.REQUEST, DecisionKind.TURN
    decisions = [arrival.decision(each) for each in new.decisions if each.matter not in asked_here]
    # What was asked of it here is still asked, and a file can ask nothing in another's name.
    decisions += [each for each in home.decisions if each.matter in asked_here]
    play.put(replace(play[home.id], decisions=tuple(decisions)))
    play.note(
        WarbandImported(
            home.who(),
            soldiers=len(new.soldiers),
            troops=len(new.troops),
            coins=new.coins,
            fighting=new.battle is not None,
            replaced=home.id != play.moment.entry,  # Its id is the entry that raised it.
        )
    )


class _Arrival:
    """Translates the ids in an imported warband into this campaign's."""

    def __init__(self, play: Play, home: Warband, transfer: Transfer) -> None:
        self._play, self._home, self._new = play, home, transfer.warband
        self.members = _member_ids(home, transfer.warband)
        self.links: dict[int | None, int] = {
            who.warband: other.id
            for who in transfer.others
            if (other := play.campaign.named(who.name)) and other.id != home.id
        }

    def soldier(self, old: Soldier) -> Soldier:
        """Return the soldier under his new id. A file gives the dead no claim on any stash."""
        new = replace(old, id=self.members[old.id])
        if not (old.remains and old.remains.held_by):
            return new
        known = self._home.member(new.id)
        if isinstance(known, Soldier) and known.remains == old.remains:
            return new
        return replace(new, remains=Remains(old.remains.gear, stashed=False))

    def battle(self) -> Battle | None:
        """Return the file's battle. It goes on alone, unless it is the one being fought here."""
        here, old, moment = self._home.battle, self._new.battle, self._play.moment
        if here and old and (here.id, here.began) == (old.id, old.began):
            battle = replace(old.in_place_of(here), placing=here.placing, rating=here.rating)
            pieces = here.pieces
        elif here and len(here.sides) > 1:
            raise ReplaceInBattle(self._home.name)
        elif old:
            # Undeclared, `/battle start` can carry it on against a new enemy.
            declared = old.declared and not self._new.opponent
            alone = Battle(moment.entry, (self._home.id,), moment.place, old.began, declared)
            battle = replace(old.in_place_of(alone), placing=False)
            pieces = tuple(
                replace(each, id=self.members[each.id])
                for each in battle.pieces
                if each.id in self.members
            )
        else:
            return None
        return replace(
            battle,
            pieces=tuple(sorted(pieces, key=attrgetter("id"))),
            fielded=self._listed(old.fielded),
            recovering=self._listed(old.recovering),
            captive=self._listed(old.captive),
            fallen=self._listed(old.fallen),
            deserted=self._listed(old.deserted),
            takedowns=self._listed(old.takedowns),
            broken_shields=self._listed(old.broken_shields),
            postponed=tuple(
                replace(
                    each,
                    soldier=self.members[each.soldier],
                    opponent=self.links.get(each.opponent),
                    asker=moment.player,
                )
                for each in old.postponed
            ),
        )

    def games(self) -> Iterator[PastGame]:
        """Yield the file's games that this campaign has no record of. They count in no table."""
        here = Counter(game.ended for game in self._play.campaign.games_of(self._home.id))
        for game in self._new.record:
            here[game.ended] -= 1
            if here[game.ended] < 0:
                yield replace(game, opponent=self.links.get(game.opponent))

    def decision(self, old: Decision) -> Decision:
        """Return the decision as if it were asked here and now, with the dice that it had."""
        new = self._play.decision(old.matter, self._home.who(), self.links.get(old.opponent))
        return replace(
            self._under_these_rules(old),
            id=new.id,
            soldier=self.members.get(old.soldier, 0),
            earners=old.earners and self._listed(old.earners),
            opponent=new.opponent,
            asker=new.asker,
            place=new.place,
            origin=new.origin,
            asked_at=new.asked_at,
            due_at=new.due_at,
            battle=new.battle,
        )

    def _under_these_rules(self, old: Decision) -> Decision:
        """Fit a decision to this campaign's rulebook. A roll that does not replay goes to a GM."""
        campaign = self._play.campaign
        if not old.revision:
            return old
        here = replace(old, revision=campaign.revision)
        if not old.table and old.matter is not DecisionKind.INTERROGATION:
            return here
        if rolls.paused(campaign.rulebook_at(old.revision), self._new, old):
            return old if campaign.find(Revision, old.revision) else replace(old, revision=0)
        again = (REROLL,) if old.table in campaign.rulebook.tables else ()
        question = Question(MISFIT, Side.GM, (*again, CANCEL), CANCEL)
        return replace(here, question=question, table=old.table if again else "")

    def heroes(self) -> tuple[RememberedHero, ...]:
        """Return the heroes in their old order, the last as if he had rallied just now."""
        heroes = self._new.heroes
        first = self._play.moment.entry + 1 - len(heroes)
        return tuple(replace(hero, entry=entry) for entry, hero in enumerate(heroes, first))

    def _listed(self, ids: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.members[each] for each in ids if each in self.members)


def _member_ids(home: Warband, new: Warband) -> dict[int, int]:
    """Map the file's member ids to ids here. A namesake keeps his, and the rest get new ones."""
    known = {(type(member), typed.key(member.name)): member.id for member in home.members}
    unused = count(home.last_member + 1)
    return {
        member.id: known.get((type(member), typed.key(member.name))) or next(unused)
        for member in sorted(new.members, key=lambda member: member.id)
    }
