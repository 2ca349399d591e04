"""Captives: who holds them, and torture, ransom, escape and release."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rules.book import BuiltIn
from rules.bounds import D6, Label
from rules.campaign import Campaign
from rules.decision import CANCEL, CONFIRM, Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import experience, linking, rolls, treasury
from rules.play.state import Play
from rules.script import Question, Script, Side
from rules.skirmish import captivity
from rules.skirmish.captivity import SPARE, TORTURE, Interrogation
from rules.skirmish.edit import reequipped
from rules.skirmish.links import NOBODY, Link, Mention
from rules.skirmish.results import RowResult, advances_of
from rules.skirmish.soldier import Fate, Remains, Soldier
from rules.warband import Warband

TORTURE_OR_SPARE = Question(TORTURE, Side.OPPONENT, (TORTURE, SPARE), SPARE)


class NotCaptive(Refusal):
    soldier: str


class Tortured(Fact):
    captor: Who | None
    interrogation: Interrogation


class TortureLapsed(Fact):
    decision: str
    captor: Who | None = None


class TortureReopened(Fact):
    pass


class EscapeTried(Fact):
    die: D6
    fate: Fate


class GearSeized(Fact):
    captor: Who | None
    gear: tuple[str, ...]


class RansomOffered(Fact):
    captor: Who | None
    coins: int
    money: Label = ""


class Ransomed(Fact):
    captor: Who | None
    coins: int
    money: Label = ""


class Released(Fact):
    captor: Who


class GearReturned(Fact):
    """A captor, who is the fact's subject, gave back the gear of a revived captive."""

    to: Who
    gear: tuple[str, ...]


def captor_of(campaign: Campaign, soldier: Soldier) -> Warband | None:
    """Return the captor's warband, or None if it is unknown here, so that a GM acts for it."""
    if link := soldier.captor_link:
        return campaign.get(link.warband)
    return campaign.named(soldier.captor) if soldier.captor else None


def offer_torture(play: Play, who: Who) -> None:
    soldier = play.soldier(who)
    book = play.campaign.rulebook
    if BuiltIn.TORTURE in book.uses and book.role(soldier.role).torturable:
        captor = captor_of(play.campaign, soldier)
        decision = play.decision(DecisionKind.TORTURE, who, captor.id if captor else None)
        play.ask(who.warband, decision, TORTURE_OR_SPARE)


def lapse_torture(play: Play, warband_id: int) -> None:
    lapse_tortures(play, {warband_id})


def lapse_tortures(play: Play, warband_ids: Collection[int]) -> None:
    """Withdraw the choice of torture from those of these captors that the player commands.

    It lapses because they play on, and nobody else can cost a captor his choice. While he is in a
    battle the question is only put aside, since that battle may be cancelled.
    """
    captors = {side for side in warband_ids if play[side].obeys(play.moment.player)}
    bands = {band.id: band for side in captors for band in play.campaign.linked_to(side)}
    theirs = [(band, d) for band in bands.values() for d in band.decisions if d.opponent in captors]
    for band, decision in theirs:
        if decision.matter is DecisionKind.TORTURE:
            if decision.question:
                sergeant = band.soldier(decision.soldier)
                play.note(TortureLapsed(band.who(sergeant), decision.id, _captor(play, sergeant)))
            if _captor_is_fighting(play.campaign, decision):
                play.keep(band.id, replace(decision, question=None))
            else:
                play.close(band.id, decision)
        elif decision.torture_open:
            play.keep(band.id, replace(decision, torture_open=False))


def settle_lapsed_torture(play: Play, warband_ids: Collection[int], *, cancelled: bool) -> None:
    """Close the choices of torture that a battle put aside, or reopen them if it is cancelled."""
    for band, decision in _concerning(play.campaign, warband_ids):
        is_put_aside = decision.matter is DecisionKind.TORTURE and not decision.question
        if not is_put_aside or _captor_is_fighting(play.campaign, decision):
            continue
        if cancelled:
            play.keep(band.id, replace(decision, question=TORTURE_OR_SPARE))
            play.asked.append(decision.id)
            play.note(TortureReopened(band.who(band.soldier(decision.soldier))))
        else:
            play.close(band.id, decision)


def torture(play: Play, who: Who) -> None:
    captor = captor_of(play.campaign, play.soldier(who))
    interrogate(
        play, who, play.decision(DecisionKind.INTERROGATION, who, captor.id if captor else None)
    )


def interrogate(play: Play, who: Who, decision: Decision) -> None:
    """Run a torture up to its result, which is applied, or up to its next question."""
    book, captive = play.campaign.rulebook_at(decision.revision), play.soldier(who)

    def procedure(script: Script) -> tuple[Soldier, Interrogation]:
        return captivity.interrogate(rolls.begin(script, book, play[who.warband], decision))

    if not (result := play.conduct(who.warband, decision, procedure)):
        return
    sergeant, interrogation = result
    play.note(Tortured(who, _captor(play, captive), interrogation))
    if interrogation.information:
        band = play[who.warband]
        play.put(replace(band, betrayed=(*band.betrayed, interrogation.information)))
    update_captive(play, who, sergeant, interrogation.marks)
    experience.earn(play, who, advances_of(interrogation.marks))


def try_escapes(play: Play, warband_id: int, soldier_ids: Collection[int]) -> None:
    """Roll an escape for each of these captives.

    The warband is stored once, since storing it for each man costs the square of its size.
    """
    if not soldier_ids or BuiltIn.ESCAPE not in play.campaign.rulebook.uses:
        return
    band = play[warband_id]
    soldiers = list(band.soldiers)
    for place, captive in enumerate(band.soldiers):
        if captive.id in soldier_ids and captive.fate is Fate.CAPTIVE:
            soldier, die = captivity.try_escape(play.script, captive)
            play.note(EscapeTried(band.who(captive), die, soldier.fate))
            soldiers[place] = _stripped(play, band.who(captive), captive, soldier)
    play.put(replace(play[warband_id], soldiers=tuple(soldiers)))


def update_captive(
    play: Play, who: Who, soldier: Soldier, marks: tuple[RowResult, ...] = ()
) -> None:
    rolls.apply(play, who, _stripped(play, who, play.soldier(who), soldier), marks)


def check_held(soldier: Soldier) -> None:
    soldier.check_serving()
    if soldier.fate is not Fate.CAPTIVE:
        raise NotCaptive(soldier.name)


def offer_ransom(play: Play, who: Who, coins: int, to: Side) -> None:
    """Offer a ransom to one side, in place of any earlier offer from either."""
    check_held(play.soldier(who))
    band, captor = play[who.warband], _captor(play, play.soldier(who))
    treasury.check_affords(band, coins, play.campaign.rulebook)
    play.close(band.id, *band.pending(DecisionKind.RANSOM, who.member))
    decision = play.decision(DecisionKind.RANSOM, who, captor.warband if captor else None)
    question = Question(DecisionKind.RANSOM.value, to, (CONFIRM, CANCEL), CANCEL)
    play.ask(band.id, replace(decision, coins=coins), question)
    play.note(RansomOffered(who, captor, coins, play.campaign.rulebook.money.name))


def ransom(play: Play, who: Who, coins: int) -> None:
    check_held(play.soldier(who))
    captor = _captor(play, play.soldier(who))
    treasury.pay(play, who.warband, coins)
    if captor:
        treasury.receive(play, captor.warband, coins)
    play.put_soldier(who.warband, replace(play.soldier(who), fate=Fate.FREE))
    play.note(Ransomed(who, captor, coins, play.campaign.rulebook.money.name))


def revived(play: Play, who: Who, soldier: Soldier) -> Soldier:
    """Return a man who died in captivity as a captive again, with the gear his captor still has."""
    if not (soldier.serving and soldier.remains and (held_by := soldier.remains.held_by)):
        return soldier
    captor = play.campaign.get(held_by.warband)
    whole, stash = reequipped(soldier, captor.stash if captor else soldier.remains.gear)
    if captor and stash != captor.stash:
        play.put(replace(captor, stash=stash))
        play.note(GearReturned(captor.who(), who, whole.gear[len(soldier.gear) :]))
    return whole.meeting(Fate.CAPTIVE) if captor or held_by == NOBODY else whole


def release_captives(play: Play, captor: Warband) -> None:
    """Send a warband's captives home with their gear, as after a ransom."""
    for band, soldier in list(play.campaign.captives_of(captor)):
        play.put_soldier(band.id, replace(soldier, fate=Fate.FREE))
        play.note(Released(band.who(soldier), captor.who()))
    for band in play.campaign.linked_to(captor.id):
        if band.pending(DecisionKind.INJURY) or (band.battle and band.battle.postponed):
            play.put(_unclaimed(band, Link(captor.id)))


def _concerning(campaign: Campaign, ids: Collection[int]) -> Iterator[tuple[Warband, Decision]]:
    for band in campaign.having("decisions"):
        yield from ((band, d) for d in band.decisions if band.id in ids or d.opponent in ids)


def _captor_is_fighting(campaign: Campaign, torture: Decision) -> bool:
    captor = campaign.get(torture.opponent)
    return captor is not None and captor.battle is not None


def _stripped(play: Play, who: Who, captive: Soldier, after: Soldier) -> Soldier:
    """Give the captor the gear of a captive who died, retired or escaped, and return the man."""
    if after.fate is Fate.CAPTIVE:
        return after
    captor = _captor(play, captive)
    if not after.serving:
        held_by = Link(captor.warband) if captor else NOBODY
        after = replace(after, remains=Remains(after.gear, bool(captor), held_by))
    if not after.gear:
        return after
    play.note(GearSeized(who, captor, after.gear))
    if captor:
        play.stash(captor.warband, after.gear)
    return replace(after, gear=())


def _captor(play: Play, soldier: Soldier) -> Who | None:
    captor = captor_of(play.campaign, soldier)
    return captor.who() if captor else None


def _unclaimed(band: Warband, gone: Link) -> Warband:
    """Unlink open injuries from a removed enemy, so that a GM acts for it if one is a capture."""
    new = linking.map_mentions(band, lambda m: Mention(m.name, NOBODY) if m.link == gone else m)
    return replace(new, soldiers=band.soldiers)
