"""Morale tests."""

from collections.abc import Iterator, Sequence

from bot.cards.card import Tone
from bot.cards.figures import bar, difficulty, dotted, number, signed
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.play.formations import MoraleTested
from rules.troops.morale import Chain, Ordeal, Threat
from rules.troops.troop import Event, Rally, Reaction

TONES = {
    None: Tone.PLAIN,
    Reaction.HOLDS: Tone.GOOD,
    Reaction.SURPRISED: Tone.WARNING,
    Reaction.SHOCKED: Tone.WARNING,
}
GRAVITY = (Tone.PLAIN, Tone.GOOD, Tone.WARNING, Tone.BAD)


def tested(fact: MoraleTested, t: Text) -> Passage:
    return Passage(list(_lines(t, fact.ordeal)), _heading(t, fact), _tone(fact.ordeal))


def army(t: Text, tests: Sequence[MoraleTested]) -> Passage:
    """What titles the tests of several troops."""
    ordeals = [test.ordeal for test in tests]
    faced = [*(c.threat for o in ordeals for c in o.chains), *(o.earlier for o in ordeals)]
    event = next((event_name(t, each.event, each.label) for each in faced if each), t("no-event"))
    deserters = sum(ordeal.deserters for ordeal in ordeals)
    heading = t("army-heading", event=event, troops=len(tests), deserters=deserters)
    return Passage((), heading, max(map(_tone, ordeals), key=GRAVITY.index), t("army-next"))


def one_of_many(t: Text, fact: MoraleTested) -> list[str]:
    """Without the lines that say that nothing has changed."""
    ordeal = fact.ordeal
    unchanged = (strength(t, ordeal.start or 0, ordeal.start), t("morale-undead"))
    lines = (line for line in _lines(t, ordeal) if line not in unchanged)
    return [t.bold(_heading(t, fact)), *lines]


def event_name(t: Text, event: str | None, label: str) -> Markup:
    if not label:
        return t.join([event]) if event else t("no-event")
    if event in (None, Event.OTHER):
        return t.escape(label)
    return t("event-labelled", event=event, label=label)


def influences(t: Text, morale: int, rallies: Sequence[Rally]) -> list[str]:
    """Why morale is not what kind and quality make it."""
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


def _heading(t: Text, fact: MoraleTested) -> Markup:
    name = t.escape(fact.who.name) or t("a-troop")
    return t("morale-heading", troop=name, result=_result(t, fact.ordeal))


def _tone(ordeal: Ordeal) -> Tone:
    return TONES.get(ordeal.reaction, Tone.BAD)


def _result(t: Text, ordeal: Ordeal) -> Markup:
    if ordeal.reaction is not None:
        return t.label(ordeal.reaction, "heading")
    if not ordeal.size:
        return t("morale-nobody-left")
    if ordeal.earlier:
        return t("morale-no-new-test")
    return t("morale-casualties", count=ordeal.lost) if ordeal.lost else t("morale-never")


def _lines(t: Text, ordeal: Ordeal) -> Iterator[str]:
    after_losses = ordeal.before - ordeal.lost
    if ordeal.lost:
        yield t("morale-lost", count=ordeal.lost, before=ordeal.before, after=after_losses)
    if ordeal.deserters:
        yield t("morale-deserters", count=ordeal.deserters, before=after_losses, after=ordeal.size)
    if ordeal.actions_lost:
        yield t("morale-actions", count=ordeal.actions_lost)
    if ordeal.start:
        yield strength(t, ordeal.size, ordeal.start)
    if ordeal.morale is None:
        yield t("morale-undead")
        return
    if earlier := ordeal.earlier:
        event = event_name(t, earlier.event, earlier.label)
        yield t(
            "morale-earlier", event=event, at=earlier.at, die=earlier.die, reaction=earlier.reaction
        )
    for chain in ordeal.chains:
        yield from _chain(t, chain, ordeal.morale)
    if not ordeal.chains and ordeal.size:
        yield t("morale-now", morale=number(ordeal.morale))
    yield from influences(t, ordeal.morale, ordeal.influences)


def _chain(t: Text, chain: Chain, morale: int) -> Iterator[str]:
    yield threat_line(t, chain.threat, morale, chain.harder)
    if chain.rolls[0].target < 1:
        yield t("morale-cannot-pass")
    for count, roll in enumerate(chain.rolls):
        yield t(
            "morale-roll",
            retest=count > 0,
            die=roll.die,
            target=number(roll.target),
            result=t.label(roll.reaction, "roll", count=roll.deserters),
        )


def threat_line(t: Text, threat: Threat, morale: int, harder: int) -> Markup:
    """The event's own difficulty and the GM's are named apart."""
    event = event_name(t, threat.event, threat.label) if threat.event or threat.label else None
    parts = [t("morale-value" if event else "morale-now", morale=number(morale))]
    if harder != threat.modifier:
        parts.append(difficulty(t, harder - threat.modifier))
    if threat.modifier:
        parts.append(t("morale-modifier", difficulty=difficulty(t, threat.modifier)))
    return dotted(event, t.join(parts))
