"""What a reply is made of: cards, their controls, and their pages."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from bot.locales.text import Text
from rules.decision import CANCEL, CONFIRM
from rules.errors import Refusal
from rules.journal import Outcome


class Tone(IntEnum):
    """The embed's colour. It only repeats what the words say."""

    PLAIN = 0x8A8F98
    GOOD = 0x3BA55D
    WARNING = 0xE8A317
    BAD = 0xD83C3E
    QUESTION = 0x5865F2


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    route: str
    primary: bool = False
    danger: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    route: str
    labels: Mapping[str, str]
    """By answer."""
    most: int = 1
    """How many can be picked at once. Their answers arrive joined by commas."""
    chosen: Collection[str] = ()


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    lines: Sequence[str] = ()
    tone: Tone = Tone.PLAIN
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    private: bool = False
    files: Mapping[str, bytes] = field(default_factory=dict)
    overt: bool = False
    """It was drawn for everybody, so it stays public beside a reply that holds a secret."""
    renews: bool = False
    """It has a message to itself: first in a reply, the one whose control or form was used."""

    @property
    def body(self) -> str:
        return "\n".join(self.lines).strip()


@dataclass(frozen=True, slots=True)
class Form:
    """One box for pasted text."""

    route: str
    title: str
    label: str
    placeholder: str
    text: str = ""


Reply = Outcome | Sequence[Card] | Form
"""An outcome stands for its usual public cards."""


def route(action: str, *parts: object) -> str:
    """A control's id. Posted buttons outlive releases, so an action's parts never change."""
    return ":".join(("m", action, *map(str, parts)))


def confirmation(t: Text, label: str, action: str, *parts: object, danger: bool = False) -> Row:
    return [
        Button(t.plain(label), route(action, *parts, CONFIRM), primary=not danger, danger=danger),
        dismissal(t),
    ]


def previewed(t: Text, first: Card, *rest: Card, stale: bool) -> list[Card]:
    """A preview's cards. One that is shown again in place of a stale one begins by saying so."""
    if stale:
        first = replace(first, lines=[t("preview-stale"), "", first.body])
    return [first, *rest]


def dismissal(t: Text) -> Button:
    return Button(t.plain("button-cancel"), route("dismiss", CANCEL))


def refusal_card(t: Text, refusal: Refusal, *remedies: Button) -> Card:
    rows = [remedies] if remedies else []
    return Card(t("refused"), [t.refusal(refusal)], Tone.BAD, rows, private=True)


@dataclass(frozen=True, slots=True)
class Passage:
    lines: Sequence[str] = ()
    heading: str = ""
    tone: Tone = Tone.PLAIN
    next_step: str = ""
    """Shown when it happens, but not when it is read again in a log."""

    def told(self, t: Text) -> list[str]:
        return [t.bold(self.heading), *self.lines] if self.heading else list(self.lines)


PAGE_CHARACTERS = 2400
PAGE_LINES = 45
LONGEST_LINE = 3000


def paginate(groups: Iterable[Sequence[str]]) -> list[list[str]]:
    """A group stays on one page unless it is longer than a page itself."""
    pages: list[list[str]] = [[]]
    for group in groups:
        for part in [group] if _fits(group) else ([line[:LONGEST_LINE]] for line in group):
            if pages[-1] and not _fits([*pages[-1], *part]):
                pages.append([])
            pages[-1] += part
    return pages


def leaf(
    t: Text, groups: Iterable[Sequence[str]], page: int, action: str, *parts: object
) -> tuple[list[str], list[Row]]:
    """One page's lines, and the buttons to its neighbours."""
    pages = paginate(groups)
    page = min(page, len(pages) - 1)
    lines, rows = turner(t, page, len(pages), action, *parts)
    return pages[page] + lines, rows


def turner(
    t: Text, page: int, pages: int, action: str, *parts: object
) -> tuple[list[str], list[Row]]:
    if pages <= 1:
        return [], []
    turns = (("button-previous", page - 1), ("button-next", page + 1))
    # A row number is an answer, so a page number must not end the id bare.
    buttons = [
        Button(t.plain(label), route(action, *parts, to, "page"))
        for label, to in turns
        if 0 <= to < pages
    ]
    return ["", t("page", page=page + 1, pages=pages)], [buttons]


def _fits(lines: Sequence[str]) -> bool:
    return len(lines) <= PAGE_LINES and sum(map(len, lines)) + len(lines) <= PAGE_CHARACTERS
