"""What the tests of battles by post share."""

from rules.board import coordinates, square_at
from rules.play import fights, turns
from rules.skirmish import fight
from rules.skirmish.weapons import Weapon
from tests.flows.stored import stored, warbands

WOLVES_PLACED = "Tancredi D4\nBruno D3\nNicolò B5\nTano D5\nUgo D6\nVico B2"
RAVENS_PLACED = "Ottavia F4\nRocco E4\nPino E5\nD'Arco K2\nGigi E3\nMeo E6"


async def start(table, dice, *, first="Wolves"):
    """The Wolves against the Ravens, by post. Ugo takes the field, and the tactician is no help."""
    dice.load(3, 1, *((6, 1) if first == "Wolves" else (1, 6)))
    return await table.run("/battle start warband:Wolves against:Ravens by_post:true", by="Anna")


async def play(table, by, lines, story="", **where):
    form = await table.run("/turn", by=by, **where)
    assert form.form, form.text
    return await table.submit(form, {"text": lines, "second": story})


async def deploy(table):
    await table.run("/battle map size:12x8 scale:5", by="Anna")
    await play(table, "Anna", WOLVES_PLACED)
    return await play(table, "Ben", RAVENS_PLACED)


async def piece(table, name):
    """How the soldier or troop of that name stands in his battle."""
    bands = (await stored(table)).warbands.values()
    [found] = (b.fighting.piece(m.id) for b in bands for m in b.members if m.name == name)
    return found


async def standing(table, warband):
    return [each.name for each in (await warbands(table))[warband].standing]


async def awaited(table):
    """Each warband that has a turn open, with the key of its question."""
    bands = (await stored(table)).warbands.values()
    return {b.name: turn.question.key for b in bands if (turn := turns.open_turn(b))}


def plan(campaign, band, pace=3):
    """A turn's lines: fight who is in contact, else shoot, else advance on the nearest enemy."""
    enemies = [
        (side.who(each), coordinates(side.fighting.piece(each.id).square))
        for side in map(campaign.get, band.fighting.enemies_of(band.id))
        for each in side.standing
        if not side.fighting.routed
    ]
    for soldier in band.standing:
        piece = band.fighting.piece(soldier.id)
        here = coordinates(piece.square)
        target, there = min(enemies, key=lambda each: _steps(here, each[1]))
        missile = fight.weapon_for(soldier, shot=True)
        if touching := fights.contacts(campaign, band.who(soldier)):
            yield f"{soldier.name} attacks {touching[0].name}"
        elif missile and (missile is not Weapon.ARQUEBUS or not piece.fired_in):
            yield f"{soldier.name} shoots {target.name}"
        else:
            start = here
            while _steps(here, there) > 1 and _steps(here, start) < pace:
                here = tuple(a + (b > a) - (b < a) for a, b in zip(here, there, strict=True))
            move = f" {square_at(*here)}" * (here != start)
            yield soldier.name + move + f" attacks {target.name}" * (_steps(here, there) <= 1)


def _steps(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True))
