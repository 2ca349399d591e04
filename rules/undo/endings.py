"""A battle's end stands when a rout is taken back. Only its result is judged again."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from rules.book import Rulebook
from rules.bounds import Id
from rules.errors import Refusal
from rules.facts import Fact
from rules.journal import Entry
from rules.play import results
from rules.play.aftermath import BattleEnded, Withdrew
from rules.play.deployment import Meeting
from rules.play.results import Score, StatedResult
from rules.play.treasury import Booked, Posting
from rules.record import Ending, GameRecord, GameResult
from rules.teams import ids_of
from rules.undo.merge import Clash
from rules.undo.steps import Step
from rules.warband import Warband


class ResultRejudged(Meeting):
    game: Id
    """The entry that ended it."""
    score: Score


def rejudged(played: Collection[Step], standing: Iterable[Step]) -> dict[int, Entry]:
    """Returns the ends of battles, by number, that would have found other sides routed.

    Each is reworded as it would have been told.
    """
    entries = {step.entry.number: step.entry for step in played}
    had = dict(_routs_found(played))
    differing: dict[int, dict[int, bool]] = {}
    for (number, side), routed in _routs_found(standing):
        if routed != had.get((number, side), routed):
            differing.setdefault(number, {})[side] = routed
    return {number: _retold(entries[number], routs) for number, routs in differing.items()}


def announced(entry: Entry) -> list[ResultRejudged]:
    ends = (f for f in entry.facts if isinstance(f, BattleEnded) and not f.cancelled)
    return [ResultRejudged.between(end.lineup, entry.number, end.score) for end in ends]


def end_of(entry: Entry, warband_id: int) -> BattleEnded | None:
    ends = (fact for fact in entry.facts if isinstance(fact, BattleEnded))
    return next((end for end in ends if warband_id in _sides(end)), None)


def has_played(entry: Entry, warband_id: int) -> bool:
    """Checks whether the warband played a game that this entry ended. A forfeit does not count."""
    return warband_id in _endings(entry)


def has_won(entry: Entry, warband_id: int) -> bool:
    end = end_of(entry, warband_id)
    return end is not None and end.score.of(warband_id) is GameResult.WON


def warband_as_told(book: Rulebook, played: Entry, told: Entry, band: Warband) -> Warband:
    """Returns the warband without the winnings of a game that it has not won after all."""
    if has_won(told, band.id) and not has_won(played, band.id) and book.money.income_win:
        raise Clash  # Nobody has rolled for them.
    lost = _winnings(played, band.id) - _winnings(told, band.id)
    return replace(band, coins=band.coins - lost) if lost else band


def record_as_told(told: Entry, game: GameRecord) -> GameRecord:
    endings, winners = _endings(told), game.winners
    for old in game.participants:
        if end := end_of(told, old.id):
            new = replace(old, ending=endings.get(old.id, old.ending), named=None)
            # Format 1 tells no score, so there the ending alone decides.
            new = new.with_result(end.score.of(old.id)) if game.entry or end.score else new
            game = game.with_participant(replace(new, winnings=_winnings(told, old.id)))
    if game.stake and game.winners != winners:
        raise Clash  # The stake would have gone elsewhere.
    return game


def _winnings(entry: Entry, warband_id: int) -> int:
    booked = (f for f in entry.facts if isinstance(f, Booked) and f.who.warband == warband_id)
    return sum(fact.purse.gained for fact in booked if fact.posting is Posting.WINNINGS)


def _routs_found(steps: Iterable[Step]) -> Iterator[tuple[tuple[int, int], bool]]:
    """Yields each end and each of its sides, with whether that side had routed by then."""
    for step in steps:
        band = step.before
        if isinstance(band, Warband) and band.id in _endings(step.entry):
            yield (step.entry.number, band.id), bool(band.battle and band.battle.routed)


def _endings(entry: Entry) -> dict[int, Ending]:
    return {fact.who.warband: fact.ending for fact in entry.facts if isinstance(fact, Withdrew)}


def _sides(end: BattleEnded) -> set[int]:
    return {who.warband for who in end.involved()}


def _retold(entry: Entry, routs: Mapping[int, bool]) -> Entry:
    was_routed = {side for side, ending in _endings(entry).items() if ending is Ending.ROUTED}
    routed = {side for side in {*was_routed, *routs} if routs.get(side, True)}
    facts = []
    for fact in entry.facts:
        end = end_of(entry, fact.who.warband)
        if end is None or end.cancelled or _sides(end).isdisjoint(routs):
            facts.append(fact)
        elif told := _without_rout(fact, end, _judged(end, was_routed, routed), routed):
            facts.append(told)
    return replace(entry, facts=tuple(facts))


def _without_rout(fact: Fact, end: BattleEnded, score: Score, routed: set[int]) -> Fact | None:
    side = fact.who.warband
    match fact:
        case BattleEnded():
            return replace(fact, score=score)
        case Withdrew():
            team = next(team for team in ids_of(end.lineup) if side in team)
            return replace(fact, ending=Ending.of(side, _sides(end).difference(team), routed))
        case Booked(posting=Posting.WINNINGS) if score.of(side) is not GameResult.WON:
            return None
    return fact


def _judged(end: BattleEnded, was_routed: Collection[int], routed: Collection[int]) -> Score:
    """Judges a result again. What the players said counts, unless a rout overrules them."""
    old, unsaid = end.score, StatedResult(forfeits=end.score.forfeits)
    if old != results.judge(end.lineup, was_routed, unsaid):
        said = replace(unsaid, winner=next(iter(old.winners), None), draw=bool(old.drawn))
        with suppress(Refusal):
            return results.judge(end.lineup, routed, said)
    return results.judge(end.lineup, routed, unsaid)
