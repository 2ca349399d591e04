"""Experience points, and advances that wait their turn."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from rules import groups
from rules.acceptance import trusts
from rules.book import Rulebook
from rules.campaign import Ask, Campaign
from rules.decision import CANCEL, CONFIRM, MISFIT, Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.groups import OfGroup
from rules.play import rolls, state
from rules.play.state import Play
from rules.requests import TakedownClaim
from rules.script import Die, Misfit, Question, Script, Side
from rules.settings import Consent
from rules.skirmish import advancement
from rules.skirmish.advancement import Gain
from rules.skirmish.prospects import Prospects
from rules.skirmish.results import advances_of
from rules.skirmish.rows import MOST_ROLLS, Promotion
from rules.skirmish.soldier import Fate, Soldier, Status, next_advance_at, with_xp_gained
from rules.warband import Warband

LONGEST_QUEUE = 6
"""The most advances of one soldier that are decisions. The last counts any further ones."""

_HOLD_UP_ADVANCES = (DecisionKind.INJURY, DecisionKind.TABLE)

GO_ON = Question("advances.endless", Side.GM, (CONFIRM, CANCEL), CANCEL)


class AdvancesByExperience(Refusal):
    soldier: str
    role: str
    at: int | None


class NeverAdvances(Refusal):
    role: str


class AdvanceWaits(Refusal):
    soldier: str


class NoAdvanceOpen(Refusal):
    """The soldier cannot pay for any advance, or can gain nothing more."""

    soldier: str
    xp: int


class GainedExperience(OfGroup, Fact):
    points: int
    total: int


class EarnedNothing(Fact):
    """He is named as the attacker, but did not take the field."""


class AdvanceBegun(Fact):
    """An advance that was asked for has begun, and waits for a choice."""


class Advanced(OfGroup, Fact):
    gain: Gain


def take_down(play: Play, attacker: Who, victim: Who) -> None:
    """Credit a takedown: at the battle's end, or at once to an attacker from outside it.

    An outsider's owner is asked first, unless he trusts the player.
    """
    band, soldier = play[attacker.warband], play.soldier(attacker)
    battle = band.battle
    if not (soldier.id in battle.fielded if battle else soldier.status is Status.FIT):
        play.note(EarnedNothing(attacker))
    elif battle and victim.warband in battle.enemies_of(band.id):
        play.put_battle(band.id, takedowns=(*battle.takedowns, soldier.id))
    elif not (battle and victim.warband in battle.sides):
        player = play.moment.player
        vouched = play.moment.by_gm and play.campaign.settings.consent is Consent.ONCE
        if vouched or band.obeys(player) or trusts(play.campaign, band.owner.id, player.id):
            _reward(play, attacker, victim)
        else:
            play.request(attacker, TakedownClaim(victim))


def gain(
    play: Play,
    who: Who,
    points: int,
    otherwise_against: int | None = None,
    dice: tuple[int, ...] = (),
) -> None:
    """Give a soldier XP and run the advances that it earns, with any table `dice` for them.

    If he advances with his group, they all get it.
    """
    book, band, soldier = play.campaign.rulebook, play[who.warband], play.soldier(who)
    gains = points and soldier.serving
    if gains:
        mates = groups.mates(book, band, soldier)
        soldier, earned = with_xp_gained(max(mates, key=attrgetter("xp")), points, book)
        play.put(groups.with_shared_xp(book, band, soldier))
        members = groups.several(band, mates)
        play.note(
            GainedExperience(groups.subject(band, mates), points, soldier.xp, members=members)
        )
        _queue(play, who, earned, otherwise_against)
    play.save_for_advance(who.warband, _roller(play, who).member, dice)
    if gains:
        take_advances(play, who)


def gain_all(play: Play, warband_id: int, soldier_ids: Collection[int], points: int) -> None:
    """Give XP to those of these soldiers whose role has a table of advances."""
    book, band = play.campaign.rulebook, play[warband_id]
    learners = (s for s in band.soldiers if s.id in soldier_ids and book.role(s.role).advance)
    for first, *_ in list(groups.earners(book, learners)) if points else ():
        gain(play, band.who(first), points)


def held_back_by(book: Rulebook, band: Warband, soldier: Soldier) -> Decision | None:
    """Return the open injury that a soldier's XP waits for. A group's waits for no one man."""
    injuries = (
        [] if groups.is_together(book, soldier) else band.pending(DecisionKind.INJURY, soldier.id)
    )
    return next(iter(injuries), None)


def earn(play: Play, who: Who, advances: int, otherwise_against: int | None = None) -> None:
    """Give a soldier this many advances, and run them."""
    _queue(play, who, advances, otherwise_against)
    take_advances(play, who)


def request_advance(play: Play, who: Who) -> None:
    """Start an advance for a role that advances on request. The table's rows say its cost."""
    play.soldier(who).check_serving()
    who = _roller(play, who)
    book, band, soldier = play.campaign.rulebook, play[who.warband], play.soldier(who)
    role = book.role(soldier.role)
    if not role.advance:
        raise NeverAdvances(role.name or soldier.role)
    if not role.advances_on_request:
        at = next_advance_at(soldier, book)
        raise AdvancesByExperience(soldier.name, role.name or soldier.role, at)
    if band.pending(DecisionKind.ADVANCE, soldier.id) or not _is_ready(book, band, soldier):
        raise AdvanceWaits(soldier.name)
    table = book.tables[role.advance]
    prospects = Prospects(book, soldier, band.coins, soldier.gear, rolls.full_roles(book, band))
    if not prospects.rows_that_give(table, frozenset()):
        raise NoAdvanceOpen(soldier.name, soldier.xp)
    earn(play, who, 1)
    if play[who.warband].pending(DecisionKind.ADVANCE, who.member):
        play.note(AdvanceBegun(who))


def last_opponent(campaign: Campaign, band: Warband) -> int | None:
    if game := campaign.last_game(band.id):
        return game.seen_by(band.id).opponent
    return band.record[-1].opponent if band.record else None


def take_advances(play: Play, who: Who) -> None:
    """Run his advances in order, as far as they go without a choice."""
    _run_advances(play, _roller(play, who))


def _run_advances(play: Play, who: Who) -> None:
    review_groups(play, who.warband)
    taken, thrown = 0, len(play.script.thrown)
    while queue := play[who.warband].pending(DecisionKind.ADVANCE, who.member):
        first = queue[0]
        if not play.soldier(who).serving:
            play.close(who.warband, *queue)
        elif not _is_ready(play.campaign.rulebook, play[who.warband], play.soldier(who)):
            play.keep(who.warband, replace(first, question=None))
            return
        elif first.question and first.question.key in (MISFIT, GO_ON.key):
            return
        elif max(taken, len(play.script.thrown) - thrown) >= MOST_ROLLS:
            # An advance can bring the XP for the next.
            play.ask(who.warband, first, GO_ON)
        elif not resume(play, who, first):
            return
        taken += 1
        review_groups(play, who.warband)


def take_all_advances(play: Play, warband_id: int) -> None:
    """Run every advance of a warband that can run. One may pass others on to a group's next man."""
    done = set[int]()
    while due := {d.soldier for d in play[warband_id].pending(DecisionKind.ADVANCE)} - done:
        for soldier in play[warband_id].soldiers:
            if soldier.id in due:
                _run_advances(play, play[warband_id].who(soldier))
        done |= due


def review_groups(play: Play, warband_id: int) -> None:
    """Hand each group's advances to a member who can roll them, if their roller no longer can."""
    book, band = play.campaign.rulebook, play[warband_id]
    for decision in band.pending(DecisionKind.ADVANCE):
        members = groups.named(band, decision.group) if decision.group else []
        able = [s for s in members if s.fate is Fate.FREE and groups.is_together(book, s)]
        if able and decision.soldier not in (each.id for each in able):
            play.keep(band.id, replace(decision, soldier=able[0].id))


def go_on(play: Play, who: Who, decision: Decision, choice: str) -> None:
    """Apply a GM's answer about advances that would not end: continue them, or drop them."""
    if choice == CONFIRM:
        play.keep(who.warband, replace(decision, question=None))
    else:
        play.close(who.warband, *play[who.warband].pending(DecisionKind.ADVANCE, who.member))


def resume(play: Play, who: Who, decision: Decision) -> bool:
    """Continue an advance and return whether it is done. The soldier may have changed meanwhile."""
    with suppress(Misfit):
        return _advance(play, who, decision)
    # The die stands, but a choice made for the man he was may be void.
    dice = tuple(step for step in decision.steps if isinstance(step, Die))
    try:
        return _advance(play, who, replace(decision, steps=dice, question=None))
    except Misfit:
        play.refer_to_gm(who.warband, decision)
        return False


@state.request_answered.register
def _claimed(request: TakedownClaim, play: Play, ask: Ask, choice: str) -> None:
    if choice == CONFIRM:
        attacker = ask.warband.soldier(ask.decision.soldier)
        _reward(play, ask.warband.who(attacker), request.victim)


def _reward(play: Play, attacker: Who, victim: Who) -> None:
    points = play.campaign.rulebook.role(play.soldier(attacker).role).xp_takedown
    gain(play, attacker, points, victim.warband)


def _queue(play: Play, who: Who, advances: int, otherwise_against: int | None) -> None:
    """Queue advances. For one at its maximum, the last opponent picks, if there was one."""
    opponent = last_opponent(play.campaign, play[who.warband]) or otherwise_against
    who, soldier = _roller(play, who), play.soldier(who)
    group = soldier.group if groups.is_together(play.campaign.rulebook, soldier) else ""
    while advances > 0:
        queue = play[who.warband].pending(DecisionKind.ADVANCE, who.member)
        if len(queue) >= LONGEST_QUEUE:
            play.keep(who.warband, replace(queue[-1], further=queue[-1].further + advances))
            return
        decision = play.decision(DecisionKind.ADVANCE, who, opponent)
        play.keep(who.warband, replace(decision, group=group))
        advances -= 1


def _advance(play: Play, who: Who, decision: Decision) -> bool:
    book = play.campaign.rulebook_at(decision.revision)
    if not decision.table:
        # Only now, since an earlier advance may have given him another role.
        decision = replace(decision, table=book.role(play.soldier(who).role).advance)
    if not decision.table:
        play.close(who.warband, decision)
        return True

    def procedure(script: Script) -> tuple[Soldier, Gain, Promotion | None]:
        chain = rolls.begin(script, book, play[who.warband], decision)
        return (*advancement.run(chain, rolls.table_of(book, decision)), chain.promoted)

    if result := play.conduct(who.warband, decision, procedure):
        _apply(play, who, decision, *result)
    return result is not None


def _apply(
    play: Play,
    who: Who,
    decision: Decision,
    soldier: Soldier,
    gained: Gain,
    promoted: Promotion | None,
) -> None:
    """Store an advance for all who share it. `soldier` is its roller as the rows have left him.

    From a new role on, the rows are only for the man whom the owner has picked.
    """
    book, band, roller = play.campaign.rulebook, play[who.warband], play.soldier(who)
    then = play.campaign.rulebook_at(decision.revision)
    mates = groups.mates(then, band, roller) if decision.group else [roller]
    picked = (s for s in mates if promoted and s.id == promoted.soldier and s.fate is Fate.FREE)
    heir = next(picked, roller)
    shared = gained.marks[: promoted.shared] if promoted else gained.marks
    told = [heir] if promoted else mates
    if heir is not roller:
        gained = replace(gained, salvage=None)
        heir = replace(heir.in_role(soldier.role), xp=soldier.xp, advanced_at=soldier.advanced_at)
        soldier = advancement.received(heir, gained.marks, book)
    play.note(Advanced(groups.subject(band, told), gained, members=groups.several(band, told)))
    others = [mate for mate in mates if mate.id != heir.id]
    for mate in others:
        had = mate.had if promoted else soldier.had
        play.put_soldier(band.id, replace(advancement.received(mate, shared, book), had=had))
        if mate.fate is Fate.FREE:
            rolls.move_things(play, band.who(mate), shared)
    rolls.apply(play, band.who(heir), soldier, gained.marks, gained.salvage)
    _queue(play, band.who(heir), advances_of(gained.marks), decision.opponent)
    _queue(play, band.who(others[0]) if others else who, decision.further, decision.opponent)


def _roller(play: Play, who: Who) -> Who:
    """Return who rolls this soldier's advances: he, or for a group its least wounded free man."""
    band = play[who.warband]
    mates = groups.mates(play.campaign.rulebook, band, play.soldier(who))
    rolling = {each.soldier for each in band.pending(DecisionKind.ADVANCE) if each.group}
    return band.who(
        min(mates, key=lambda s: (s.id not in rolling, s.fate is not Fate.FREE, len(s.wounds)))
    )


def _is_ready(book: Rulebook, band: Warband, soldier: Soldier) -> bool:
    """Whether the soldier can advance now: he is free, and no roll is open for him or a mate."""
    busy = {casualty.soldier for casualty in band.battle.postponed} if band.battle else set()
    busy |= {d.soldier for d in band.decisions if d.matter in _HOLD_UP_ADVANCES}
    mates = groups.mates(book, band, soldier)
    return soldier.fate is Fate.FREE and all(mate.id not in busy for mate in mates)
