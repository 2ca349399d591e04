"""Holdings: things that one warband has at most, and the games that are played for them."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules import things, typed
from rules.book import Rulebook
from rules.bounds import Label
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play.state import Play
from rules.record import GameRecord
from rules.warband import Warband


class HolderNotInGame(Refusal):
    holding: str


class HoldsAlready(Refusal):
    warband: str
    holding: str


class NotAWare(Refusal):
    """A holding is neither bought, sold, found nor carried."""

    holding: str


class Staked(Fact):
    holding: Label


class HoldingTaken(Fact):
    holding: Label
    former: Who | None


class HoldingLost(Fact):
    """Nobody has it now."""

    holding: Label


class HoldingOccupied(Fact):
    """A row gave the warband a holding that has a holder, and so nothing."""

    holding: Label


def of(book: Rulebook, band: Warband) -> list[str]:
    """Return a warband's holdings. One that the rulebook has dropped is kept unseen."""
    return list(filter(None, map(book.holding, band.holdings)))


def holders(campaign: Campaign, holding: str) -> list[Warband]:
    """Return who has a holding: several only during a change that will be refused."""
    key = typed.key(holding)
    return [band for band in campaign.having("holdings") if key in map(typed.key, band.holdings)]


def holder(campaign: Campaign, holding: str) -> Warband | None:
    return next(iter(holders(campaign, holding)), None)


def split(book: Rulebook, names: Collection[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Split some things into the holdings, each once, and the rest."""
    held = dict.fromkeys(filter(None, map(book.holding, names)))
    return tuple(held), tuple(name for name in names if not book.holding(name))


def check_none(book: Rulebook, names: Iterable[str]) -> None:
    for holding in filter(None, map(book.holding, names)):
        raise NotAWare(holding)


def check_stake(campaign: Campaign, holding: str, sides: Collection[int]) -> None:
    if holding and (band := holder(campaign, holding)) and band.id not in sides:
        raise HolderNotInGame(holding)


def stake(play: Play, warband_id: int, holding: str) -> None:
    """Make the warband's battle one for this holding."""
    sides = play[warband_id].fighting.sides
    check_stake(play.campaign, holding, sides)
    for side in sides:
        play.put_battle(side, stake=holding)
    play.note(Staked(play[warband_id].who(), holding))


def with_stake(campaign: Campaign, game: GameRecord, holding: str) -> GameRecord:
    """Return the game as one for this holding, unless its holder has had no part in it."""
    band = holder(campaign, holding) if holding else None
    if band and band.id not in game.results:
        return game
    return replace(game, stake=holding, defender=band.id if band else 0)


def follow_result(play: Play, game: GameRecord, earlier: GameRecord | None = None) -> None:
    """Move a game's stake to where its result puts it, unless it has moved on since `earlier`."""
    if game.stake:
        band = holder(play.campaign, game.stake)
        if (band.id if band else 0) == (_due_to(earlier) if earlier else game.defender):
            move(play, game.stake, play.campaign.get(_due_to(game)))


def move(play: Play, holding: str, to: Warband | None) -> None:
    """Take a holding from whoever has it, and give it to this warband or to nobody."""
    former = holder(play.campaign, holding)
    if (former and former.id) == (to and to.id):
        return
    if former:
        play.put(replace(former, holdings=things.without(former.holdings, [holding])[0]))
    if to:
        play.put(replace(play[to.id], holdings=(*to.holdings, holding)))
        play.note(HoldingTaken(to.who(), holding, former.who() if former else None))
    elif former:
        play.note(HoldingLost(former.who(), holding))


def claim(play: Play, warband_id: int, holding: str) -> None:
    """Give a warband a holding if it is free."""
    if holder(play.campaign, holding):
        play.note(HoldingOccupied(play[warband_id].who(), holding))
    else:
        move(play, holding, play[warband_id])


def _due_to(game: GameRecord) -> int:
    return game.winners[0].warband if game.winners else game.defender
