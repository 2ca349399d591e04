"""One change in the making, and the hooks by which a request's rule hears of its answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import singledispatch
from typing import Any, TypeVar

from rules.board import Piece
from rules.campaign import Ask, Campaign
from rules.decision import CANCEL, CONFIRM, MISFIT, VERSIONS, Decision, DecisionKind, Place, Player
from rules.documents import Document, Key
from rules.facts import Fact, Who
from rules.record import GameRecord
from rules.requests import Request
from rules.script import REROLL, Misfit, Question, Script, Side, Unanswered
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Moment:
    """Who acts, when and where, and the number of the journal entry that will record it."""

    entry: int
    now: datetime
    player: Player
    place: Place
    by_gm: bool = False


@dataclass(slots=True)
class Play:
    """One change to a campaign while it is being made, with the facts that it notes.

    Warbands are immutable, so rules take ids and look the warband up afresh. After a refusal the
    whole play is thrown away, so nothing needs to be put back.
    """

    campaign: Campaign
    script: Script
    moment: Moment
    facts: list[Fact] = field(default_factory=list)
    changed: dict[int, None] = field(default_factory=dict)
    """The ids of the warbands changed, in that order."""
    dropped: list[int] = field(default_factory=list)
    """The table dice that nothing asked for."""
    asked: list[str] = field(default_factory=list)
    """The ids of the decisions made in this change."""
    before: dict[int, Warband | None] = field(default_factory=dict)
    """Each changed warband as this change found it; None for a new one."""
    replaced: dict[Key, Document | None] = field(default_factory=dict)
    """Each changed document as this change found it; None for a new one."""

    def __getitem__(self, warband_id: int) -> Warband:
        return self.campaign.warbands[warband_id]

    def soldier(self, who: Who) -> Soldier:
        return self[who.warband].soldier(who.member)

    def put(self, band: Warband) -> None:
        """Add a warband to the campaign, or replace the one with its id."""
        if band == self.campaign.get(band.id):
            return
        self.before.setdefault(band.id, self.campaign.get(band.id))
        self.campaign.warbands[band.id] = band
        self.changed[band.id] = None

    def put_soldier(self, warband_id: int, soldier: Soldier) -> None:
        self.put(self[warband_id].with_soldier(soldier))

    def put_battle(self, warband_id: int, **changes: Any) -> None:
        """Change these fields of a warband's battle."""
        band = self[warband_id]
        self.put(replace(band, battle=replace(band.fighting, **changes)))

    def piece(self, who: Who) -> Piece:
        return self[who.warband].fighting.piece(who.member)

    def put_piece(self, who: Who, **changes: Any) -> None:
        """Change these fields of a member's piece."""
        band = self[who.warband]
        self.put(
            replace(band, battle=band.fighting.with_piece(replace(self.piece(who), **changes)))
        )

    def strike(self, warband_id: int) -> None:
        """Remove a warband from the campaign."""
        self.before.setdefault(warband_id, self.campaign.warbands.pop(warband_id))
        self.changed[warband_id] = None

    def save(self, document: Document) -> None:
        self.replaced.setdefault(document.key, self.campaign.documents.get(document.key))
        self.campaign.documents[document.key] = document

    def discard(self, document: Document) -> None:
        self.replaced.setdefault(document.key, self.campaign.documents.pop(document.key))

    @property
    def games_changed(self) -> list[GameRecord]:
        """The records that this change has made, altered or taken away."""
        versions = (self.campaign.documents.get(key) or old for key, old in self.replaced.items())
        return [each for each in versions if isinstance(each, GameRecord)]

    def stash(self, warband_id: int, gear: tuple[str, ...]) -> None:
        band = self[warband_id]
        self.put(replace(band, stash=band.stash + gear))

    def note(self, fact: Fact) -> None:
        self.facts.append(fact)

    def decision(self, matter: DecisionKind, who: Who, opponent: int | None) -> Decision:
        """Return a new decision, which is not stored until it is passed to `ask` or `keep`."""
        moment, battle = self.moment, self[who.warband].battle
        return Decision(
            id=self._new_id(),
            matter=matter,
            soldier=who.member,
            opponent=opponent,
            asker=moment.player,
            place=battle.place if battle else moment.place,
            origin=moment.entry,
            asked_at=moment.now,
            due_at=self._deadline(),
            version=VERSIONS[matter],
            battle=battle.id if battle else None,
            revision=self.campaign.revision,
        )

    def ask(self, warband_id: int, decision: Decision, question: Question) -> None:
        """Store the decision with this question, under a new id and a new deadline."""
        asked = replace(
            decision,
            id=self._new_id(),
            question=question,
            asked_at=self.moment.now,
            due_at=self._deadline(),
        )
        self.keep(warband_id, asked, instead_of=decision)

    def request(
        self,
        who: Who,
        request: Request,
        *,
        side: Side = Side.OWNER,
        opponent: int | None = None,
        options: tuple[str, ...] = (CONFIRM, CANCEL),
        asker: Player | None = None,
    ) -> None:
        """Ask this warband's owner, or another side. The last option is the default.

        A request that is passed on names its `asker`, so that it is still his to withdraw.
        """
        decision = self.decision(DecisionKind.REQUEST, who, opponent)
        decision = replace(decision, request=request, asker=asker or decision.asker)
        self.ask(
            who.warband, decision, Question(DecisionKind.REQUEST.value, side, options, options[-1])
        )

    def keep(self, warband_id: int, decision: Decision, instead_of: Decision | None = None) -> None:
        """Store a decision, in the place in the queue that it had."""
        band, old = self[warband_id], (instead_of or decision).id
        kept = {other.id: other for other in band.decisions} | {old: decision}
        self.put(replace(band, decisions=tuple(kept.values())))

    def close(self, warband_id: int, *decisions: Decision) -> None:
        band, closed = self[warband_id], {decision.id for decision in decisions}
        left = tuple(decision for decision in band.decisions if decision.id not in closed)
        if len(left) < len(band.decisions):
            self.put(replace(band, decisions=left))

    def conduct(
        self, warband_id: int, decision: Decision, procedure: Callable[[Script], T]
    ) -> T | None:
        """Replay a decision's procedure: to its result, or to the next question, which is asked."""
        if decision.version != VERSIONS[decision.matter]:
            raise Misfit(decision.matter)
        if not decision.steps:
            decision = replace(decision, origin=self.moment.entry)
        advancing = decision.matter is DecisionKind.ADVANCE
        script = self.script.procedure(decision.steps, decision.advance_dice if advancing else ())
        try:
            result = procedure(script)
        except Unanswered as pause:
            self.drop_table_dice()
            if (tuple(script.steps), pause.question) != (decision.steps, decision.question):
                if advancing:
                    decision = replace(decision, advance_dice=tuple(script.saved))
                self.ask(warband_id, replace(decision, steps=tuple(script.steps)), pause.question)
            return None
        script.finish()
        self.close(warband_id, decision)
        self.save_for_advance(warband_id, decision.soldier, tuple(script.saved))
        return result

    def save_for_advance(self, warband_id: int, soldier_id: int, dice: tuple[int, ...]) -> None:
        """Keep table dice for the soldier's first advance that has none, or else drop them."""
        if not dice:
            return
        queue = self[warband_id].pending(DecisionKind.ADVANCE, soldier_id)
        if due := next((each for each in queue if not each.steps and not each.advance_dice), None):
            self.keep(warband_id, replace(due, advance_dice=dice))
        else:
            self.dropped += dice

    def refer_to_gm(self, warband_id: int, decision: Decision) -> None:
        """Ask a GM about stored steps that no longer fit, so that none is re-rolled in silence."""
        stored = next(d for d in self[warband_id].decisions if d.id == decision.id)
        self.ask(warband_id, stored, Question(MISFIT, Side.GM, (REROLL, CANCEL), CANCEL))

    def drop_table_dice(self) -> None:
        self.dropped += self.script.table
        self.script.table.clear()

    def _new_id(self) -> str:
        self.asked.append(f"{self.moment.entry}.{len(self.asked)}")
        return self.asked[-1]

    def _deadline(self) -> datetime:
        return self.moment.now + timedelta(hours=self.campaign.settings.deadline_hours)


@singledispatch
def request_answered(request: Request, play: Play, ask: Ask, choice: str) -> None:
    """Carry out any answer to a request, also a no.

    Each kind registers its own handler. The request has been closed already.
    """


@singledispatch
def request_is_void(request: Request, campaign: Campaign, band: Warband) -> bool:
    """Whether a request no longer applies. It is checked whenever its warband has changed."""
    return False
