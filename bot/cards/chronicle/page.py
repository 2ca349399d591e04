"""The chronicle: one page that needs no script, no font and no network."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.cards import figures, injuries, status
from bot.cards.chronicle import curves
from bot.cards.chronicle.annals import Annals, Death
from bot.cards.chronicle.prose import Prose, as_html
from bot.locales.text import Markup, Text
from rules.campaign import Campaign
from rules.facts import Who
from rules.journal import Entry
from rules.skirmish.soldier import Fate, Role
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Grave:
    who: Who
    warband: str
    role: Role | None
    death: Death | None


def write(text: Text, campaign: Campaign, entries: Iterable[Entry], now: datetime) -> str:
    """`entries` are those that still stand, oldest first."""
    t, annals = Prose(text.language), Annals(entries)
    bands = list(campaign.warbands.values())
    for band in bands:
        _bring_up_to_date(annals, band)
    graves = list(_graves(campaign, annals))
    graves.sort(key=lambda grave: grave.death.happening.entry if grave.death else 0)
    return _template().render(
        t=t,
        title=status.campaign_name(t, campaign),
        now=now,
        settings=campaign.settings,
        bands=bands,
        annals=annals,
        graves=graves,
        dead=Counter(grave.who.warband for grave in graves),
        # Soldiers are much alike, and putting them into words is most of a roster's cost.
        label=cache(t.label),
        profile=cache(partial(figures.profile_line, t)),
        gear=cache(lambda items: _tallied(figures.gear(t, items))),
        wounds=cache(lambda wounds: _tallied(injuries.wound_name(t, each) for each in wounds)),
    )


def _bring_up_to_date(annals: Annals, band: Warband) -> None:
    """In a battle still under way, no count has been taken yet."""
    if band.battle and (battle := annals.fighting.get(band.id)):
        if band.battle.fielded:
            battle.curve(band.who(), len(band.battle.fielded)).reach(len(band.standing))
        for troop in band.troops:
            if troop.start:
                battle.curve(band.who(troop), troop.start).reach(troop.size)


def _graves(campaign: Campaign, annals: Annals) -> Iterator[Grave]:
    """The dead of the rosters, and those who have since been struck from them."""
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


def _tallied(items: Iterable[str]) -> Markup:
    """In full, where a card would cut the list short."""
    counts = Counter(items).items()
    return Markup(", ".join(f"{item} ×{count}" if count > 1 else item for item, count in counts))


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, ""),
        autoescape=True,
        finalize=as_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html.jinja", globals={"curves": curves})
