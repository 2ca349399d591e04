"""Draws a battle's board: its troops and soldiers on one message, with the map and controls."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.locales.text import Markup, Text
from bot.text import battles, losses, maps, morale, turns
from bot.text.card import MOST_OPTIONS, Button, Card, Form, Menu, Row, page_controls, route
from bot.text.figures import dotted
from rules.book import BuiltIn
from rules.campaign import Campaign
from rules.decision import DecisionKind
from rules.facts import Who
from rules.journal import Entry, Undone
from rules.play.deployment import BattleStarted, Deployed, lineup
from rules.play.fights import Fought, Shot, Wounded, contacts, wounds_left
from rules.play.morale import MoraleTested, Stage
from rules.play.moves import MapLaid, Moved
from rules.play.rallies import HeroLeft, Rallied
from rules.play.troops import Regrouped, Reinforced, Revealed, TroopsMerged, TroopSplit
from rules.play.turns import TurnEnded, current, open_turn
from rules.skirmish.fight import full_wounds
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Event, Troop
from rules.warband import Warband

LONGEST_OPTION = 100
PAGE_CHARACTERS = 3300
FORM_CHARACTERS = 3200
"""A form holds 4,000 characters. The rest is room for the numbers."""

ON_THE_BOARD = (
    BattleStarted,
    Deployed,
    Revealed,
    MoraleTested,
    Rallied,
    HeroLeft,
    Reinforced,
    Regrouped,
    TroopSplit,
    TroopsMerged,
    Undone,
)
"""After one of these, a mass battle offers its board."""
IN_A_SKIRMISH = (Fought, MapLaid, Moved, Shot, TurnEnded, Wounded)


@dataclass(frozen=True, slots=True)
class BoardPosition:
    """The campaign, round and page that a control was posted for, as its id holds them.

    It names no troop, since anybody can read an id.
    """

    campaign: int
    stage: Stage
    page: int | None = None
    """It is None on a card that is not the board."""
    private: bool = False
    """The board shows hidden troops."""

    def __str__(self) -> str:
        page = () if self.page is None else (self.page, int(self.private))
        return ".".join(map(str, (self.campaign, *self.stage, *page)))

    @classmethod
    def read(cls, text: str) -> "BoardPosition":
        campaign, warband, battle, day, number, *page = map(int, text.split("."))
        stage = Stage(warband, battle, day, number)
        return cls(campaign, stage, page[0], any(page[1:])) if page else cls(campaign, stage)

    def button(self, t: Text, step: str, *, primary: bool = False, danger: bool = False) -> Button:
        label = t.plain(f"board-button.{step}")
        return Button(label, route(f"board-{step}", self, step), primary, danger)


class Picked(NamedTuple):
    """The troops that were picked for a test, and the draft that remembers them."""

    troops: Collection[Who]
    draft: int


class _Listed(NamedTuple):
    band: Warband
    troop: Troop | None
    """None for a line about soldiers."""
    lines: Sequence[str]

    @property
    def who(self) -> Who:
        return self.band.who(self.troop)


def card(
    t: Text, public: Campaign, own: Campaign, spot: BoardPosition, picked: Picked | None = None
) -> Card:
    """Draws one page of the board as the battle stands now.

    A private board has all the controls, but only the lines in which the reader's `own` view
    differs from the `public` one.
    """
    warband, campaign = spot.stage.warband, own if spot.private else public
    stage, bands = Stage.of(campaign.warbands[warband]), campaign.sides(campaign.warbands[warband])
    pages = _pages(t, campaign, bands)
    page = min(spot.page or 0, len(pages) - 1)
    spot, entries = replace(spot, stage=stage, page=page), pages[page]
    footer, paging = page_controls(t, page, len(pages), "board-page", spot)
    end, awaited = spot.button(t, "end", danger=True), list(filter(open_turn, bands))
    named = len(awaited) > 1
    playing = [b for each in awaited[:2] for b in turns.buttons(t, campaign.id, each, named=named)]
    menus: list[Row] = []
    if is_skirmish(bands):
        title, last = battles.lineup(t, lineup(campaign, bands[0].fighting.teams)), [end]
    else:
        steps = [spot.button(t, "losses")] if any(band.troops for band in bands) else []
        menus += _menus(t.plain, campaign, spot, entries, picked)
        menus.append([*steps, spot.button(t, "round", primary=True)])
        title, last = _title(t, stage), [spot.button(t, "day"), end]
    last += (button for row in paging if isinstance(row, Sequence) for button in row)
    picture = maps.picture(t, campaign, bands[0])
    if spot.private:
        title = t("board-private", stage=title)
        lines = _hidden_lines(t, public, public.warbands[warband], entries)
        picture = maps.if_different(picture, maps.picture(t, public, public.warbands[bands[0].id]))
    else:
        unseen = [_army_line(t, band) for band in bands if band.hidden and not band.formations]
        lines = [*_lines(t, entries), "", *unseen] if entries or unseen else [t("board-empty")]
        lines = [*(_awaited_line(t, each) for each in awaited), *lines]
    return Card(
        title or "",
        [*lines, *footer],
        rows=[row for row in (playing, *menus, last) if row],
        private=spot.private,
        stays_public=not spot.private,
        renews=True,
        picture=picture,
    )


def put_away(t: Text, spot: BoardPosition, *, over: bool = False) -> list[Card]:
    """Returns the one line that replaces a board once its round, or its battle, is `over`."""
    if spot.page is None:
        return []
    line = t("board-over") if over else t("board-put-away", stage=_title(t, spot.stage))
    return [Card("", [line], private=spot.private, stays_public=not spot.private, renews=True)]


def losses_form(t: Text, campaign: Campaign, spot: BoardPosition, text: str = "") -> Form:
    """Builds the form for losses, with a line for each troop that has men left.

    If they do not all fit, it lists the troops of the current page.
    """
    bands = campaign.sides(campaign.warbands[spot.stage.warband])
    names, pages = losses.names(bands), _pages(t, campaign, bands)

    def blanks(entries: Sequence[_Listed]) -> str:
        troops = ((e.band, e.troop) for e in entries if e.troop and e.troop.id and e.troop.size)
        return "\n".join(f"{names[band.who(troop)]}: " for band, troop in troops)

    whole = blanks([entry for listed in pages for entry in listed])
    if len(whole) > FORM_CHARACTERS:
        whole = blanks(pages[min(spot.page or 0, len(pages) - 1)])
    title, label, hint = (t.plain(f"board-form.{part}") for part in ("title", "label", "hint"))
    return Form(route("board-fallen", spot), title, label, hint, text or whole)


def offers(t: Text, campaign: Campaign, entry: Entry) -> list[Row]:
    """Returns buttons for the likely next steps, so that nobody scrolls back to the board."""
    for fact in entry.facts:
        band = campaign.get(fact.who.warband)
        if not (band and band.battle):
            continue
        is_news = isinstance(fact, ON_THE_BOARD) and (band.troops or band.hidden)
        if is_news or isinstance(fact, IN_A_SKIRMISH):
            tested = isinstance(fact, MoraleTested)
            spot = BoardPosition(
                campaign.id, Stage.of(band if is_news else campaign.sides(band)[0])
            )
            steps = [spot.button(t, "losses"), spot.button(t, "round")] if tested else []
            return [[spot.button(t, "show", primary=True), *steps, *_rally(t, campaign, entry)]]
    return []


def is_skirmish(bands: Sequence[Warband]) -> bool:
    """Checks that these have only soldiers, and that none of those have tested morale as a body."""
    as_troops = any(band.troops or band.fighting.body for band in bands)
    return any(band.soldiers for band in bands) and not as_troops


def _rally(t: Text, campaign: Campaign, entry: Entry) -> Iterator[Button]:
    """Offers a rally if exactly one troop has just failed and the campaign has heroes."""
    failed = [f for f in entry.facts if isinstance(f, MoraleTested) and f.ordeal.bands]
    has_heroes = any(key.kind == "Hero" for key in campaign.documents)
    may_rally = has_heroes and BuiltIn.RALLY in campaign.rulebook.uses
    if may_rally and len(failed) == 1 and failed[0].ordeal.size:
        who = failed[0].who
        rally = route("rally", campaign.id, who.warband, who.member, "rally")
        yield Button(t.plain("button-rally-troop"), rally)


def _title(t: Text, stage: Stage) -> Markup:
    return t("board-stage", day=stage.day, round=stage.round)


def _pages(t: Text, campaign: Campaign, bands: Sequence[Warband]) -> list[list[_Listed]]:
    """Splits the entries into pages, none with more troops than a menu can offer."""
    pages: list[list[_Listed]] = [[]]
    for entry in _entries(t, campaign, bands):
        grown = [*pages[-1], entry]
        troops = sum(bool(each.troop) for each in grown)
        if troops > MOST_OPTIONS or len("\n".join(_lines(t, grown))) > PAGE_CHARACTERS:
            pages.append([])
        pages[-1].append(entry)
    return pages


def _entries(t: Text, campaign: Campaign, bands: Sequence[Warband]) -> Iterator[_Listed]:
    as_bodies = not is_skirmish(bands)
    for band in bands:
        for troop in band.formations if as_bodies else ():
            yield _Listed(band, troop, _troop_lines(t, campaign, band, troop))
        for soldier in band.standing:
            yield _Listed(band, None, [_soldier_line(t, campaign, band, soldier)])
        standing = {soldier.id for soldier in band.standing}
        if lost := [
            band.who(s)
            for s in band.soldiers
            if s.id in band.fighting.fielded and s.id not in standing
        ]:
            yield _Listed(band, None, [t("board-lost", soldiers=lost)])


def _soldier_line(t: Text, campaign: Campaign, band: Warband, soldier: Soldier) -> Markup:
    book, piece, turn = campaign.rulebook, band.fighting.piece(soldier.id), current(band)
    left, full = wounds_left(band, soldier, book), full_wounds(soldier, book)
    enemies = contacts(campaign, band.who(soldier))
    acted = t("board-fought") if piece.fought_in == turn else t("board-moved")
    return dotted(
        t.bold(t.escape(soldier.name)),
        piece.square,
        t("board-wounds", left=left, full=full),
        t("board-contact", enemies=enemies) if enemies else None,
        t("board-shield-broken") if soldier.id in band.fighting.broken_shields else None,
        acted if piece.has_acted_in(turn) else None,
    )


def _awaited_line(t: Text, band: Warband) -> Markup:
    [decision] = band.pending(DecisionKind.TURN)
    step = Markup(decision.question.key if decision.question else "")
    number, due = band.fighting.turn, decision.due_at
    return t("board-awaited", warband=band.name, step=step, number=number, due=due)


def _lines(t: Text, entries: Sequence[_Listed]) -> Iterator[str]:
    for number, entry in enumerate(entries):
        if not number or entry.band is not entries[number - 1].band:
            yield ""
            yield _army_line(t, entry.band)
        yield from entry.lines


def _hidden_lines(t: Text, public: Campaign, band: Warband, own: Sequence[_Listed]) -> list[str]:
    shown = {(each.band.id, *each.lines) for each in _entries(t, public, public.sides(band))}
    hidden = [each for each in own if (each.band.id, *each.lines) not in shown]
    return list(_lines(t, hidden)) or [t("board-nothing-hidden")]


def _army_line(t: Text, band: Warband) -> Markup:
    size, start = sum(x.size for x in band.troops), sum(x.start or 0 for x in band.troops)
    total = t("men-of", size=size, start=start) if len(band.troops) > 1 else None
    routed = t("board-routed") if band.fighting.routed else None
    hidden = t("mark-hidden") if band.hidden else None
    return dotted(f"⚑ __{t.escape(band.name)}__", total, routed, hidden)


def _troop_lines(t: Text, campaign: Campaign, band: Warband, troop: Troop) -> list[str]:
    square = band.fighting.piece(troop.id).square if troop.id else None
    name = dotted(t.bold(t.escape(troop.name)), square, morale.hiding(t, troop))
    strength = morale.troop_strength(t, troop)
    if not troop.size:
        return [dotted(name, t("morale-nobody-left")), strength]
    heroes = [rally.hero for rally in troop.rallies if rally.present][-5:]
    return [
        dotted(name, morale.current_morale(t, campaign, troop), morale.actions_lost(t, troop)),
        strength,
        *([t("troop-heroes", heroes=heroes)] if heroes else []),
        *morale.faced(t, troop),
    ]


def _menus(
    t: Text,
    campaign: Campaign,
    spot: BoardPosition,
    entries: Sequence[_Listed],
    picked: Picked | None,
) -> Iterator[Menu]:
    """Yields the menu of troops to test and, once some are picked, the menu of events."""
    book, names = (
        campaign.rulebook,
        losses.names(campaign.sides(campaign.warbands[spot.stage.warband])),
    )
    testers = {
        _answer(each.who): names.get(each.who, each.who.name)[-LONGEST_OPTION:]
        for each in entries
        if each.troop and each.troop.size and each.troop.usual_morale(book) is not None
    }
    if not testers or book.morale is None:
        return
    chosen = [_answer(who) for who in picked.troops] if picked else []
    yield Menu(t("board-pick-troops"), route("board-pick", spot, ""), testers, len(testers), chosen)
    if picked:
        # Half and a quarter come by themselves, with the losses.
        called = [event for event in book.morale.events if event not in book.morale.below_percent]
        events = {
            event.replace(":", " "): morale.event_choice(t, campaign, event)
            for event in called[:MOST_OPTIONS] or [Event.OTHER]
        }
        yield Menu(t("board-pick-event"), route("board-event", spot, picked.draft, ""), events)


def _answer(who: Who) -> str:
    return f"{who.warband}.{who.member}"
