"""Campaign turns that would have gone otherwise without the entries that an undo drops.

A turn that passed a warband by, or changed nothing in it, has left no difference to apply again.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules.campaign import Campaign
from rules.documents import Key
from rules.journal import Entry
from rules.league.rounds import Round
from rules.play.aftermath import GeneralTurn, TurnPassed
from rules.play.league import RoundClosed
from rules.record import GameRecord
from rules.undo.steps import Step
from rules.undo.timeline import Rewritten
from rules.warband import Version, Warband

TURNS = (TurnPassed, GeneralTurn, RoundClosed)
"""The facts of an entry that lets time pass."""

Versions = dict[Key, Version]


def disturbed(
    campaign: Campaign,
    turns: Iterable[Entry],
    played: Mapping[Key, Sequence[Step]],
    rewritten: Mapping[Key, Rewritten],
) -> Iterator[int]:
    """Yields the turns that would have gone otherwise for a warband, its wounded or captives."""
    for turn in turns:
        base = {k: _before(turn, line, line[0].before) for k, line in played.items()}
        ours = {k: _before(turn, rewritten[k].steps, line[0].before) for k, line in played.items()}
        passed = {fact.who.warband for fact in turn.facts if isinstance(fact, TurnPassed)}
        is_general = any(isinstance(fact, GeneralTurn) for fact in turn.facts)
        for key in (key for key in played if _has_patients(ours[key]) or _has_fought(ours[key])):
            has_step = any(step.entry.number == turn.number for step in played[key])
            heals_more = key.id in passed and _has_patients(ours[key]) > _has_patients(base[key])
            resets_more = _has_fought(ours[key]) > _has_fought(base[key])
            does_more = heals_more or (resets_more and (is_general or key.id in passed))
            was_idle, is_idle = (_is_idle(campaign, turn, key, each) for each in (base, ours))
            if (does_more and not has_step) or was_idle != is_idle:
                yield turn.number


def _before(turn: Entry, steps: Sequence[Step], first: Version) -> Version:
    return next((s.after for s in reversed(steps) if s.entry.number < turn.number), first)


def _has_patients(band: Version) -> bool:
    return isinstance(band, Warband) and bool(band.captives or any(s.misses for s in band.soldiers))


def _has_fought(band: Version) -> bool:
    """Checks whether the warband has fought since its last turn, so a general turn skips it."""
    return isinstance(band, Warband) and band.fought


def _is_idle(campaign: Campaign, turn: Entry, key: Key, versions: Versions) -> bool:
    """Checks whether a general turn, or the close of a round, passes a turn for this warband."""
    band = versions[key]
    if not isinstance(band, Warband) or band.battle:
        return False
    if any(isinstance(fact, GeneralTurn) for fact in turn.facts):
        return not band.fought
    if not any(isinstance(fact, RoundClosed) for fact in turn.facts):
        return False
    paired = max((each.id for each in campaign.all(Round) if each.id < turn.number), default=0)
    records = {game.key: game for game in campaign.games_of(band.id)} | versions
    games = (each for each in records.values() if isinstance(each, GameRecord))
    return not any(band.id in game.results and paired < game.entry < turn.number for game in games)
