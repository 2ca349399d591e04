"""The warbands that play together, and whose turn it is to choose."""

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, TypeVar, cast

from rules import typed
from rules.book import STANDARD, Rulebook
from rules.book.revisions import STANDARD_REVISION, InForce, Revision
from rules.decision import Decision, DecisionKind, Player
from rules.documents import Document, Key
from rules.facts import Fact
from rules.record import GameRecord, PastGame
from rules.script import Question, Side
from rules.settings import Settings
from rules.skirmish.links import Mention
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

D = TypeVar("D", bound=Document)
Trait = Literal[
    "battle", "betrayed", "captives", "commanders", "decisions", "heroes", "holdings", "secrets"
]
"""An attribute of `Warband` that is empty for most warbands, most of the time."""

_IN_FORCE = InForce(0, STANDARD_REVISION).key


@dataclass(frozen=True, slots=True)
class Ask:
    """An open question, with the people on both ends of it. None stands for any GM."""

    warband: Warband
    decision: Decision
    question: Question
    decider: Player | None
    waiting: Player | None
    deputies: tuple[Player, ...]
    """The commanders who may answer in the decider's place."""
    book: Rulebook
    """The rulebook that the decision began under."""
    sides: tuple[Warband, ...] = ()
    """For a turn, all the warbands of the battle, whose players wait for it too."""
    missed: tuple[Fact, ...] = ()
    """For a turn, what has happened since the warband last played. The journal supplies it."""

    def is_awaited_by(self, player: Player) -> bool:
        is_waiting = self.waiting is not None and self.waiting.id == player.id
        return is_waiting or any(b.obeys(player) for b in self.sides if b.id != self.warband.id)

    def is_for(self, player: Player) -> bool:
        return any(each and each.id == player.id for each in (self.decider, *self.deputies))


@dataclass(slots=True)
class Campaign:
    """The settings, warbands and documents of one campaign.

    Prefer `named` and `having` to a walk over `warbands`: a store answers them more cheaply.
    """

    id: int = 0
    settings: Settings = field(default_factory=Settings)
    warbands: MutableMapping[int, Warband] = field(default_factory=dict)
    documents: MutableMapping[Key, Document] = field(default_factory=dict)

    @property
    def revision(self) -> int:
        """Which of its rulebooks is in force."""
        in_force = self.documents.get(_IN_FORCE)
        return in_force.revision if isinstance(in_force, InForce) else STANDARD_REVISION

    @property
    def rulebook(self) -> Rulebook:
        return self.rulebook_at(self.revision)

    def rulebook_at(self, revision: int) -> Rulebook:
        found = self.find(Revision, revision) if revision else None
        return found.rulebook if found else STANDARD

    def find(self, kind: type[D], document_id: int = 0) -> D | None:
        return cast("D | None", self.documents.get(Key(kind.__name__, document_id)))

    def all(self, kind: type[D]) -> list[D]:
        """Return the documents of one kind, in the order of their ids."""
        keys = sorted(key for key in self.documents if key.kind == kind.__name__)
        return [cast(D, self.documents[key]) for key in keys]

    def get(self, warband_id: int | None) -> Warband | None:
        return self.warbands.get(warband_id) if warband_id else None

    def named(self, name: str) -> Warband | None:
        return next(self.all_named(name), None)

    def all_named(self, name: str) -> Iterator[Warband]:
        """Yield the warbands of this name: several only during a change that will be refused."""
        key = typed.key(name)
        return (band for band in self.warbands.values() if typed.key(band.name) == key)

    def having(self, trait: Trait) -> list[Warband]:
        return [band for band in self.warbands.values() if getattr(band, trait)]

    def led_by(self, player: Player) -> list[Warband]:
        return [band for band in self.warbands.values() if band.obeys(player)]

    def linked_to(self, warband_id: int) -> list[Warband]:
        return [band for band in self.warbands.values() if warband_id in band.links]

    def games_of(self, warband_id: int) -> Iterator[GameRecord]:
        """Yield the games that a warband has finished here, latest first."""
        return (game for game in reversed(self.all(GameRecord)) if warband_id in game.results)

    def last_game(self, warband_id: int) -> GameRecord | None:
        return next(self.games_of(warband_id), None)

    def game_ended_by(self, entry: int, warband_id: int) -> GameRecord | None:
        return next((game for game in self.games_of(warband_id) if game.entry == entry), None)

    def career(self, band: Warband) -> list[PastGame]:
        """Return all of a warband's games, here and elsewhere, oldest first."""
        here = [game.seen_by(band.id) for game in self.games_of(band.id)]
        return sorted((*band.record, *reversed(here)), key=attrgetter("ended"))

    def sides(self, band: Warband) -> list[Warband]:
        """Return every warband in this one's battle, or itself alone if it is in none."""
        return [self.warbands[side] for side in band.battle.sides] if band.battle else [band]

    def sides_of(self, game: GameRecord) -> list[Warband]:
        """Return the game's warbands that have not been removed since."""
        return list(filter(None, map(self.get, game.results)))

    def captives_of(self, captor: Warband) -> Iterator[tuple[Warband, Soldier]]:
        for band in self.having("captives"):
            for soldier in band.captives:
                if Mention(soldier.captor, soldier.captor_link).means(captor.id, captor.name):
                    yield band, soldier

    def asks(self, band: Warband) -> list[Ask]:
        return [self.ask(band, d, d.question) for d in band.open_decisions if d.question]

    def ask(self, band: Warband, decision: Decision, question: Question) -> Ask:
        """Work out who answers a question, and who waits for the answer."""
        other: Player | None = None
        # Nobody can choose for a soldier whom he may not see, so a GM stands in.
        visible = not (band.hidden and decision.soldier)
        if opponent := self.get(decision.opponent if visible else None):
            other = opponent.owner
        elif decision.matter is DecisionKind.INJURY and visible:
            other = decision.asker
        decider, waiting, deputies = {
            Side.OWNER: (band.owner, other, band.commanders),
            Side.OPPONENT: (other, band.owner, opponent.commanders if opponent else ()),
            Side.GM: (None, None, ()),
        }[question.side]
        waiting = decision.asker if decision.request else waiting
        book = self.rulebook_at(decision.revision)
        # A warband whose owner has been erased is a GM's to decide for.
        decider, waiting = (each if each and each.id else None for each in (decider, waiting))
        sides = tuple(self.sides(band)) if decision.matter is DecisionKind.TURN else ()
        return Ask(band, decision, question, decider, waiting, deputies, book, sides)
