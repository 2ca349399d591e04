"""Putting in place what is left of warbands and documents once entries are taken back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.campaign import Campaign
from rules.decision import Decision, DecisionKind
from rules.documents import WARBAND, Document, Key
from rules.facts import NOBODY, Who
from rules.journal import Entry, Undone
from rules.play.experience import last_opponent
from rules.play.state import Play
from rules.requests import UndoRequest
from rules.skirmish.soldier import Soldier
from rules.undo.merge import merged
from rules.undo.timeline import Rewritten
from rules.warband import Warband

Part = tuple[int, int]
"""The warband, and the soldier in it, for whom alone an entry goes back."""
WHOLE: Part = (0, 0)


def restore(
    play: Play,
    rewritten: Mapping[Key, Rewritten],
    entries: Sequence[Entry],
    part: Part,
    *,
    one_fall: bool,
    since: int = 0,
) -> None:
    numbers = tuple(entry.number for entry in entries)
    share, _ = part
    dice = (
        () if share and not one_fall else tuple(die.face for entry in entries for die in entry.dice)
    )
    restored: list[Who] = []
    for key, left in sorted(rewritten.items()):
        if key.kind == WARBAND:
            restored += _restore_warband(play, key.id, left)
        elif isinstance(left.now, Document):
            play.save(left.now)
        elif document := play.campaign.documents.get(key):
            play.discard(document)
    restored += (band.who() for game in play.games_changed for band in play.campaign.sides_of(game))
    for who in dict.fromkeys(restored or [NOBODY]):
        play.note(Undone(who, numbers, dice, one_fall, since))
    # Taking an undo back would also bring back the request that it had granted.
    granted = (number for entry in entries if entry.undo for number in entry.undo.entries)
    for band, decision in list(requests_for(play.campaign, {*numbers, *granted}, part)):
        play.close(band.id, decision)


def requests_for(
    campaign: Campaign, numbers: Collection[int], part: Part
) -> Iterator[tuple[Warband, Decision]]:
    for band in campaign.having("decisions"):
        for decision in band.decisions:
            if isinstance(request := decision.request, UndoRequest) and request.entry in numbers:
                asked = request.share, request.member
                if asked == part or WHOLE in (asked, part):
                    yield band, decision


def _restore_warband(play: Play, warband_id: int, left: Rewritten) -> list[Who]:
    now = play.campaign.get(warband_id)
    if not isinstance(left.now, Warband):
        if now:
            play.strike(warband_id)
        return [now.who()] if now else []
    # This change may have closed the request for it already.
    stored = play.before.get(warband_id)
    band = merged(stored, now, left.now) if stored and now else left.now
    play.put(replace(band, soldiers=tuple(map(_recounted, band.soldiers))))
    open_now = {decision.id for decision in now.decisions} if now else set()
    play.asked += [decision.id for decision in band.decisions if decision.id not in open_now]
    opponent = last_opponent(play.campaign, band)
    for soldier in left.advances.elements():
        if member := band.member(soldier):
            play.keep(band.id, play.decision(DecisionKind.ADVANCE, band.who(member), opponent))
    return [band.who()]


def _recounted(soldier: Soldier) -> Soldier:
    """Makes each recorded change to his profile start from what the one before it left."""
    values: dict[str, int] = {}
    changes = []
    for change in reversed(soldier.changes):
        after = values.get(change.stat, soldier.profile.get(change.stat))
        after = change.after if after is None else after
        values[change.stat] = after - (change.after - change.before)
        changes.append(replace(change, before=values[change.stat], after=after))
    recounted = tuple(reversed(changes))
    return soldier if recounted == soldier.changes else replace(soldier, changes=recounted)
