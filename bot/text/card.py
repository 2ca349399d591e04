"""The parts of a reply: cards, their buttons, menus and pictures, forms, and paging."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import IntEnum
from itertools import accumulate

from bot.locales.text import Text
from rules.decision import CANCEL, CONFIRM
from rules.errors import Refusal
from rules.journal import Outcome

MOST_ROWS = 5
MOST_OPTIONS = 25
"""Of a menu, and of the suggestions for an option."""
LONGEST_PASTE = 4000
"""What a form's box holds."""

PAGE_CHARACTERS = 2400
PAGE_LINES = 45
LONGEST_LINE = 3000
SHORT_NAME = 30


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
    """Maps each answer to its label."""
    most: int = 1
    """How many can be picked at once. Their answers arrive joined by commas."""
    chosen: Collection[str] = ()


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    """A file name in ASCII, such as `map.png`."""
    alt: str
    """Plain text for readers who cannot see it."""
    draw: Callable[[], bytes]
    """It is called in another thread, just before the card is sent."""


@dataclass(frozen=True, slots=True)
class Card:
    """One embed, with the controls, pings, files and picture that go with it."""

    title: str
    lines: Sequence[str] = ()
    tone: Tone = Tone.PLAIN
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    private: bool = False
    files: Mapping[str, bytes] = field(default_factory=dict)
    stays_public: bool = False
    """It was drawn for everybody, so it stays public when the rest of its reply is made private."""
    renews: bool = False
    """It gets a message to itself. First in a reply, it replaces the message that was pressed."""
    picture: Picture | None = None

    @property
    def uploads(self) -> bool:
        return bool(self.files or self.picture)

    @property
    def body(self) -> str:
        return "\n".join(self.lines).strip()


@dataclass(frozen=True, slots=True)
class Box:
    """A form's box for typed or pasted text."""

    label: str
    placeholder: str
    text: str = ""
    required: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    """A modal with the box that its own fields describe, and perhaps a second one."""

    route: str
    title: str
    label: str
    placeholder: str
    text: str = ""
    _: KW_ONLY
    required: bool = True
    second: Box | None = None

    @property
    def boxes(self) -> list[Box]:
        first = Box(self.label, self.placeholder, self.text, self.required)
        return [first, self.second] if self.second else [first]


Reply = Outcome | Sequence[Card] | Form
"""What a command returns. An `Outcome` is shown as its usual public cards."""


def route(action: str, *parts: object) -> str:
    """Builds a control's id. Posted buttons outlive releases, so an action's parts never change."""
    return ":".join(("m", action, *map(str, parts)))


def shortened(text: str, longest: int = SHORT_NAME) -> str:
    """Cuts plain text to that length, with an ellipsis. The result is never `Markup`."""
    return text[:longest] if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def first_lines(t: Text, lines: Sequence[str], most: int) -> list[str]:
    """Returns so many lines, and then one that says how many more there are."""
    more = [t("and-more", count=len(lines) - most)] if len(lines) > most else []
    return [*lines[:most], *more]


def fitting_lines(t: Text, lines: Sequence[str], characters: int) -> list[str]:
    """Returns the first lines that fit, and then one that says how many more there are."""
    sizes = accumulate(len(line) + 1 for line in lines)
    return first_lines(t, lines, sum(size <= characters for size in sizes))


def confirmation(t: Text, label: str, action: str, *parts: object, danger: bool = False) -> Row:
    """Returns a row with a button that confirms the action and one that cancels."""
    return [
        Button(t.plain(label), route(action, *parts, CONFIRM), primary=not danger, danger=danger),
        cancel_button(t),
    ]


def preview_cards(t: Text, first: Card, *rest: Card, stale: bool) -> list[Card]:
    """Returns a preview's cards, which begin with a notice if they replace a stale preview."""
    if stale:
        first = replace(first, lines=[t("preview-stale"), "", first.body])
    return [first, *rest]


def cancel_button(t: Text) -> Button:
    return Button(t.plain("button-cancel"), route("dismiss", CANCEL))


def refusal_card(t: Text, refusal: Refusal, *remedies: Button) -> Card:
    rows = [remedies] if remedies else []
    return Card(t("refused"), [t.refusal(refusal)], Tone.BAD, rows, private=True)


@dataclass(frozen=True, slots=True)
class FactText:
    """A fact in words, ready to be placed on a card or in the log."""

    lines: Sequence[str] = ()
    heading: str = ""
    tone: Tone = Tone.PLAIN
    next_step: str = ""
    """It is shown when the fact happens, but not when it is read again in the log."""

    def with_heading(self, t: Text) -> list[str]:
        return [t.bold(self.heading), *self.lines] if self.heading else list(self.lines)


def paginate(groups: Iterable[Sequence[str]]) -> list[list[str]]:
    """Splits groups of lines into pages. A group is split only if it is longer than a page."""
    pages: list[list[str]] = [[]]
    for group in groups:
        for part in [group] if _fits(group) else ([line[:LONGEST_LINE]] for line in group):
            if pages[-1] and not _fits([*pages[-1], *part]):
                pages.append([])
            pages[-1] += part
    return pages


def page_of(
    t: Text, groups: Iterable[Sequence[str]], page: int, action: str, *parts: object
) -> tuple[list[str], list[Row]]:
    """Returns one page's lines, and the buttons to the pages before and after it."""
    pages = paginate(groups)
    page = min(page, len(pages) - 1)
    lines, rows = page_controls(t, page, len(pages), action, *parts)
    return pages[page] + lines, rows


def page_controls(
    t: Text, page: int, pages: int, action: str, *parts: object
) -> tuple[list[str], list[Row]]:
    """Returns the page-number footer and the paging buttons, or neither for a single page."""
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
