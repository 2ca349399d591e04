"""Words fights, wounds and moves."""

from collections.abc import Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text import figures
from bot.text.card import FactText, Tone
from rules.board import Distance
from rules.play.fights import Fought, PartingHits, Shot, Wounded
from rules.play.moves import MapLaid, Moved
from rules.skirmish.fight import Duel, DuelRoll, Strike, WoundRoll


def fought(fact: Fought, t: Text) -> FactText:
    melee = fact.melee
    axes = [t("fight-axe", die=a.die, breaks=a.breaks, target=fact.target) for a in melee.axes]
    heading = t("fight-heading", attackers=fact.attackers, target=fact.target)
    return FactText([*axes, *_duel(t, melee.duel), *_strikes(t, melee.strikes)], heading)


def shot(fact: Shot, t: Text) -> FactText:
    aim = t("fight-aim", die=fact.aim.die, needs=fact.aim.needs, hits=fact.aim.hits)
    recalled = [t.label(each, soldier=fact.who, weapon=fact.weapon) for each in fact.recalled]
    heading = t("shot-heading", by=fact.who, target=fact.target)
    opening = figures.dotted(figures.capital(t.label(fact.weapon)), distance(t, fact.distance))
    return FactText([opening, *recalled, aim, *_strikes(t, fact.strikes)], heading)


def parting_hits(fact: PartingHits, t: Text) -> FactText:
    return FactText(list(_strikes(t, fact.strikes)), t("parting-heading", soldier=fact.who))


def wounded(fact: Wounded, t: Text) -> FactText:
    by_hand = [t("wound-entered", taken=abs(fact.taken), back=fact.taken < 0, by=fact.by)]
    lines = by_hand if fact.by_hand else []
    if fact.left <= 0:
        return FactText(lines + [t("wound-overkill", overkill=-fact.left)] * (fact.left < 0))
    left = t("wounds-left", soldier=fact.who, left=fact.left, full=fact.full)
    return FactText(lines, left, Tone.WARNING) if fact.by_hand else FactText([t.bold(left)])


def moved(fact: Moved, t: Text) -> FactText:
    way = t("move", who=fact.who, start=Markup(fact.start), end=Markup(fact.end))
    way = t("move-away", who=fact.who) if fact.start == fact.end else way
    pace = [t("move-pace", cause=each, change=t.label(each, "effect")) for each in fact.recalled]
    return FactText([figures.dotted(way, distance(t, fact.distance), *pace)])


def map_laid(fact: MapLaid, t: Text) -> FactText:
    grid = fact.grid
    line = t("map-laid", scale=distance(t, grid.scale), terrain=fact.terrain)
    heading = t("map-heading", columns=grid.columns, rows=grid.rows)
    return FactText([line] if line else [], heading, next_step=t("map-next"))


def distance(t: Text, length: Distance | None) -> Markup | None:
    if length is None:
        return None
    amount = round(length.hundredths / 100, 2 if length.hundredths < 100 else 1)
    return t("distance", amount=amount if amount % 1 else int(amount), unit=length.unit)


def terms(t: Text, strike: Strike) -> Markup:
    """Words what a strike needs to wound, and why."""
    return t("strike-terms", strength=strike.strength, defence=strike.defence, edges=strike.edges)


def _duel(t: Text, duel: Duel) -> Iterator[str]:
    def thrown(roll: DuelRoll) -> Markup:
        dice = figures.faces(roll.dice, " ") or Markup("–")
        return t("duel-roll", soldier=roll.by, dice=dice, edges=roll.edges)

    yield t("duel", rolls=t.join(list(map(thrown, (*duel.attackers, duel.target))), " · "))
    if duel.die:
        yield t("duel-tie-die", die=duel.die)
    elif duel.melee:
        yield t("duel-tie", ours=duel.melee[0], theirs=duel.melee[1])


def _strikes(t: Text, strikes: Sequence[Strike]) -> Iterator[str]:
    for strike in strikes:
        dice = t.join([_die(t, strike, roll) for roll in strike.rolls])
        yield t("strike", by=strike.by, target=strike.target, dice=dice, taken=strike.taken)
        yield t("strike-needs", needs=strike.needs, terms=terms(t, strike))


def _die(t: Text, strike: Strike, roll: WoundRoll) -> Markup:
    if roll.save is None:
        return Markup(roll.die)
    return t("strike-save", die=roll.die, skill=strike.save, save=roll.save, saved=not roll.wounds)
