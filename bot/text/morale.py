"""Words troops and their morale tests."""

from collections.abc import Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text import figures
from bot.text.book_words import Term
from bot.text.card import FactText, Tone
from bot.text.figures import bar, difficulty, dotted, number, signed
from rules.book import STANDARD, Band, Throw
from rules.campaign import Campaign
from rules.facts import NOBODY
from rules.play import aftermath
from rules.play.aftermath import TroopCounted
from rules.play.morale import MoraleTested
from rules.play.troops import TroopsMerged
from rules.troops import morale as rules
from rules.troops.morale import STANDARD_BANDS, MoraleChain, MoraleResult, MoraleRoll, Threat
from rules.troops.troop import Event, Faced, Kind, Rally, Reaction, Troop
from rules.warband import Warband

TONES = {
    None: Tone.PLAIN,
    Reaction.HOLDS: Tone.GOOD,
    Reaction.SURPRISED: Tone.WARNING,
    Reaction.SHOCKED: Tone.WARNING,
}
TONES_BY_SEVERITY = (Tone.PLAIN, Tone.GOOD, Tone.WARNING, Tone.BAD)

EVENTS_LISTED = 8


def tested(fact: MoraleTested, t: Text) -> FactText:
    return FactText(list(_lines(t, fact.ordeal)), _heading(t, fact), _tone(fact.ordeal))


def army(t: Text, tests: Sequence[MoraleTested]) -> FactText:
    """Builds the heading for a card with the tests or losses of several troops."""
    ordeals = [test.ordeal for test in tests]
    counts = {"troops": len(tests), "deserters": sum(ordeal.deserters for ordeal in ordeals)}
    if threat := ordeals[0].threat:
        heading = t("army-heading", event=event_name(t, threat.event, threat.label), **counts)
        next_step = t("army-tested-next")
    else:
        heading = t("army-losses", lost=sum(ordeal.lost for ordeal in ordeals), **counts)
        next_step = Markup()
    return FactText((), heading, max(map(_tone, ordeals), key=TONES_BY_SEVERITY.index), next_step)


def one_of_many(t: Text, fact: MoraleTested) -> list[str]:
    """Words one test among several, without the lines that report no change."""
    ordeal = fact.ordeal
    if ordeal.lost and not (ordeal.chains or ordeal.earlier or ordeal.spared):
        return [t.bold(_heading(t, fact)), strength(t, ordeal.size, ordeal.start)]
    unchanged = (strength(t, ordeal.start or 0, ordeal.start), t("morale-undead"))
    lines = (line for line in _lines(t, ordeal) if line not in unchanged)
    return [t.bold(_heading(t, fact)), *lines]


def event_name(t: Text, event: str | None, label: str) -> Markup:
    """Names an event from its stored key, which is the GM's own word unless it is standard."""
    name = Term.EVENT.label(t, STANDARD, event) if event else t("no-event")
    if not label:
        return name
    if event in (None, Event.OTHER):
        return t.escape(label)
    return t("event-labelled", event=name, label=label)


def event_choice(t: Text, campaign: Campaign, event: str) -> Markup:
    harder = rules.difficulty(Threat(event), campaign.settings, book=campaign.rulebook)
    return dotted(event_name(t, event, ""), difficulty(t, harder) if harder else None)


def band_name(t: Text, band: Band | None, form: str = "") -> Markup:
    """Names a roll's result. `form` is `heading`, or empty for the middle of a line."""
    if band is None:
        return t.label(Reaction.HOLDS, form)
    if band.name:
        return t.escape(band.name)
    if band.id.upper() in Reaction.__members__:
        return t.label(Reaction[band.id.upper()], form)
    effects = (
        t("band-actions", count=band.lose_actions) if band.lose_actions else None,
        t("band-deserters", percent=band.desert_percent) if band.desert_percent else None,
    )
    return t.join(list(filter(None, effects))) or t("band-failed")


def earlier_line(t: Text, faced: Faced) -> Markup:
    event, result = event_name(t, faced.event, faced.label), band_name(t, faced.band)
    if faced.die is None:
        return t("morale-earlier-no-die", event=event, at=faced.at, reaction=result)
    return t("morale-earlier", event=event, at=faced.at, die=faced.die, reaction=result)


def throw(t: Text, dice: Throw) -> Markup:
    return t("morale-dice", dice=figures.dice(t, dice), count=dice.count)


def influences(t: Text, morale: int, rallies: Sequence[Rally]) -> list[str]:
    """Lists the rallies that have changed a troop's morale from its base value."""
    if not rallies:
        return []
    reasons = [
        t("influence", change=signed(r.change), hero=r.hero, verdict=r.verdict) for r in rallies
    ]
    base = morale - sum(rally.change for rally in rallies)
    return [t("influences", base=number(base), reasons=reasons)]


def strength(t: Text, size: int, start: int | None) -> Markup:
    if not start:
        return t("men", count=size)
    return Markup(f"{bar(size, start)} {t('men-of', size=size, start=start)}")


def threat_line(t: Text, threat: Threat, morale: int, harder: int) -> Markup:
    """Words a test's event and morale, with the event's difficulty apart from the GM's."""
    event = event_name(t, threat.event, threat.label) if threat.event or threat.label else None
    parts = [t("morale-value" if event else "morale-now", morale=number(morale))]
    if harder != threat.modifier:
        parts.append(difficulty(t, harder - threat.modifier))
    if threat.modifier:
        parts.append(t("morale-modifier", difficulty=difficulty(t, threat.modifier)))
    return dotted(event, t.join(parts))


def lines(t: Text, campaign: Campaign, troop: Troop) -> list[str]:
    return [
        dotted(t.bold(t.escape(troop.name)), kind(t, campaign, troop), hiding(t, troop)),
        dotted(
            troop_strength(t, troop), current_morale(t, campaign, troop), actions_lost(t, troop)
        ),
        *faced(t, troop),
    ]


def body_lines(t: Text, campaign: Campaign, band: Warband) -> list[str]:
    """Words the morale of a warband of soldiers, once that has come into play."""
    body = band.troop(0)
    if not (body.faced or body.rallies or body.actions_lost):
        return []
    return [dotted(current_morale(t, campaign, body), actions_lost(t, body)), *faced(t, body)]


def sheet(t: Text, campaign: Campaign, troop: Troop) -> Iterator[Sequence[str]]:
    bonus, book = campaign.settings.hero_bonus, campaign.rulebook
    yield [dotted(kind(t, campaign, troop), hiding(t, troop)), troop_strength(t, troop)]
    yield [dotted(current_morale(t, campaign, troop), actions_lost(t, troop))]
    if troop.own_morale is not None and (usual := troop.usual_morale(book)) is not None:
        yield [t("troop-own-morale", own=number(troop.own_morale), usual=number(usual))]
    yield influences(t, troop.morale(bonus, book=book) or 0, troop.influences(bonus, book))
    yield from ([earlier_line(t, each)] for each in troop.faced)
    if heroes := [rally.hero for rally in troop.rallies if rally.present]:
        yield [t("troop-heroes", heroes=heroes)]
    if troop.reinforced or troop.earlier_losses:
        yield [_count_line(t, t("recap-so-far"), [aftermath.count_troop(NOBODY, troop)])]
    yield ["", t("troop-sheet-next")]


def troop_strength(t: Text, troop: Troop) -> Markup:
    line, deserted = strength(t, troop.size, troop.start), troop.deserted
    return dotted(line, t("troop-deserted", count=deserted) if deserted else None)


def current_morale(t: Text, campaign: Campaign, troop: Troop) -> Markup:
    """Words a troop's current morale. The text is empty under a rulebook without morale."""
    value = troop.morale(campaign.settings.hero_bonus, book=campaign.rulebook)
    if value is not None:
        return t("morale-value", morale=number(value))
    return t("morale-never") if campaign.rulebook.morale else Markup()


def actions_lost(t: Text, troop: Troop) -> Markup:
    waits = troop.actions_lost and troop.size
    return t("troop-actions-lost", count=troop.actions_lost) if waits else Markup()


def hiding(t: Text, troop: Troop) -> Markup:
    return t("mark-hidden") if troop.hidden else Markup()


def faced(t: Text, troop: Troop) -> list[str]:
    events = dict.fromkeys(event_name(t, each.event, each.label) for each in troop.faced)
    return [t("troop-faced", events=list(events)[-EVENTS_LISTED:])] if events else []


def merged(fact: TroopsMerged, t: Text) -> FactText:
    """Words a merger, with the change in morale for the host, and for those who join if more."""
    lines = [t("fact-troops-merged", men=fact.men, size=fact.size)]
    if change := fact.morale:
        parts = [(fact.who, change.host)]
        parts += [(fact.joined, change.joined)] if 2 * fact.men > fact.size else []
        lines += [
            t("merged-morale", troop=who, before=number(before), after=number(change.whole))
            for who, before in parts
            if before != change.whole
        ]
    return FactText(lines, t("fact-troops-merged.heading", who=fact.who, joined=fact.joined))


def counted(fact: TroopCounted, t: Text) -> FactText:
    return FactText([_count_line(t, t.bold(t.escape(fact.who.name)), [fact])])


def total(t: Text, counts: Sequence[TroopCounted]) -> Markup:
    return _count_line(t, t.bold(t("recap-total")), counts)


def kind(t: Text, campaign: Campaign, troop: Troop) -> Markup:
    if campaign.rulebook.morale is None:
        return Markup()
    troop = troop.under(campaign.rulebook)
    return t("troop-kind", kind=troop.kind, quality=troop.quality)


def _heading(t: Text, fact: MoraleTested) -> Markup:
    name = t.escape(fact.who.name) or t("a-troop")
    return t("morale-heading", troop=name, result=_result(t, fact.ordeal))


def _tone(ordeal: MoraleResult) -> Tone:
    return TONES.get(ordeal.reaction, Tone.BAD)


def _result(t: Text, ordeal: MoraleResult) -> Markup:
    if ordeal.reaction is not None:
        worst = max(ordeal.bands, key=lambda band: band.lowest, default=None)
        return band_name(t, worst, "heading")
    if not ordeal.size:
        return t("morale-nobody-left")
    if ordeal.earlier:
        return t("morale-no-new-test")
    if ordeal.lost:
        return t("morale-casualties", count=ordeal.lost)
    return t("morale-never" if ordeal.morale is None else "morale-unchanged")


def _lines(t: Text, ordeal: MoraleResult) -> Iterator[str]:
    after_losses = ordeal.before - ordeal.lost
    if ordeal.lost:
        yield t("morale-lost", count=ordeal.lost, before=ordeal.before, after=after_losses)
    if ordeal.deserters:
        yield t("morale-deserters", count=ordeal.deserters, before=after_losses, after=ordeal.size)
    if ordeal.actions_lost:
        yield t("morale-actions", count=ordeal.actions_lost)
    yield from (t.escape(band.note) for band in dict.fromkeys(ordeal.bands) if band.note)
    if ordeal.start:
        yield strength(t, ordeal.size, ordeal.start)
    if ordeal.morale is None:
        if ordeal.kind == Kind.UNDEAD:
            yield t("morale-undead")
        yield from (line for chain in ordeal.chains for line in _bare_chain(t, chain))
        return
    for faced in filter(None, (ordeal.earlier, *ordeal.spared)):
        yield earlier_line(t, faced)
    for chain in ordeal.chains:
        yield from _chain(t, chain, ordeal.morale)
    if not ordeal.chains and ordeal.size:
        yield t("morale-now", morale=number(ordeal.morale))
    yield from influences(t, ordeal.morale, ordeal.influences)


def _chain(t: Text, chain: MoraleChain, morale: int) -> Iterator[str]:
    yield threat_line(t, chain.threat, morale, chain.harder)
    if chain.rolls[0].target < 1:
        yield t("morale-cannot-pass")
    for count, roll in enumerate(chain.rolls):
        yield t(
            "morale-roll",
            retest=count > 0,
            die=roll.die,
            target=number(roll.target),
            result=_roll_result(t, roll),
        )


def _bare_chain(t: Text, chain: MoraleChain) -> Iterator[str]:
    """Words tests without their dice, which would give away a hidden troop's morale."""
    yield dotted(event_name(t, chain.threat.event, chain.threat.label), t("morale-secret"))
    yield from (f"🎲 {_roll_result(t, roll)}" for roll in chain.rolls)


def _roll_result(t: Text, roll: MoraleRoll) -> Markup:
    if roll.band == STANDARD_BANDS.get(roll.reaction):
        return t.label(roll.reaction, "roll", count=roll.deserters)
    return t("band-roll", band=band_name(t, roll.band), count=roll.deserters)


def _count_line(t: Text, name: Markup, counts: Sequence[TroopCounted]) -> Markup:
    start, reinforced = sum(c.start for c in counts), sum(c.reinforced for c in counts)
    left = t("recap-left", name=name, size=sum(c.size for c in counts), whole=start + reinforced)
    if any(count.deserted is None for count in counts):
        return left
    fallen, deserted = sum(c.fallen for c in counts), sum(c.deserted or 0 for c in counts)
    return dotted(
        left,
        t("recap-reinforced", start=start, count=reinforced) if reinforced else None,
        t("recap-fallen", count=fallen) if fallen else None,
        t("troop-deserted", count=deserted) if deserted else None,
    )
