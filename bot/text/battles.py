"""Words a battle's sides and its result, and builds the buttons that follow from them."""

from collections.abc import Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text.card import Button, Menu, Row, route, shortened
from rules.campaign import Campaign
from rules.decision import CANCEL, CONFIRM
from rules.facts import Who
from rules.journal import Entry
from rules.play import deployment, results
from rules.play.aftermath import BattleEnded
from rules.play.deployment import BattleStarted
from rules.play.results import DRAW, AdvanceKept, ResultAmended, ResultNamed, Score
from rules.play.routing import Routed
from rules.record import GameRecord
from rules.teams import Lineup
from rules.warband import Warband

BUTTONS_IN_A_ROW = 5
LONGEST_LINEUP = 150
"""A lineup has to fit into a card's title."""


def team(t: Text, allies: Sequence[Who]) -> Markup:
    return t.join(list(allies), " + ")


def lineup(t: Text, teams: Lineup) -> Markup | None:
    if not teams:
        return None
    text = Markup(f" {t('against')} ".join(team(t, each) for each in teams))
    if len(text) <= LONGEST_LINEUP:
        return text
    return t("lineup-long", first=teams[0][0], others=sum(map(len, teams)) - 1)


def score(t: Text, result: Score) -> Markup | None:
    """Words a game's result, or returns None if it has none."""
    lines = []
    if result.winners:
        lines.append(t("score-won", winners=team(t, result.winners)))
    elif result.drawn:
        lines.append(t("score-drawn"))
    if result.forfeits:
        lines.append(t("score-forfeit", warbands=result.forfeits))
    return Markup("\n".join(lines)) or None


def end_button(t: Text, campaign_id: int, band: Warband, *, cancel: bool = False) -> Button:
    label, answer = ("button-cancel-battle", CANCEL) if cancel else ("button-end-battle", CONFIRM)
    return Button(t.plain(label), route("end", campaign_id, band.id, band.fighting.id, answer))


def offers(t: Text, campaign: Campaign, entry: Entry) -> Iterator[Row]:
    """Yields the controls for an entry: to end the battle, name its result or dispute it."""
    reported = any(isinstance(fact, BattleStarted) for fact in entry.facts)
    if kept := [fact.who for fact in entry.facts if isinstance(fact, AdvanceKept)]:
        yield [_undo_advance(t, campaign.id, who) for who in kept[:BUTTONS_IN_A_ROW]]
    for fact in entry.facts:
        if (band := campaign.get(fact.who.warband)) is None:
            continue
        match fact:
            case Routed() if band.battle and deployment.is_decided(campaign, band.battle):
                yield [end_button(t, campaign.id, band)]
                return
            case BattleStarted() if band.opponent:
                yield [*_by_post(t, campaign, band), end_button(t, campaign.id, band, cancel=True)]
            case BattleEnded(cancelled=False):
                game = campaign.game_ended_by(entry.number, band.id)
                if game and not game.has_result:
                    yield from _result_choice(t, campaign, game)
                elif game and (reported or not game.by_rout):
                    yield from _dispute(t, campaign, game)
            case ResultNamed(game=int(ended)) if not isinstance(fact, ResultAmended):
                if game := campaign.game_ended_by(ended, band.id):
                    yield from _dispute(t, campaign, game)


def result_controls(t: Text, campaign: Campaign, game: GameRecord) -> list[Row]:
    """Returns the controls to dispute a game's result, or to name one if it has none."""
    return list((_dispute if game.has_result else _result_choice)(t, campaign, game))


def _by_post(t: Text, campaign: Campaign, band: Warband) -> Iterator[Button]:
    if not (band.is_by_post or any(each.has_suffered for each in campaign.sides(band))):
        target = route("post", campaign.id, band.id, band.fighting.id, "post")
        yield Button(t("button-by-post"), target)


def _undo_advance(t: Text, campaign_id: int, who: Who) -> Button:
    target = route("unearned", campaign_id, who.warband, who.member, "undo")
    return Button(t("button-undo-advance", soldier=who), target)


def _result_choice(t: Text, campaign: Campaign, game: GameRecord) -> Iterator[Row]:
    """Offers the possible winners."""
    if not results.can_be_named(campaign.rulebook, game):
        return
    labels: dict[str, str] = {
        str(each[0].warband): t("button-won", winners=shortened(team(t, each), 60))
        for each in results.contenders(game)
    }
    labels[DRAW] = t("button-draw")
    base = route("result", campaign.id, game.warbands[0].warband, game.entry, "")
    if len(labels) > BUTTONS_IN_A_ROW:
        yield Menu(t("menu-winner"), base, labels)
    else:
        yield [Button(label, base + answer) for answer, label in labels.items()]


def _dispute(t: Text, campaign: Campaign, game: GameRecord) -> Iterator[Row]:
    if len(game.teams) > 1:
        target = route("dispute", campaign.id, game.participants[0].id, game.entry, "dispute")
        yield [Button(t("button-dispute"), target)]
