"""The cards of `/warband` that are not made from a journal entry."""

from bot.locales.text import Text
from bot.text.card import Card, paginate
from rules.skirmish.soldier import Soldier


def notes(t: Text, soldier: Soldier) -> list[Card]:
    """Lists a soldier's notes, numbered so that one can be removed."""
    lines = [f"{number}. {t.escape(note)}" for number, note in enumerate(soldier.notes, 1)]
    groups = [*([line] for line in lines), ["", t("notes-next" if lines else "notes-none")]]
    title = t("notes-heading", who=soldier.name)
    return [Card(title, page, private=True) for page in paginate(groups)]
