"""Long lists, cut into pages that a phone can show and Discord will take."""

from collections.abc import Iterable, Sequence

from bot.cards.card import Button, Row, route
from bot.locales.text import Text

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
