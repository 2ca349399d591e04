"""Draws the public reply to a change: what happened, then who has to choose."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.locales.text import Text
from bot.text import (
    aftermath,
    battles,
    board,
    facts,
    gear,
    journal,
    layout,
    maps,
    pairings,
    questions,
)
from bot.text.card import Button, Card, FactText, Picture, Row, page_of, paginate, route, shortened
from rules.acceptance import have_accepted
from rules.campaign import Campaign
from rules.decision import CANCEL, CONFIRM, Player
from rules.facts import Fact, Who
from rules.journal import CampaignPlaced, Entry, Outcome, SettingsChanged
from rules.play.aftermath import BattleEnded, GeneralTurn, TurnPassed
from rules.play.casualties import Attacked, Fell
from rules.play.deployment import BattleStarted, Meeting
from rules.play.experience import GainedExperience
from rules.play.league import ByeGiven, LeftOut, Paired, Readmitted, RoundClosed, SeasonEnded
from rules.play.market import Awarded
from rules.play.morale import DayBegan, MoraleTested, OthersUntested
from rules.play.moves import MapLaid, Moved
from rules.play.muster import MoraleDiffers
from rules.play.rule_changes import RulebookChanged
from rules.play.transfer import CampaignRestored
from rules.play.turns import TurnEnded
from rules.settings import Consent
from rules.skirmish.rout import ROLL
from rules.undo.endings import ResultRejudged

MOST_ROWS = 5

ON_THE_MAP = (MapLaid, Moved, TurnEnded)

# Nobody else can do these, so there is no need to say that a GM did.
GM_ONLY = (
    Awarded,
    ByeGiven,
    LeftOut,
    Paired,
    Readmitted,
    RoundClosed,
    SeasonEnded,
    SettingsChanged,
    CampaignPlaced,
    CampaignRestored,
    GeneralTurn,
    TurnPassed,
    RulebookChanged,
)


def cards(t: Text, outcome: Outcome) -> list[Card]:
    """Returns what happened with its follow-up buttons, and a card for each new question."""
    campaign, entry = outcome.campaign, outcome.entry
    if (posted := outcome.posted) and not outcome.retold:
        return _beyond(t, outcome, posted)
    *earlier, card = _told_together(t, outcome) or [entry_card(t, campaign.id, entry)]
    offered = (row for each in outcome.entries for row in _follow_ups(t, campaign, each))
    rows = [*card.rows, *_distinct(offered), *_undo(t.plain, outcome)]
    lines = [*card.lines, *gear.remarks(t, campaign.rulebook, gear.handed_out(entry))]
    lines += [t("reverses-a-roll")] * outcome.reverses
    if undo := entry.undo:
        gone = [each for each in outcome.retold if each.number in undo.entries]
        back = [each for each in outcome.retold if each.number not in undo.entries]
        # What holds again says all that there is to say of an undo that goes.
        if gone := [each for each in gone if not (each.undo and back)]:
            lines += ["", t("undone-no-longer"), *journal.retold(t, gone)]
        lines += journal.reinstated(t, back)
    else:
        lines += journal.retold(t, outcome.retold)
    card = replace(card, lines=lines, rows=rows, picture=_map(t, outcome))
    return [*earlier, *announced(t, outcome, card), *aftermath.cards(t, campaign, entry)]


def announced(t: Text, outcome: Outcome, card: Card) -> list[Card]:
    """Adds the new questions to a card, and pings each player whom they concern once."""
    asking = questions.cards(t, outcome.campaign.id, outcome.asks, outcome.gm, outcome.entry.player)
    asked = {player for each in asking for player in each.pings}
    pings = [player.id for player in outcome.told if player.id not in asked]
    # A choice in mid-battle stands alone. A new game or a request is the moment to offer a way out.
    is_meeting = any(isinstance(fact, Meeting) for fact in outcome.entry.facts)
    if pings or is_meeting or _petitioned(outcome):
        card = replace(card, rows=_with_withdrawal(t, outcome, card.rows))
    return [replace(card, pings=pings), *asking]


def entry_card(t: Text, campaign_id: int, entry: Entry, page: int = 0) -> Card:
    lead, groups = layout.arrange(t, entry)
    lines, rows = page_of(t, groups, page, "entry", campaign_id, entry.number)
    return Card(lead.heading, [*lines, *_closing(t, entry, lead)], lead.tone, rows)


def _beyond(t: Text, own: Outcome, posted: Outcome) -> list[Card]:
    """Tells only what its reader sees beyond the cards that are posted for everybody."""
    campaign, public = own.campaign, cards(t, posted)
    said = {line for card in public for line in card.lines if line}
    offered = [row for card in public for row in card.rows]
    rest = replace(own.entry, facts=_untold(own, posted), dice=own.dice)
    lead, groups = layout.arrange(t, rest)
    closing = [line for line in _closing(t, rest, replace(lead, next_step="")) if line not in said]
    *earlier, card = (
        Card("" if number else lead.heading or t("beyond-heading"), lines, lead.tone)
        for number, lines in enumerate(paginate([*groups, closing]))
    )
    rows = _distinct(row for each in own.entries for row in _follow_ups(t, campaign, each))
    card = replace(
        card,
        rows=[row for row in rows if row not in offered],
        picture=maps.if_different(_map(t, own), _map(t, posted)),
    )
    asking = questions.cards(t, campaign.id, own.asks, own.gm, own.entry.player)
    after = [each for each in aftermath.cards(t, campaign, own.entry) if each not in public]
    return [*earlier, card, *asking, *after]


def _untold(own: Outcome, posted: Outcome) -> tuple[Fact, ...]:
    told = defaultdict[Who, list[Fact]](list)  # A general turn has too many facts for one list.
    for fact in posted.facts:
        told[fact.who].append(fact)
    return tuple(fact for fact in own.facts if fact not in told[fact.who])


def _told_together(t: Text, outcome: Outcome) -> list[Card]:
    """Tells a turn, or several entries as one, with a card for each page."""
    if not (outcome.following or any(isinstance(fact, TurnEnded) for fact in outcome.facts)):
        return []
    whole = replace(outcome.entry, facts=outcome.facts, dice=outcome.dice)
    lead, groups = layout.arrange(t, whole)
    pages = paginate([*groups, _closing(t, whole, lead)])
    return [Card("" if n else lead.heading, lines, lead.tone) for n, lines in enumerate(pages)]


def _closing(t: Text, entry: Entry, lead: FactText) -> list[str]:
    closing = [lead.next_step, *facts.footnotes(t, entry)]
    if entry.as_gm and not any(isinstance(fact, GM_ONLY) for fact in entry.facts):
        closing.append(t("as-gm", player=entry.player))
    return ["", *filter(None, closing)] if any(closing) else []


def _follow_ups(t: Text, campaign: Campaign, entry: Entry) -> Iterator[Row]:
    yield from _offers(t.plain, campaign, entry)
    yield from battles.offers(t.plain, campaign, entry)
    yield from _results_to_name(t.plain, campaign, entry)
    yield from board.offers(t, campaign, entry)
    yield from pairings.offers(t.plain, campaign, entry)


def _distinct(rows: Iterable[Row]) -> list[Row]:
    """Drops the rows that several entries offer alike."""
    kept: list[Row] = []
    for row in rows:
        kept += [] if row in kept else [row]
    return kept


def _map(t: Text, outcome: Outcome) -> Picture | None:
    """Returns the battle's map, after a move or a turn."""
    for fact in outcome.facts:
        if isinstance(fact, ON_THE_MAP) and (band := outcome.campaign.get(fact.who.warband)):
            return maps.picture(t, outcome.campaign, band)
    return None


def _with_withdrawal(t: Text, outcome: Outcome, rows: Sequence[Row]) -> Sequence[Row]:
    """Adds a button by which the notified players can stop accepting the one who acted."""
    campaign, entry = outcome.campaign, outcome.entry
    if campaign.settings.consent is not Consent.ONCE or entry.as_gm or len(rows) >= MOST_ROWS:
        return rows
    notified = (*outcome.told, *_petitioned(outcome))
    if not any(have_accepted(campaign, each.id, entry.player.id) for each in notified):
        return rows
    label = t.plain("button-stop-accepting", player=shortened(entry.player.name))
    return [*rows, [Button(label, route("withdraw", campaign.id, entry.number, "withdraw"))]]


def _petitioned(outcome: Outcome) -> list[Player]:
    """Returns the players to whom the entry's author has put a request of his own."""
    author = outcome.entry.player.id
    asks = (ask for ask in outcome.asks if ask.decision.request and ask.decision.asker.id == author)
    return [ask.decider for ask in asks if ask.decider and ask.decider.id != author]


def _offers(t: Text, campaign: Campaign, entry: Entry) -> list[Row]:
    """Returns the buttons that follow from an entry's facts, each once."""
    buttons = []
    for fact in entry.facts:
        match fact:
            case MoraleTested(ordeal=ordeal) if ordeal.earlier and ordeal.size:
                anew = route("anew", campaign.id, entry.number, CONFIRM)
                buttons.append(Button(t("button-new-event"), anew))
            case OthersUntested():
                others = route("others", campaign.id, entry.number, ROLL)
                buttons.append(Button(t("button-test-others"), others, primary=True))
            case MoraleDiffers():
                adopt = route("adopt", campaign.id, entry.number, "adopt")
                buttons.append(Button(t("button-adopt-morale"), adopt))
            case GainedExperience() if _is_a_strangers_gift(campaign, entry, fact.who):
                refuse = route("nopoint", campaign.id, entry.number, fact.who.warband, CANCEL)
                buttons.append(Button(t("button-refuse-point", soldier=fact.who), refuse))
            case Attacked(attack=attack) if attack.save:
                save = route("save", campaign.id, entry.number, ROLL)
                buttons.append(Button(t("button-save"), save, primary=True))
    return [list(dict.fromkeys(buttons))] if buttons else []


def _undo(t: Text, outcome: Outcome) -> Iterator[Row]:
    """Offers an undo after a new day or a battle's end, which take one tap, and after an undo."""
    campaign, entry = outcome.campaign, outcome.entry
    moved_on = any(isinstance(fact, DayBegan | BattleEnded) for fact in entry.facts)
    reported = any(isinstance(fact, BattleStarted) for fact in entry.facts)
    if ((moved_on and not reported) or entry.undo) and entry.can_be_undone:
        has_brought_back = any(each.undo for each in outcome.retold)
        label = "button-redo" if entry.undo and not has_brought_back else "button-undo"
        yield [Button(t(label), route("takeback", campaign.id, entry.number, "undo"))]


def _results_to_name(t: Text, campaign: Campaign, entry: Entry) -> Iterator[Row]:
    for fact in entry.facts:
        if isinstance(fact, ResultRejudged) and (band := campaign.get(fact.who.warband)):
            game = campaign.game_ended_by(fact.game, band.id)
            yield from battles.result_controls(t, campaign, game) if game else ()


def _is_a_strangers_gift(campaign: Campaign, entry: Entry, attacker: Who) -> bool:
    """Checks whether the takedown was entered by a player who does not command the attacker."""
    band = campaign.get(attacker.warband)
    felled = any(type(fact) is Fell and fact.by == attacker for fact in entry.facts)
    return felled and band is not None and not band.obeys(entry.player)
