"""One fact, put into words."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards.card import Tone
from bot.locales.text import Text


@dataclass(frozen=True, slots=True)
class Passage:
    lines: Sequence[str] = ()
    heading: str = ""
    tone: Tone = Tone.PLAIN
    next_step: str = ""
    """Shown when it happens, but not when it is read again in a log."""

    def told(self, t: Text) -> list[str]:
        return [t.bold(self.heading), *self.lines] if self.heading else list(self.lines)
