"""The preview of a roster, in which the player can overrule how it was read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.cogs.rosters import cards
from bot.cogs.rosters.files import columns
from bot.cogs.rosters.files.fields import Column
from bot.cogs.rosters.files.reading import Meaning, Query, QueryTopic, id_of
from bot.cogs.rosters.files.roster import ReadLine, Roster
from bot.cogs.rosters.importing import ImportPlan
from bot.core.previews import Preview
from bot.locales.text import Markup, Text
from bot.text import effects, figures
from bot.text.book_words import Term
from bot.text.card import (
    LONGEST_PASTE,
    MOST_OPTIONS,
    Button,
    Card,
    Form,
    Menu,
    Row,
    Tone,
    cancel_button,
    fitting_lines,
    route,
    shortened,
)
from rules.book import Rulebook
from rules.book.rulebook import RoleRule
from rules.decision import CONFIRM
from rules.play import muster
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Soldier, Status
from rules.troops.troop import Troop

PAGE_CHARACTERS = 2000
LINE_CHARACTERS = 300
CARD_CHARACTERS = 3700


def card(t: Text, preview: Preview[ImportPlan], page: int, query: str) -> Card:
    """Draws one page. `query` is the word or column whose meanings are offered."""
    plan, parts = preview.content, (preview.draft, preview.digest)
    roster, warnings = plan.arriving, list(_warnings(t, plan))
    if not isinstance(roster, Roster):
        whole = cards.replacement(t, plan.name, roster, plan.old, *parts)
        return replace(whole, lines=[*whole.lines, *warnings])
    pages = _pages(t, roster, plan.book)
    page = min(page, len(pages) - 1)
    lines = [each for _, shown in pages[page] for each in shown]
    buttons = [Button(t.plain("button-import"), route("import", *parts, CONFIRM), primary=True)]
    buttons += _edit_buttons(t, plan, roster, preview.draft)
    if len(pages) > 1:
        lines.append(t("page", page=page + 1, pages=len(pages)))
        turn = route("roster-page", preview.draft, (page + 1) % len(pages), "", "page")
        buttons.append(Button(t.plain("button-next"), turn))
    listed = [line for line, _ in pages[page]]
    menus = _menus(t.plain, roster, listed, plan.book, query, preview.draft, page)
    lines += [
        "",
        *warnings,
        *_questions(t, roster, plan.book),
        *cards.remarks(t, roster, plan.book),
    ]
    title = t("roster-preview", warband=plan.name)
    return Card(
        title,
        fitting_lines(t, lines, CARD_CHARACTERS),
        Tone.QUESTION,
        [[*buttons, cancel_button(t)], *menus],
        private=True,
        renews=True,
    )


def treasury_form(t: Text, draft: int) -> Form:
    words = t.plain("button-treasury"), t.plain("roster-treasury.label"), "35"
    return Form(route("roster-coins", draft), *words)


def _warnings(t: Text, plan: ImportPlan) -> Iterator[str]:
    members = plan.arriving.members if isinstance(plan.arriving, Roster) else ()
    if replaced := muster.namesakes(plan.old, members) if plan.old else ():
        yield t("roster-replaces", names=[shortened(each.name) for each in replaced])
    if plan.revived:
        yield t("roster-revives", names=[shortened(name) for name in plan.revived])
    if plan.treasury is not None:
        yield t("roster-treasury", coins=plan.treasury, money=plan.book.money.name)


def _questions(t: Text, roster: Roster, book: Rulebook) -> Iterator[str]:
    """Lists the unknown words by what they were taken for."""
    open_ = sorted(roster.unknown.values(), key=lambda query: id_of(query.meaning))
    if open_:
        yield t("roster-unknown")
    for meaning, alike in groupby(open_, key=lambda query: query.meaning):
        words = t.join([shortened(query.subject) for query in alike])
        yield f"- {t.bold(_meaning(t, meaning, book))}: {words}"


def _edit_buttons(t: Text, plan: ImportPlan, roster: Roster, draft: int) -> Iterator[Button]:
    if 0 < len(roster.text) <= LONGEST_PASTE:
        yield Button(t.plain("button-retype"), route("repaste", draft, "edit"))
    if plan.book.money.start and not plan.old:
        yield Button(t.plain("button-treasury"), route("roster-purse", draft, "treasury"))


def _menus(
    t: Text, roster: Roster, lines: Sequence[ReadLine], book: Rulebook, query: str, *parts: int
) -> Iterator[Row]:
    """Yields a menu of lines, of words and of columns, and the meanings of one of those."""
    options = {
        f"{-line.id if line.is_kept else line.id:+}": t(
            "roster-line", kept=line.is_kept, text=line.text
        )
        for line in lines
        if line.id
    }
    if options:
        yield Menu(t("roster-menu.lines"), route("roster-lines", *parts, ""), options, len(options))
    if query not in roster.queries:  # Gear is the safest guess, so anything else is asked first.
        unknown = roster.unknown
        query = min(unknown, key=lambda key: unknown[key].meaning is Column.GEAR, default="")
    for topic, placeholder in (
        (QueryTopic.WORD, "roster-menu.words"),
        (QueryTopic.COLUMN, "roster-menu.columns"),
    ):
        asked = {key: each for key, each in roster.queries.items() if each.topic is topic}
        if asked.keys() - {query}:
            labels = {key: _option(t, asked[key], book) for key in _window(list(asked), query)}
            yield Menu(t(placeholder), route("roster-page", *parts, topic, ""), labels)
        if query in asked:
            meanings = list(asked[query].options.items())[:MOST_OPTIONS]
            labels = {key: _meaning(t, each, book) for key, each in meanings}
            placeholder = t("roster-menu.meaning", subject=asked[query].subject)
            yield Menu(placeholder, route("roster-meaning", *parts, query, ""), labels)


def _window(keys: list[str], chosen: str) -> list[str]:
    """Returns as many as a menu holds, around the chosen one, so that all can be reached."""
    middle = keys.index(chosen) if chosen in keys else 0
    start = max(min(middle - MOST_OPTIONS // 2, len(keys) - MOST_OPTIONS), 0)
    return keys[start : start + MOST_OPTIONS]


def _option(t: Text, query: Query, book: Rulebook) -> str:
    return f"{query.subject} → {_meaning(t, query.meaning, book)}"


def _meaning(t: Text, meaning: Meaning, book: Rulebook) -> Markup:
    if isinstance(meaning, RoleRule):
        return t("roster-role", role=Term.ROLE.label(t, book, meaning.key))
    return t.join([columns.heading_of(meaning, book)])


def _pages(t: Text, roster: Roster, book: Rulebook) -> list[list[tuple[ReadLine, list[str]]]]:
    """Splits the list's lines, each with what the card says of it, so that a page fits a menu."""
    pages: list[list[tuple[ReadLine, list[str]]]] = [[]]
    size = 0
    for line in roster.lines:
        shown = _shown(t, line, book)
        size += sum(map(len, shown))
        if len(pages[-1]) == MOST_OPTIONS or (pages[-1] and size > PAGE_CHARACTERS):
            pages.append([])
            size = sum(map(len, shown))
        pages[-1].append((line, shown))
    return pages


def _shown(t: Text, line: ReadLine, book: Rulebook) -> list[str]:
    if not line.is_kept:
        return [f"✗ ~~{t.escape(line.text)}~~"]
    runs = (list(run) for _, run in groupby(line.members, key=lambda each: replace(each, name="")))
    return [_members(t, run, book) for run in runs][:5]


def _members(t: Text, alike: Sequence[Soldier | Troop], book: Rulebook) -> str:
    member, last = alike[0], alike[-1].name.rpartition(" ")[2]
    name = t.bold(t.escape(member.name if len(alike) == 1 else f"{member.name}–{last}"))
    if isinstance(member, Troop):
        what = t("troop-kind", kind=member.kind, quality=member.quality)
        return figures.dotted(name, what, t("men", count=member.size))
    is_usual = member.profile == Profile.starting(book, member.role)
    details = (
        Term.ROLE.label(t, book, member.role),
        t("roster-group", group=member.group) if member.group and len(alike) == 1 else "",
        t.label(member.status) if member.status is not Status.FIT else "",
        t.join([*figures.gear(t, member.gear), *member.skills]),
        t.join([effects.wound_name(t, wound) for wound in member.wounds]),
        t("roster-xp", xp=member.xp) if member.xp else "",
        "" if is_usual else figures.profile_line(t, member.profile, book),
        t("roster-noted", notes=member.notes) if member.notes else "",
    )
    line = figures.dotted(name, *details)
    return line if len(line) <= LINE_CHARACTERS else line[:LINE_CHARACTERS].rstrip("\\") + "…"
