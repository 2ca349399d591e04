"""A troop as it stands: in a warband's status, on a sheet of its own, and in a battle's recap."""

from collections.abc import Iterator, Sequence

from bot.cards import morale
from bot.cards.figures import dotted, number
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.campaign import Campaign
from rules.facts import NOBODY
from rules.play import aftermath
from rules.play.aftermath import TroopCounted
from rules.play.troops import TroopsMerged
from rules.troops.troop import Troop
from rules.warband import Warband

EVENTS_LISTED = 8


def lines(t: Text, campaign: Campaign, troop: Troop) -> list[str]:
    return [
        dotted(t.bold(t.escape(troop.name)), kind(t, campaign, troop), hiding(t, troop)),
        dotted(strength(t, troop), spirit(t, campaign, troop), actions_lost(t, troop)),
        *faced(t, troop),
    ]


def body_lines(t: Text, campaign: Campaign, band: Warband) -> list[str]:
    """A warband of soldiers shows its morale once that has come into play."""
    body = band.troop(0)
    if not (body.faced or body.rallies or body.actions_lost):
        return []
    return [dotted(spirit(t, campaign, body), actions_lost(t, body)), *faced(t, body)]


def sheet(t: Text, campaign: Campaign, troop: Troop) -> Iterator[Sequence[str]]:
    bonus, book = campaign.settings.hero_bonus, campaign.rulebook
    yield [dotted(kind(t, campaign, troop), hiding(t, troop)), strength(t, troop)]
    yield [dotted(spirit(t, campaign, troop), actions_lost(t, troop))]
    if troop.own_morale is not None and (usual := troop.usual_morale(book)) is not None:
        yield [t("troop-own-morale", own=number(troop.own_morale), usual=number(usual))]
    yield morale.influences(t, troop.morale(bonus, book=book) or 0, troop.influences(bonus, book))
    yield from ([morale.earlier_line(t, each)] for each in troop.faced)
    if heroes := [rally.hero for rally in troop.rallies if rally.present]:
        yield [t("troop-heroes", heroes=heroes)]
    if troop.reinforced or troop.earlier_losses:
        yield [_tally(t, t("recap-so-far"), [aftermath.count_troop(NOBODY, troop)])]
    yield ["", t("troop-sheet-next")]


def strength(t: Text, troop: Troop) -> Markup:
    line, deserted = morale.strength(t, troop.size, troop.start), troop.deserted
    return dotted(line, t("troop-deserted", count=deserted) if deserted else None)


def spirit(t: Text, campaign: Campaign, troop: Troop) -> Markup:
    """Nothing under a rulebook that has no morale."""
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
    events = dict.fromkeys(morale.event_name(t, each.event, each.label) for each in troop.faced)
    return [t("troop-faced", events=list(events)[-EVENTS_LISTED:])] if events else []


def merged(fact: TroopsMerged, t: Text) -> Passage:
    """It shows a change in morale for the host, and for those who join if they are more."""
    lines = [t("fact-troops-merged", men=fact.men, size=fact.size)]
    if change := fact.morale:
        parts = [(fact.who, change.host)]
        parts += [(fact.joined, change.joined)] if 2 * fact.men > fact.size else []
        lines += [
            t("merged-morale", troop=who, before=number(before), after=number(change.whole))
            for who, before in parts
            if before != change.whole
        ]
    return Passage(lines, t("fact-troops-merged.heading", who=fact.who, joined=fact.joined))


def counted(fact: TroopCounted, t: Text) -> Passage:
    return Passage([_tally(t, t.bold(t.escape(fact.who.name)), [fact])])


def total(t: Text, counts: Sequence[TroopCounted]) -> Markup:
    return _tally(t, t.bold(t("recap-total")), counts)


def _tally(t: Text, name: Markup, counts: Sequence[TroopCounted]) -> Markup:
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


def kind(t: Text, campaign: Campaign, troop: Troop) -> Markup:
    if campaign.rulebook.morale is None:
        return Markup()
    troop = troop.under(campaign.rulebook)
    return t("troop-kind", kind=troop.kind, quality=troop.quality)
