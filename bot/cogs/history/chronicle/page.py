"""The chronicle: one page that needs no script, no font and no network."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial

from bot.cogs.history.chronicle import curves
from bot.cogs.history.chronicle.annals import Annals, Death, Engagement
from bot.cogs.history.chronicle.prose import Prose
from bot.locales.text import Markup, Text
from bot.text import figures, maps, morale, pairings, printing, status, warbands
from bot.text.book_words import Term
from bot.text.effects import injuries, wound_name
from bot.text.map_picture import MapToken
from bot.text.printing import tallied
from rules.board import Terrain, coordinates
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.facts import Who
from rules.journal import Entry
from rules.league.season import has_league, seasons
from rules.league.standings import champions
from rules.play import holdings
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Grave:
    who: Who
    warband: str
    role: str | None
    death: Death | None


def write(text: Text, campaign: Campaign, entries: Iterable[Entry], now: datetime) -> str:
    """Writes the page from the entries that have not been undone, given oldest first."""
    t, annals = Prose(text.language), Annals(entries)
    bands, book = list(campaign.warbands.values()), campaign.rulebook
    *past, present = seasons(campaign)
    # Until the new season has begun, the last one's table is the one that matters.
    told = [*past, present] if present.rounds or present.games or not past else past
    for band in bands:
        _bring_up_to_date(annals, band)
    graves = list(_graves(campaign, annals))
    graves.sort(key=lambda grave: grave.death.happening.entry if grave.death else 0)
    dead = Counter(grave.who.warband for grave in graves)
    for battle in annals.battles:
        for curve in battle.curves.values():
            dead[curve.who.warband] += curve.fallen
    return printing.template(__package__).render(
        curves=curves,
        t=t,
        title=status.campaign_name(t, campaign),
        now=now,
        campaign=campaign,
        league=has_league(campaign),
        seasons=told,
        champions=champions,
        result=partial(pairings.result, t),
        coins=partial(warbands.coins, t, book),
        holdings=partial(holdings.of, book),
        fallen=dead.total(),
        kind=partial(morale.kind, t, campaign),
        role=cache(partial(Term.ROLE.label, t, book)),
        skills=cache(lambda keys: tallied(Term.SKILL.label(t, book, key) for key in keys)),
        bands=bands,
        armies=any(band.troops for band in bands) and not any(band.soldiers for band in bands),
        annals=annals,
        graves=graves,
        dead=dead,
        # Soldiers are much alike, and putting them into words is most of a roster's cost.
        label=cache(t.label),
        profile=cache(partial(figures.profile_line, t, book=book)),
        gear=cache(lambda items: tallied(figures.gear(t, items))),
        wounds=partial(_injuries, t, campaign.rulebook),
        last_map=partial(_last_map, text, campaign),
    )


def _last_map(t: Text, campaign: Campaign, battle: Engagement) -> tuple[str, str] | None:
    """Returns a battle's last map as a data address, and its description."""
    if not (laid := battle.map):
        return None
    sides, tokens = [side.warband for side in battle.sides], []
    for member, move in sorted(battle.squares.items()):
        troop = battle.curves.get(member)
        if move.end in laid.grid and move.who.warband in sides and (not troop or troop.size):
            side, square = sides.index(move.who.warband), coordinates(move.end)
            size = troop.size if troop else None
            tokens.append(MapToken(move.who.name, side, square, size, is_troop=bool(troop)))
    shown = replace(maps.empty(t, laid.grid, [side.name for side in battle.sides]), tokens=tokens)
    picture = maps.picture_of(t, shown, campaign.find(Terrain, laid.battle))
    return f"data:image/png;base64,{b64encode(picture.draw()).decode()}", picture.alt


def _bring_up_to_date(annals: Annals, band: Warband) -> None:
    """Adds the present strengths for a battle that is still under way."""
    if band.battle and (battle := annals.fighting.get(band.id)):
        if band.battle.fielded:
            battle.curve(band.who(), len(band.battle.fielded)).reach(len(band.standing))
        for troop in band.troops:
            if troop.start or troop.losses:
                curve = battle.curve(band.who(troop), troop.mustered)
                curve.count(troop.size, troop.fallen, troop.deserted)


def _injuries(t: Text, book: Rulebook, soldier: Soldier) -> Markup:
    """Lists a soldier's injuries. A capture is left out, since it is shown beside his name."""
    return tallied(wound_name(t, each) for each in injuries(book, soldier) if not each.is_capture)


def _graves(campaign: Campaign, annals: Annals) -> Iterator[Grave]:
    """Yields the dead, including those who have since been removed from their rosters."""
    struck = dict(annals.deaths)
    for band in campaign.warbands.values():
        for soldier in band.soldiers:
            death = struck.pop((band.id, soldier.id), None)
            if soldier.fate is Fate.DEAD:
                yield Grave(band.who(soldier), band.name, soldier.role, death)
    for death in struck.values():
        who = death.happening.fact.who
        theirs = campaign.get(who.warband)
        yield Grave(who, theirs.name if theirs else "", None, death)
