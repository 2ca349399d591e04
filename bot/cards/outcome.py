"""The public answer to a change: what happened, then who has to choose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.cards import facts, pages, questions
from bot.cards.card import Button, Card, Row, route
from bot.cards.passage import Passage
from bot.locales.text import Text
from rules.campaign import Campaign
from rules.decision import CANCEL, CONFIRM
from rules.facts import Fact
from rules.journal import Entry, Outcome
from rules.play.aftermath import BattleEnded, GeneralTurn
from rules.play.casualties import Fell
from rules.play.corrections import Corrected
from rules.play.deployment import BattleStarted
from rules.play.experience import Advanced
from rules.play.fights import Attacked
from rules.play.formations import MoraleTested
from rules.play.muster import WarbandRaised
from rules.play.routing import Routed
from rules.rout import ROLL
from rules.warband import Warband

# Which heading titles the card when there are several. Any other counts as 1, and one of
# weight 0 is left out unless it is the title.
WEIGHT: dict[type[Fact], int] = {
    Fell: 0,
    WarbandRaised: 0,
    Routed: 2,
    BattleStarted: 3,
    GeneralTurn: 3,
    BattleEnded: 4,
}


def cards(t: Text, outcome: Outcome) -> list[Card]:
    campaign, entry = outcome.campaign, outcome.entry
    card = entry_card(t, campaign.id, entry)
    rows = [*card.rows, *_offers(t.plain, campaign, entry)]
    card = replace(card, rows=rows, pings=list(_challenged(campaign, entry)))
    return [card, *questions.cards(t, campaign.id, outcome.asks, present=entry.player)]


def entry_card(t: Text, campaign_id: int, entry: Entry, page: int = 0) -> Card:
    passages = [facts.passage(fact, t) for fact in entry.facts]
    lead, next_step = _lead(t, entry.facts, passages)
    others = zip(entry.facts, passages, strict=True)
    groups = [lead.lines, *(_aside(t, fact, each) for fact, each in others if each is not lead)]
    lines, rows = pages.leaf(t, groups, page, "entry", campaign_id, entry.number)
    closing = [next_step, *facts.footnotes(t, entry)]
    if entry.as_gm:
        closing.append(t("as-gm", player=entry.player))
    if closing := list(filter(None, closing)):
        lines += ["", *closing]
    return Card(lead.heading, lines, lead.tone, rows)


def end_button(t: Text, campaign_id: int, band: Warband, *, cancel: bool = False) -> Button:
    label, answer = ("button-cancel-battle", CANCEL) if cancel else ("button-end-battle", CONFIRM)
    return Button(t.plain(label), route("end", campaign_id, band.id, band.fighting.id, answer))


def _lead(t: Text, told: Sequence[Fact], passages: Sequence[Passage]) -> tuple[Passage, str]:
    """The outcome, which goes first, and the next step, which goes last."""
    if told and isinstance(told[0], Corrected):
        return Passage(heading=t("corrected-heading")), t("corrected-next")
    headed = [(type(fact), each) for fact, each in zip(told, passages, strict=True) if each.heading]
    lead = max(headed, key=lambda pair: WEIGHT.get(pair[0], 1))[1] if headed else Passage()
    # When one battle ends and another starts, what happens next is the new one.
    turns = [each for kind, each in headed if kind in (BattleStarted, BattleEnded)]
    return lead, (turns[-1] if turns else lead).next_step


def _aside(t: Text, fact: Fact, passage: Passage) -> Sequence[str]:
    """A passage under another's title."""
    if not passage.heading or WEIGHT.get(type(fact)) == 0:
        return passage.lines
    return passage.told(t) if isinstance(fact, Advanced) else ["", *passage.told(t)]


def _offers(t: Text, campaign: Campaign, entry: Entry) -> list[Row]:
    """The buttons that follow from an entry's facts, each once."""
    buttons = []
    for fact in entry.facts:
        band = campaign.get(fact.who.warband)
        match fact:
            case MoraleTested(ordeal=ordeal) if ordeal.earlier and ordeal.size:
                anew = route("anew", campaign.id, entry.number, CONFIRM)
                buttons.append(Button(t("button-new-event"), anew))
            case Attacked(attack=attack) if attack.save:
                save = route("save", campaign.id, entry.number, ROLL)
                buttons.append(Button(t("button-save"), save, primary=True))
            case Routed() if band and band.battle:
                buttons.append(end_button(t, campaign.id, band))
            case BattleStarted() if band and band.opponent:
                buttons.append(end_button(t, campaign.id, band, cancel=True))
    return [list(dict.fromkeys(buttons))] if buttons else []


def _challenged(campaign: Campaign, entry: Entry) -> Iterator[int]:
    """A battle starts without consent, so its other owners are told."""
    for fact in entry.facts:
        if isinstance(fact, BattleStarted) and campaign.warbands[fact.who.warband].opponent:
            owners = (campaign.warbands[who.warband].owner.id for who in fact.involved())
            yield from (owner for owner in owners if owner != entry.player.id)
