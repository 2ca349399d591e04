"""Turns a battle's state into its map's picture, with a description in words."""

from base64 import b64decode
from collections.abc import Iterator
from dataclasses import replace

from bot.locales.text import Text
from bot.text import fights, map_picture
from bot.text.card import Picture
from bot.text.map_picture import Arrow, BattleMap, MapToken
from rules.board import Grid, Terrain, coordinates, square_at
from rules.campaign import Campaign
from rules.facts import Who
from rules.play import turns
from rules.play.fights import contacts, wounds_left
from rules.skirmish.soldier import Soldier
from rules.warband import Warband


def picture(t: Text, campaign: Campaign, band: Warband) -> Picture | None:
    """Returns the map of the warband's battle, if it has one, as far as `campaign` shows it."""
    if not (band.battle and (grid := band.battle.grid)):
        return None
    bands = campaign.sides(band)
    tokens = {
        who: token
        for side, each in enumerate(bands)
        for who, token in _tokens(campaign, each, side, grid)
    }
    places = {who: place for place, who in enumerate(tokens)}
    pairs = (
        (places[who], places.get(enemy)) for who in tokens for enemy in contacts(campaign, who)
    )
    shown = replace(
        empty(t, grid, [each.name for each in bands]),
        tokens=list(tokens.values()),
        contacts=[(one, other) for one, other in pairs if other is not None and one < other],
        arrows=[arrow for side, each in enumerate(bands) for arrow in _arrows(each, side, grid)],
        whole=any(turns.unplaced(each) for each in bands),
    )
    return picture_of(t, shown, campaign.find(Terrain, band.battle.id))


def if_different(own: Picture | None, public: Picture | None) -> Picture | None:
    """Returns a reader's own map, unless it shows no more than everybody's."""
    return None if own and public and own.alt == public.alt else own


def empty(t: Text, grid: Grid, sides: list[str]) -> BattleMap:
    return BattleMap(
        grid.columns, grid.rows, sides, scale=fights.distance(t.plain, grid.scale) or ""
    )


def picture_of(t: Text, shown: BattleMap, terrain: Terrain | None) -> Picture:
    def draw() -> bytes:
        ground = b64decode(terrain.picture) if terrain else None
        return map_picture.draw(replace(shown, terrain=ground))

    return Picture("map.png", _described(t.plain, shown), draw)


def _tokens(
    campaign: Campaign, band: Warband, side: int, grid: Grid
) -> Iterator[tuple[Who, MapToken]]:
    turn = turns.current(band)
    for member in band.on_the_field:
        piece = band.fighting.piece(member.id)
        if piece.square and piece.square in grid:
            if isinstance(member, Soldier):
                figure, is_troop = wounds_left(band, member, campaign.rulebook), False
            else:
                figure, is_troop = member.size, True
            has_acted = piece.has_acted_in(turn)
            square = coordinates(piece.square)
            yield band.who(member), MapToken(member.name, side, square, figure, is_troop, has_acted)


def _arrows(band: Warband, side: int, grid: Grid) -> Iterator[Arrow]:
    """Yields the moves of the turn that the warband is playing, or else of its last."""
    since = turns.current(band) or band.fighting.turns
    for piece in (band.fighting.piece(member.id) for member in band.on_the_field):
        ends = piece.came_from, piece.square
        if piece.moved_in >= since and all(each and each in grid for each in ends):
            start, end = map(coordinates, ends)
            yield from [Arrow(side, start, end)] * (start != end)


def _described(t: Text, shown: BattleMap) -> str:
    sides = (
        f"{name}: {', '.join(tokens)}."
        for side, name in enumerate(shown.sides)
        if (tokens := [f"{k.name} {square_at(*k.square)}" for k in shown.tokens if k.side == side])
    )
    return " ".join([t("map-alt", columns=shown.columns, rows=shown.rows), *sides])
