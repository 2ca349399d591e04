"""Recognising a report of a game that is already on record."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core import sides
from bot.core.view import View
from rules.decision import entry_of
from rules.facts import Fact, Who
from rules.play import duplicate_reports
from rules.record import GameRecord
from rules.report import Report
from rules.undo.falls import ends_a_battle
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Duplicate:
    """A game on record that a report seems to repeat."""

    game: GameRecord
    facts: tuple[Fact, ...]
    """All that the journal tells of it."""
    new: Report
    """The report's lines that it lacks."""
    fallen: tuple[Who, ...]
    """Its casualties, as far as the caller may see them."""


async def find(view: View, bands: Sequence[Warband], report: Report) -> Duplicate | None:
    """Returns the game that the report repeats, if any.

    Outside a league's round, whoever entered the last game is taken to report another.
    """
    if (game := duplicate_reports.latest(view.campaign, bands, view.call.now)) is None:
        return None
    duplicate = await compare(view, report, game)
    if duplicate_reports.is_of_this_round(
        view.campaign, game
    ) or duplicate_reports.has_same_casualties(report, duplicate.facts):
        return duplicate
    is_another = sides.is_owed(view, bands) or await _entered_it(view, game)
    return None if is_another else duplicate


async def compare(view: View, report: Report, game: GameRecord) -> Duplicate:
    """Reads the game's entries in the journal, and works out what the report would add."""
    journal = view.stored.journal
    entries = {entry.number: entry for entry in await journal.get([game.entry, *game.added])}
    for who in game.warbands:
        async for entry in journal.changes(who, None, before=game.entry):
            if ends_a_battle(entry) or any(
                isinstance(f, duplicate_reports.LinesAdded) for f in entry.facts
            ):
                break
            entries[entry.number] = entry
    facts = tuple(fact for _, entry in sorted(entries.items()) for fact in entry.facts)
    seen = (fact for entry in entries.values() for fact in view.visibility.entry(entry).facts)
    fallen = tuple(dict.fromkeys(fact.who for fact in seen if duplicate_reports.casualties([fact])))
    return Duplicate(game, facts, duplicate_reports.new_lines(report, game, facts), fallen)


async def _entered_it(view: View, game: GameRecord) -> bool:
    """Tells whether the caller ended or reported this game, even if another had to accept it."""
    journal = view.stored.journal
    entries = await journal.get([game.entry])
    if entries and (answered := entries[0].settles):
        entries = await journal.get([entry_of(answered)])
    return any(view.is_me(entry.player) for entry in entries)
