"""Importing, exporting and showing a rulebook."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from bot.cogs.rulebooks import differences, files
from bot.locales.text import Markup, Text
from bot.text import outline
from bot.text.book_words import Term
from bot.text.card import (
    LONGEST_PASTE,
    Button,
    Card,
    Form,
    Tone,
    cancel_button,
    page_of,
    paginate,
    route,
)
from rules.book import STANDARD, Rulebook
from rules.book.dice import is_span
from rules.book.faults import Fault, FaultyRulebook
from rules.book.revisions import lookalikes
from rules.decision import CONFIRM
from rules.play.rule_changes import Reassigned

BRIEF = 30
"""Up to so many lines, what differs from the standard is told before the rest."""


def title(t: Text, book: Rulebook) -> Markup:
    if book is STANDARD:
        return t("rulebook-standard")
    return t.escape(book.name) or t("rulebook-unnamed")


def fits_a_form(text: str) -> bool:
    return len(text.rstrip()) <= LONGEST_PASTE


def form(t: Text, campaign_id: int, text: str = "") -> Form:
    t = t.plain
    row = f'name = "{t("rulebook-form.name")}", miss = 2, note = "{t("rulebook-form.note")}"'
    template = (
        f'base = "standard"\n\n[tables.injury]\n# {t("rulebook-form.hint")}\n# 18 = {{ {row} }}\n'
    )
    words = t("rulebook-form.title"), t("rulebook-form.label"), t("rulebook-form.placeholder")
    return Form(route("rules", campaign_id), *words, text.rstrip() or template)


def too_long(t: Text, campaign_id: int, book: Rulebook) -> Card:
    afresh = Button(t.plain("button-fresh-rules"), route("rewrite", campaign_id, 0, "edit"))
    return replace(exported(t, book), lines=[t("rulebook-too-long")], rows=[[afresh]])


def exported(t: Text, book: Rulebook) -> Card:
    return Card(title(t, book), [t("rulebook-export")], private=True, files=files.write(book))


def faults(t: Text, refusal: FaultyRulebook, campaign_id: int, draft: int | None) -> Card:
    def told(t: Text) -> Iterator[list[str]]:
        yield [t.refusal(refusal)]
        yield from (["", t.bold(_place(t, each)), t.refusal(each.cause)] for each in refusal.faults)

    lines, files = _first_page(t, told, "faults.txt")
    rows = [[_retype(t, campaign_id, draft)]] if draft else []
    return Card(t("refused"), lines, Tone.BAD, rows, private=True, files=files)


def preview(
    t: Text,
    old: Rulebook,
    new: Rulebook,
    reassigned: Sequence[Reassigned],
    *,
    doubtful: bool,
    campaign_id: int,
    draft: int,
    digest: str,
) -> Card:
    def told(t: Text) -> Iterator[Sequence[str]]:
        if doubtful:
            yield [t("rulebook-doubtful")]
        before, after = outline.sections(t, old), outline.sections(t, new)
        changes = list(differences.groups(t, before, after, "rulebook-was"))
        if not new.base and differences.dropped(t, before, after):
            yield [t("rulebook-no-base")]
        if new.default_role.leads:
            yield [t("rulebook-default-leads", role=Term.ROLE.label(t, new, new.default_role.key))]
        for key, meant in lookalikes(new, old):
            yield [t("book-lookalike", key=key, meant=meant)]
        yield from ([_reassigned(t, old, new, each)] for each in reassigned)
        yield from changes
        if not changes:
            yield [t("rulebook-no-change")]

    lines, files = _first_page(t, told, "changes.txt")
    enact = route("enact", campaign_id, draft, digest, CONFIRM)
    row = [Button(t.plain("button-adopt"), enact, primary=True), cancel_button(t)]
    if fits_a_form(new.text):
        row.insert(1, replace(_retype(t, campaign_id, draft), primary=False))
    heading, lines = t("rulebook-preview", name=title(t, new)), [*lines, "", t("rulebook-stakes")]
    return Card(heading, lines, Tone.QUESTION, [row], private=True, files=files)


def announced(t: Text, card: Card, old: Rulebook, new: Rulebook) -> Card:
    """Returns the entry's card, with the rulebook's changes added if they are few."""
    before, after = outline.sections(t, old), outline.sections(t, new)
    changes = list(chain(*differences.groups(t, before, after, "rulebook-was")))
    if len(changes) > BRIEF or len(paginate([changes])) > 1:
        return card
    return replace(card, lines=[*changes, *card.lines])


def shown(t: Text, book: Rulebook, table: int, page: int, *parts: object) -> Card:
    """Shows a page of table number `table`, or of the whole rulebook if that is 0.

    `parts` are the route that leads a button back to this rulebook.
    """
    standard, sections = outline.sections(t, STANDARD), outline.sections(t, book)
    keys = list(sections)[table - 1 : table] if table else list(sections)
    changes = list(differences.groups(t, standard, sections, "rulebook-in-standard"))
    groups: list[Sequence[str]] = [[t("rulebook-marked" if changes else "rulebook-is-standard")]]
    if not table and 0 < sum(map(len, changes)) <= BRIEF:
        groups = [[t.bold(t("rulebook-differences"))], *changes, ["", *groups[0]]]
    elif not table:
        groups.append(differences.dropped(t, standard, sections))
    groups += (differences.marked(t, standard.get(key), sections[key]) for key in keys)
    lines, rows = page_of(t, groups, page, "book", *parts, table)
    return Card(title(t, book), [*lines, "", t("rulebook-next")], rows=rows)


def _first_page(
    t: Text, told: Callable[[Text], Iterable[Sequence[str]]], filename: str
) -> tuple[list[str], dict[str, bytes]]:
    """Returns the lines that fit on a card and, if those are not all, a file with the whole."""
    first, *rest = paginate(told(t))
    if not rest:
        return first, {}
    whole = "\n".join(line for group in told(t.plain) for line in group)
    return [*first, "", t("rulebook-more")], {filename: whole.encode("utf-8-sig")}


def _retype(t: Text, campaign_id: int, draft: int) -> Button:
    return Button(
        t.plain("button-retype"), route("rewrite", campaign_id, draft, "edit"), primary=True
    )


def _reassigned(t: Text, old: Rulebook, new: Rulebook, moved: Reassigned) -> Markup:
    term = Term(moved.what)
    before, after = term.label(t, old, moved.old), term.label(t, new, moved.new)
    return t("rulebook-reassigned", old=before, new=after, names=moved.names)


def _place(t: Text, fault: Fault) -> Markup:
    """Words where a fault is, as in `Line 12 · table injury, row 3, worse`."""
    keys = [t.escape(key[:40]) for key in fault.place if key]
    path = Markup(".".join(keys))
    if len(keys) > 1 and keys[0].lower() == "tables":
        keys[:2] = [t("book-place.table", table=keys[1])]
        if len(keys) > 1 and is_span(keys[1]):
            keys[1] = t("book-place.row", row=keys[1])
        path = t.join(keys)
    where = t("book-place.line", line=fault.line) if fault.line else t("book-place.inherited")
    return Markup(f"{where} · {path}") if path else where
