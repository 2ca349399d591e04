"""Laying a battle's map, and moving soldiers and troops on it."""

from collections.abc import Iterator

from rules.board import Distance, Grid, Terrain
from rules.bounds import Label
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import casualties, fights, turns
from rules.play.state import Play
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Injury

AWAY = ""
"""In place of a square: he only leaves contact."""
TERRAINS_A_PLAYER = 20


class NoMap(Refusal):
    pass


class NoSquareNamed(Refusal):
    who: Who


class AlreadyThere(Refusal):
    who: Who
    square: str


class HasMoved(Refusal):
    soldier: Who
    fought: bool


class MapTooSmall(Refusal):
    pass


class MapLaid(Fact):
    grid: Grid
    battle: int
    terrain: bool


class Moved(Fact):
    start: Label
    end: Label
    distance: Distance | None = None
    recalled: tuple[Injury | Skill, ...] = ()
    """What changes how far he may move, which the players judge."""


def lay_map(play: Play, warband_id: int, grid: Grid, picture: str = "") -> None:
    """Give a battle its grid, or a new one, and with a picture in base64 its terrain."""
    band = play[warband_id]
    for side in play.campaign.sides(band):
        battle = side.fighting
        # A refusal must not tell where the hidden stand. Outside the map, they count as not placed.
        seen = (battle.piece(each.id) for each in side.on_the_field if not side.hides(each.id))
        if any(piece.square and piece.square not in grid for piece in seen):
            raise MapTooSmall
        deploys = battle.by_post and not battle.grid and bool(turns.unplaced(side))
        play.put_battle(side.id, grid=grid, placing=battle.placing or deploys)
    if picture:
        play.save(Terrain(band.fighting.id, play.moment.player, picture))
        _drop_old_terrain(play)
    play.note(MapLaid(band.who(), grid, band.fighting.id, bool(picture)))


def objections(campaign: Campaign, who: Who) -> Iterator[Refusal]:
    """Yield each reason why only a GM may move this member now. Troops move at any time."""
    band = campaign.warbands[who.warband]
    if band.is_by_post and isinstance(band.member(who.member), Soldier):
        yield from turns.objections(campaign, band, placing=True)
        piece, turn = band.fighting.piece(who.member), turns.current(band)
        if piece.has_acted_in(turn):
            yield HasMoved(who, fought=piece.moved_in != turn)


def move(play: Play, who: Who, square: str) -> None:
    """Move a member to a square, or `AWAY`. By post, a soldier who leaves contact may fall."""
    band, start = play[who.warband], play.piece(who).square
    soldier = band.member(who.member)
    _check_square(band.fighting.grid, who, start, square)
    if isinstance(soldier, Soldier):
        casualties.check_standing(band, soldier)
    if not (isinstance(soldier, Soldier) and band.is_by_post):
        if square == AWAY:
            raise NoSquareNamed(who)
        _arrive(play, who, square, band.fighting.turn)
        return
    turn = turns.current(band)
    # A map that comes in mid-battle finds him where he is, also in contact.
    disengages = not band.fighting.placing and fights.leave_contact(play, who)
    # One who was not deployed may turn up anywhere, so the enemy gets a turn to answer that.
    if turn and (disengages or (square and not start)):
        play.put_piece(who, fought_in=turn)
    if any(each.id == who.member for each in play[band.id].standing):
        _arrive(play, who, square or start, turn)


def finish_deployment(play: Play, warband_id: int) -> None:
    """End a warband's deployment if all of its men are on the map."""
    if turns.is_asked(play[warband_id], turns.DEPLOY) and not turns.unplaced(play[warband_id]):
        turns.end(play, warband_id)


def _check_square(grid: Grid | None, who: Who, start: str, square: str) -> None:
    if square == AWAY:
        return
    if grid is None:
        raise NoMap
    grid.check(square)
    if square == start:
        raise AlreadyThere(who, square)


def _arrive(play: Play, who: Who, square: str, turn: int) -> None:
    band, piece = play[who.warband], play.piece(who)
    start = "" if band.fighting.placing else piece.square
    play.put_piece(who, square=square, came_from=start, moved_in=turn or piece.moved_in)
    grid, soldier = band.fighting.grid, band.member(who.member)
    distance = grid.distance(start, square) if grid and start != square else None
    recalled = _pace(soldier) if start and isinstance(soldier, Soldier) else ()
    play.note(Moved(who, start, square, distance, recalled))


def _pace(soldier: Soldier) -> tuple[Injury | Skill, ...]:
    swift = (Skill.SWIFT,) if Skill.SWIFT in soldier.skills else ()
    return (Injury.LEG,) * soldier.count(Injury.LEG) + swift


def _drop_old_terrain(play: Play) -> None:
    """Keep each player's latest pictures only, so that nobody can fill the campaign with them."""
    running = {band.fighting.id for band in play.campaign.having("battle")}
    his = [each for each in play.campaign.all(Terrain) if each.player.id == play.moment.player.id]
    for old in his[:-TERRAINS_A_PLAYER]:
        if old.id not in running:
            play.discard(old)
