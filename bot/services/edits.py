"""Reading the text options of `/warband edit`."""

from collections.abc import Callable

from bot.vocabulary import words
from rules import typed
from rules.errors import Refusal
from rules.skirmish.edit import Amount, Item, ListEdit


class MixedList(Refusal):
    option: str


def amount(option: str, text: str | None) -> Amount | None:
    if text is None:
        return None
    return Amount(typed.number(option, text), relative=typed.with_minus(text)[0] in "+-")


def list_edit(
    option: str, text: str | None, read: Callable[[str], tuple[Item, ...]]
) -> ListEdit[Item] | None:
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
