"""Reading the text options of `/warband edit`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.text import words
from bot.text.book_words import Term
from rules import typed
from rules.book import STANDARD, Rulebook
from rules.book.standard import known
from rules.errors import Refusal
from rules.skirmish.edit import Edit, Item, ListEdit, NumberEdit, with_wounds
from rules.skirmish.profile import Stat
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Injury
from rules.warband import Warband


class MixedList(Refusal):
    option: str


@dataclass(frozen=True, slots=True)
class RulebookOptions:
    """The options that can be read only once the soldier and the rulebook are known."""

    role: str | None = None
    profile: str | None = None
    skills: str | None = None
    injure: str | None = None
    heal: str | None = None
    gear: str | None = None
    take: str | None = None
    stow: str | None = None
    stash: str | None = None

    def added_to(self, edit: Edit, band: Warband, soldier: Soldier, book: Rulebook) -> Edit:
        """Returns the edit with these options read into it."""
        things = partial(words.gear, book=book, owned=band.things)
        edit = replace(
            edit,
            gear=list_edit("gear", self.gear, things),
            take=things(self.take) if self.take else None,
            stow=things(self.stow) if self.stow else None,
            stash=list_edit("stash", self.stash, partial(things, carried=False)),
            role=Term.ROLE.read(book, self.role),
            skills=list_edit("skills", self.skills, partial(_skills, soldier, book)),
            injure=words.wound(self.injure, book) if self.injure else None,
            heal=_wound_of(soldier, book, self.heal) if self.heal else None,
        )
        if not self.profile:
            return edit
        # The values that it does not name are what a wound in the same edit makes of them.
        own = with_wounds(soldier, edit, book).profile
        profile = words.profile(self.profile, own, book=book, role=edit.role or soldier.role)
        move = profile.get(Stat.MOVE)
        moved = edit.move is None and move != own.get(Stat.MOVE)
        return replace(edit, profile=profile, move=move if moved else edit.move)


def amount(option: str, text: str | None) -> NumberEdit | None:
    """Reads a number, which is a change if it has a sign and else the new value."""
    if text is None:
        return None
    return NumberEdit(typed.number(option, text), relative=typed.with_minus(text)[0] in "+-")


def list_edit(
    option: str, text: str | None, read: Callable[[str], tuple[Item, ...]]
) -> ListEdit[Item] | None:
    """Reads a list whose items are all signed, to add and remove, or all unsigned, to replace."""
    if text is None:
        return None
    if words.means_none(text):
        return ListEdit(afresh=True)
    parts = [(typed.with_minus(part[0]), part[1:]) for part in typed.items(text)]
    signed = [sign in ("+", "-") for sign, _ in parts]
    if not any(signed):
        return ListEdit(read(text), afresh=True)
    if not all(signed):
        raise MixedList(option)
    return ListEdit(
        add=tuple(item for sign, rest in parts if sign == "+" for item in read(rest)),
        remove=tuple(item for sign, rest in parts if sign == "-" for item in read(rest)),
    )


def _skills(soldier: Soldier, book: Rulebook, text: str) -> tuple[str, ...]:
    """Reads skills, including those of the soldier's that the rulebook no longer lists."""
    his = {typed.key(skill): skill for skill in soldier.skills}
    named = (his.get(typed.key(item)) or words.skill(item, book) for item in words.items(text))
    return tuple(dict.fromkeys(named))


def _wound_of(soldier: Soldier, book: Rulebook, text: str) -> str:
    """Reads a wound's name, including one of the soldier's that the rulebook no longer has."""
    his = {typed.key(wound.injury): wound.injury for wound in soldier.wounds}
    standard = Term.INJURY.glossary(STANDARD).get(text)
    found = his.get(typed.key(text)) or his.get(typed.key(standard or ""))
    return found or known(Term.INJURY.read(book, text), Injury)
