"""A rout test that was passed stands if its battle's losses owe it, even if only later ones do."""

from collections.abc import Iterable

from rules.book import Rulebook
from rules.play import routing
from rules.undo.steps import Step
from rules.warband import Warband


def never_owed(book: Rulebook, steps: Iterable[Step]) -> set[int]:
    """Finds the entries of a warband's rout tests that neither were due nor became due later."""
    unowed: set[int] = set()
    early: list[int] = []
    for step in steps:
        was, now = step.before, step.after
        if not (isinstance(was, Warband) and isinstance(now, Warband)):
            continue
        if was.battle and now.battle and was.battle.id == now.battle.id:
            if now.battle.rout_tests_taken > was.battle.rout_tests_taken:
                early.append(step.entry.number)
            surplus = -routing.tests_outstanding(book, now)
            early = early[-surplus:] if surplus > 0 else []
        else:
            unowed.update(early)
            early = []
    return unowed.union(early)
