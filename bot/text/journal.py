"""Draws past entries: a history, the log, and how the dice have fallen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.locales.text import Markup, Text
from bot.text import effects, facts, figures, status
from bot.text.card import Button, Card, page_controls, route, shortened
from rules.campaign import Campaign
from rules.decision import CANCEL, DecisionKind
from rules.facts import Fact, Who
from rules.journal import Entry, Excerpt, Unseen
from rules.play import turns
from rules.play.decisions import Decided
from rules.skirmish.injuries import SHIFTS
from rules.skirmish.soldier import Soldier

ENTRY_CHARACTERS = 480
ENTRIES_RETOLD = 5
WOUNDS_LISTED = 8
DICE_SHOWN = (20, 6, 4, 3)
BANDS = 5
"""A d20 is counted in fours, as the morale table reads it."""


def history_card(t: Text, campaign: Campaign, who: Who | None, excerpt: Excerpt) -> Card:
    member, opening = who and campaign.warbands[who.warband].member(who.member), []
    # Imported wounds are in no journal.
    hurt = effects.injuries(campaign.rulebook, member) if isinstance(member, Soldier) else []
    if hurt and not excerpt.page:
        wounds = [shortened(effects.wound_name(t.plain, w), 40) for w in hurt[-WOUNDS_LISTED:]]
        opening = [t("history-wounds", wounds=wounds, more=len(hurt) > WOUNDS_LISTED)]
    return _card(t, "history", t("history-heading", name=who), campaign, who, excerpt, opening)


def log_card(t: Text, campaign: Campaign, who: Who | None, excerpt: Excerpt) -> Card:
    name = t.escape(who.name) if who else status.campaign_name(t, campaign)
    return _card(t, "log", t("log-heading", name=name), campaign, who, excerpt, [])


def spread_card(t: Text, spread: Mapping[int, Counter[int]]) -> Card:
    lines = [
        line for sides in DICE_SHOWN if sides in spread for line in _die(t, sides, spread[sides])
    ]
    return Card(t("spread-heading"), [*lines, "", t("spread-note", any=bool(lines))], private=True)


def entry_lines(t: Text, entry: Entry, about: Who | None = None) -> tuple[list[str], bool]:
    """Returns an entry's lines in brief, and whether any had to be left out."""
    head = t(
        "entry-heading",
        number=Markup(entry.number),
        at=entry.at,
        player=entry.player,
        gm=entry.as_gm,
        undone=entry.undone_by and Markup(entry.undone_by),
    )
    # His own part may be hidden, and a heading alone would say nothing.
    told = [fact for fact in entry.facts if _concerns(fact, about)] or list(entry.facts)
    lines: list[str] = []
    is_whole = len(told) == len(entry.facts)
    if len(told) > 1 and _is_bare_answer(told[0]):
        del told[0]  # The heading says who, and the next fact to what.
    for fact in told:
        lines += facts.fact_text(fact, t).with_heading(t)
        if sum(map(len, lines)) > ENTRY_CHARACTERS:
            break  # The rest would be cut, and a general turn has thousands.
    shows_dice = any("🎲" in line for line in lines)
    # If his own lines show no die, the entry's dice may be other men's.
    if shows_dice or not (about and about.member) or is_whole:
        lines += facts.footnotes(t, entry)
    if entry.dice and not shows_dice and not (about and about.member):
        lines.append(t("entry-dice", dice=figures.faces(die.face for die in entry.dice[:40])))
    kept, room = list[str](), ENTRY_CHARACTERS - len(head)
    for line in lines:
        room -= len(line) + 1
        if room < 0:
            return [head, *kept, "…"], True
        kept.append(line)
    return [head, *kept], False


def retold(t: Text, entries: Sequence[Entry]) -> list[str]:
    """Lists the first few entries in brief, and says how many more there are."""
    shown, rest = entries[:ENTRIES_RETOLD], entries[ENTRIES_RETOLD:]
    lines = [line for each in shown if each.facts for line in ("", *entry_lines(t, each)[0])]
    return [*lines, t("and-more", count=len(rest))] if rest else lines


def reinstated(t: Text, entries: Sequence[Entry]) -> list[str]:
    """Lists the entries that hold again because their undo was itself undone."""
    return ["", t("undone-holds-again"), *retold(t, entries)] if entries else []


def _card(
    t: Text,
    action: str,
    title: str,
    campaign: Campaign,
    who: Who | None,
    excerpt: Excerpt,
    opening: list[Markup],
) -> Card:
    lines, whole = list[str](opening), []
    for entry in excerpt.entries:
        brief, cut = entry_lines(t, entry, who)
        lines += ["", *brief]
        if cut:
            label = t.plain("button-entry", number=Markup(entry.number))
            whole.append(Button(label, route("entry", campaign.id, entry.number, 0, "page")))
    where = (who.warband, who.member) if who else (0, 0)
    footer, rows = page_controls(t, excerpt.page, excerpt.pages, action, campaign.id, *where)
    if action == "log" and excerpt.entries:
        dice = Button(t.plain("button-spread"), route("spread", campaign.id, *where, "dice"))
        rows = [[*(button for row in rows if isinstance(row, Sequence) for button in row), dice]]
    rows += [row for row in (whole[:3], whole[3:]) if row]
    if action == "log":
        undoing = [
            Button(
                t.plain("button-undo-entry", number=Markup(n)), route("takeback", campaign.id, n)
            )
            for n in (entry.number for entry in excerpt.entries if entry.can_be_undone)
        ]
        rows += [row for row in (undoing[:3], undoing[3:]) if row]
    return Card(title, [*lines, *footer] or [t("log-empty")], rows=rows)


def _is_bare_answer(fact: Fact) -> bool:
    """Checks for an answer that is a plain yes, or an option known only by its number."""
    if not isinstance(fact, Decided) or fact.by_default or fact.by_order:
        return False
    is_a_place = fact.choice.isdecimal() and fact.question not in SHIFTS
    return (
        is_a_place
        or fact.choice == turns.END
        or (fact.question == DecisionKind.REQUEST and fact.choice != CANCEL)
    )


def _concerns(fact: Fact, about: Who | None) -> bool:
    return (
        about is None
        or isinstance(fact, Unseen)
        or any(
            who.warband == about.warband and about.member in (0, who.member)
            for who in fact.involved()
        )
    )


def _die(t: Text, sides: int, counts: Counter[int]) -> Iterator[str]:
    rolls, width = counts.total(), sides // BANDS if sides % BANDS == 0 else 1
    mean = sum(face * times for face, times in counts.items()) / rolls
    yield t("spread-die", sides=sides, rolls=rolls, mean=round(mean, 1), expected=(sides + 1) / 2)
    expected = rolls * width / sides
    bands = {low: sum(counts[low + n] for n in range(width)) for low in range(1, sides + 1, width)}
    for low, times in bands.items():
        yield t(
            "spread-band",
            bar=figures.bar(times, max(2 * expected, *bands.values())),
            faces=Markup(f"{low}–{low + width - 1}" if width > 1 else low),
            times=times,
            expected=round(expected, 1),
        )
