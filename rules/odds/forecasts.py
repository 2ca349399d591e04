"""The odds of a roll as the campaign would make it now, with what they were worked out from."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache

from rules import odds
from rules.book import Rulebook, Trait
from rules.decision import DecisionKind
from rules.odds import InjuryOdds, MoraleOdds, Policy, RallyOdds
from rules.odds.checks import holding
from rules.odds.tree import NEVER, mean, merge
from rules.play import routing
from rules.settings import Edition, Settings
from rules.skirmish.injuries import Blow, table_for
from rules.skirmish.rout import Nerve, Pressure
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.troops.morale import Threat
from rules.troops.rally import RememberedHero
from rules.troops.troop import Faced, Troop
from rules.warband import Warband

_poison_kills = cache(odds.blood_poisoning_odds)


@dataclass(frozen=True, slots=True)
class MoraleForecast:
    troop: Troop
    lost: int
    morale: int | None
    earlier: Faced | None
    """The roll that stands, if the troop has already faced this event."""
    odds: MoraleOdds


@dataclass(frozen=True, slots=True)
class InjuryForecast:
    victim: Soldier
    blow: Blow
    odds: InjuryOdds
    poisoned: Fraction
    poison_kills: Fraction
    book: Rulebook


@dataclass(frozen=True, slots=True)
class RoutForecast:
    nerve: Nerve
    """The test, without its dice."""
    holds: Fraction
    warband: str = ""
    leader: str = ""
    due: int = 0


@dataclass(frozen=True, slots=True)
class RallyForecast:
    troop: Troop
    morale: int
    hero: RememberedHero
    modifier: int
    odds: RallyOdds
    edition: Edition = Edition.DSA4


def morale(
    troop: Troop, threat: Threat | None, lost: int, settings: Settings, book: Rulebook
) -> MoraleForecast:
    if troop.id and troop.start is None:
        troop = troop.deployed()  # The test would open a battle.
    earlier = troop.last_faced(threat.event, threat.label) if threat and threat.event else None
    chances = odds.morale_odds(troop, threat, lost=lost, settings=settings, book=book)
    return MoraleForecast(
        troop.under(book), lost, troop.morale(settings.hero_bonus, book=book), earlier, chances
    )


def first_test(
    troop: Troop, threat: Threat | None, settings: Settings, book: Rulebook
) -> MoraleForecast:
    """Forecast only the first morale test, so that a whole army is quick to work out."""
    one_man = replace(troop, size=min(troop.size, 1), start=1)
    return replace(morale(one_man, threat, 0, settings, book), troop=troop)


@lru_cache(maxsize=256)  # The costliest by far, and with no set-up always the same few.
def injury(victim: Soldier, blow: Blow, book: Rulebook, coins: int = 0) -> InjuryForecast:
    """Forecast an injury roll, on the assumption that players re-roll and shift well."""
    blow, table = blow.under(book), table_for(victim, book)
    choices = blow.sword or blow.mace or blow.reach or Skill.DIE_HARD in victim.skills
    policy = Policy.BEST if choices else Policy.DEFAULTS
    chances = odds.injury_odds(victim, blow, policy, book, coins)
    poisons = merge(
        (table[row].miss, chance)
        for row, chance in chances.rows.items()
        if table[row].trait is Trait.BLOOD_POISONING
    )
    poisoned = sum(poisons.values(), NEVER)
    kills = mean(poisons, _poison_kills) / poisoned if poisoned else _poison_kills()
    return InjuryForecast(victim, blow, chances, poisoned, kills, book)


def courage_test(
    courage: int | None, pressure: Pressure, settings: Settings, book: Rulebook
) -> RoutForecast:
    nerve = routing.quick_test(book, settings.courage_test, pressure, courage)
    return RoutForecast(nerve, holding(nerve))


def rout_test(
    band: Warband,
    courage: int | None,
    pressure: Pressure,
    settings: Settings,
    book: Rulebook,
) -> RoutForecast:
    """Whether or not one is due yet."""
    if band.battle and band.battle.routed:
        raise routing.AlreadyRouted(band.name)
    if not band.standing:
        raise routing.NoRoutTests(band.name)
    leader, nerve = routing.next_test(book, band, settings.courage_test, pressure, courage)
    due = len(band.pending(DecisionKind.ROUT))
    return RoutForecast(nerve, holding(nerve), band.name, leader.name, due)


def rally(
    troop: Troop,
    hero: RememberedHero,
    modifier: int,
    settings: Settings,
    edition: Edition = Edition.DSA4,
    *,
    book: Rulebook,
) -> RallyForecast:
    bonus = settings.hero_bonus
    chances = odds.rally_odds(troop, hero.attributes, hero.skill, modifier, bonus, edition, book)
    return RallyForecast(
        troop, troop.morale(bonus, book=book) or 0, hero, modifier, chances, edition
    )
