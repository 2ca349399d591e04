"""The numbers by which a terminal offers buttons."""

import itertools
from collections.abc import Sequence

from bot.table.seen import Control, Message, Seen


class Keypad:
    """Numbers the buttons of the latest reply that had any."""

    def __init__(self) -> None:
        self.keys: dict[str, tuple[Message, Control]] = {}

    def update(self, seen: Seen) -> None:
        changed = {message.id for message in (*seen.messages, *seen.deleted, *seen.tidied)}
        kept = {key: pair for key, pair in self.keys.items() if pair[0].id not in changed}
        self.keys = _numbered(seen.messages) or kept

    def of(self, message: Message) -> dict[Control, str]:
        return {control: key for key, (on, control) in self.keys.items() if on.id == message.id}


def _numbered(messages: Sequence[Message]) -> dict[str, tuple[Message, Control]]:
    pairs = [(message, control) for message in messages for control in message.live]
    # A button that answers 18 is number 18, so that "press 18" has one meaning.
    keys = {control.answer: (on, control) for on, control in pairs if control.answer.isdecimal()}
    free = (key for key in map(str, itertools.count(1)) if key not in keys)
    return keys | {next(free): pair for pair in pairs if pair not in keys.values()}
