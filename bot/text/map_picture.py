"""Draws a battle's map: the grid, its tokens, contacts and moves, and a legend below.

The picture is twice as wide as a phone's screen, so what a player must read is 20 pixels high.
"""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw

from bot.text import map_layout
from bot.text.canvas import Canvas, legible, shortened, text_width
from bot.text.map_layout import INNER, MARGIN, SMALL_TOKEN, WIDTH, Spot, Square, Window
from rules.board import COLUMNS, square_at

LONGEST_TERRAIN_SIDE = 1200


@dataclass(frozen=True, slots=True)
class MapToken:
    name: str
    side: int
    square: Square
    figure: int | None = None
    """A soldier's wounds left, or a troop's strength."""
    is_troop: bool = False
    has_acted: bool = False


@dataclass(frozen=True, slots=True)
class Arrow:
    side: int
    start: Square
    end: Square


@dataclass(frozen=True, slots=True)
class BattleMap:
    columns: int
    rows: int
    sides: Sequence[str]
    tokens: Sequence[MapToken] = ()
    contacts: Sequence[tuple[int, int]] = ()
    """Each is two indexes into `tokens`."""
    arrows: Sequence[Arrow] = ()
    scale: str = ""
    """The length of a square."""
    terrain: bytes | None = None
    """A picture, which is stretched over the whole grid."""
    whole: bool = False
    """All of a large grid is shown, not only the part in use, as is needed for deploying."""


def _polygon(corners: int, radius: float, turned: float = 0) -> list[complex]:
    return [-1j * cmath.rect(radius, math.tau * (n + turned) / corners) for n in range(corners)]


_FRAME, _PAPER, _INK, _WHITE, _FAINT = "#1e1f24", "#efe6cf", "#15161a", "#ffffff", "#b9bdc7"
_CONTACT = "#ffe14d"
# Okabe and Ito's colours, which the colour-blind can tell apart, each with the colour of its text.
_COLOURS = (
    ("#0072b2", _WHITE),
    ("#d55e00", _WHITE),
    ("#f0e442", _INK),
    ("#009e73", _WHITE),
    ("#cc79a7", _INK),
    ("#56b4e9", _INK),
    ("#e69f00", _INK),
    ("#777777", _WHITE),
)
_SHAPES = (
    _polygon(32, 1),
    _polygon(4, 1.26, turned=0.5),
    _polygon(4, 1.25),
    [-0.92 - 0.9j, 0.92 - 0.9j, 0.92 + 0.4j, 1.15j, -0.92 + 0.4j],
    _polygon(6, 1.1, turned=0.5),
    [corner * (1.2, 0.88)[n % 2] for n, corner in enumerate(_polygon(16, 1))],
    [-1.25j, 1.15 + 0.85j, -1.15 + 0.85j],
    [(x + y * 1j) * 1j**n for n in range(4) for x, y in ((-0.55, -1), (0.55, -1), (0.55, -0.55))],
)
_LINE = 32
_MOST_LISTED = 150
_MOST_FIGURES = 40
"""With more tokens, their figures are only in the legend."""


def draw(battle: BattleMap) -> bytes:
    """Returns the map as a PNG."""
    return _Painter(battle).paint()


class _Painter:
    def __init__(self, battle: BattleMap) -> None:
        squares = [token.square for token in battle.tokens]
        ends = [end for arrow in battle.arrows for end in (arrow.start, arrow.end)]
        self.battle = battle
        used = [] if battle.whole else [*squares, *ends]
        self.window = Window.around(used, battle.columns, battle.rows)
        self.spots = map_layout.place(squares, self.window)
        self.names = [legible(token.name) for token in battle.tokens]
        self.labels = map_layout.labels(self.names)
        self.legend = self._legend_columns()
        self.legend_top = self.window.box[3] + MARGIN + 2 * _LINE
        height = self.legend_top + _LINE * max(map(len, self.legend))
        self.figures: list[Spot] = []
        self.canvas = Canvas(self._background(height))

    def paint(self) -> bytes:
        self._coordinates()
        self._caption()
        for token, spot in zip(self.battle.tokens, self.spots, strict=True):
            self._own_square(token.square, spot)
        for arrow in self.battle.arrows:
            self._arrow(arrow)
        contacts = [(self.spots[one], self.spots[other]) for one, other in self.battle.contacts]
        for one, other in contacts:
            self.canvas.line((one.at, other.at), 9, _INK)
            self.canvas.line((one.at, other.at), 5, _CONTACT)
        for index, spot in enumerate(self.spots):
            self._token(index, spot)
        marks = [self._contact_mark(one, other) for one, other in contacts]
        if len(self.spots) <= _MOST_FIGURES:
            for token, spot in zip(self.battle.tokens, self.spots, strict=True):
                self._figure(token.figure, spot, marks)
        self._legend()
        return self.canvas.png()

    # The grid

    def _background(self, height: int) -> Image.Image:
        window, battle = self.window, self.battle
        left, top, right, bottom = window.box
        ground = Image.new("RGB", (right - left, bottom - top), _PAPER)
        if battle.terrain and (terrain := _stored_terrain(battle.terrain)):
            x, y = terrain.width / battle.columns, terrain.height / battle.rows
            columns, rows = window.columns, window.rows
            part = columns.start * x, rows.start * y, columns.stop * x, rows.stop * y
            terrain = terrain.resize(ground.size, Image.Resampling.BILINEAR, part)
            ground = Image.blend(terrain, ground, 0.25)  # Paler, so that the tokens stand out.
        pen = ImageDraw.Draw(ground, "RGBA")
        # Where squares are small, every fifth line is heavier to help with counting.
        is_fine = window.step < SMALL_TOKEN
        for n, column in enumerate(window.columns):
            shade = 0, 0, 0, 65 if is_fine and column % 5 else 120
            pen.line((n * window.step, 0, n * window.step, ground.height), shade)
        for n, row in enumerate(window.rows):
            shade = 0, 0, 0, 65 if is_fine and row % 5 else 120
            pen.line((0, n * window.step, ground.width, n * window.step), shade)
        picture = Image.new("RGB", (WIDTH, height), _FRAME)
        picture.paste(ground, (left, top))
        return picture

    def _coordinates(self) -> None:
        """Names each column and row on both edges, or where they are narrow, on every other one."""
        window, away = self.window, MARGIN / 2
        left, top, right, bottom = window.box
        size = 22 if window.step >= SMALL_TOKEN else 20
        widest = max(text_width(COLUMNS[each], size) for each in window.columns)
        for column in window.columns:
            x, edges = window.centre((column, 0)).real, (top - away, bottom + away)
            name = COLUMNS[column]
            for y in edges if window.step >= widest + 2 else [edges[column % 2]]:
                if len(name) == 1 or window.step >= 17:
                    self.canvas.text(complex(x, y), name, size, _WHITE)
                else:
                    self.canvas.text(complex(x - 4, y + 2), name[0], 14, _FAINT, "r")
                    self.canvas.text(complex(x - 4, y), name[1], size, _WHITE, "l")
        for row in window.rows:
            y, edges = window.centre((0, row)).imag, (left - away, right + away)
            for x in edges if window.step >= 20 else [edges[row % 2]]:
                self.canvas.text(complex(x, y), str(row + 1), size, _WHITE)

    def _caption(self) -> None:
        """Gives the scale, and if only a part of the map is shown, which part."""
        battle, window = self.battle, self.window
        start = complex(MARGIN, window.box[3] + MARGIN + 18)
        if battle.scale:
            self.canvas.line([start + 9 + corner for corner in _polygon(4, 12, 0.5) * 2], 2, _FAINT)
            scale = shortened(f"= {legible(battle.scale)}", 22, INNER / 2)
            self.canvas.text(start + 26, scale, 22, _FAINT, "l")
        if (len(window.columns), len(window.rows)) != (battle.columns, battle.rows):
            step = 32 / max(battle.columns, battle.rows)
            corner = start + INNER - complex(battle.columns, battle.rows / 2) * step
            for columns, rows, colour in (
                (range(battle.columns), range(battle.rows), "#5a5e69"),
                (window.columns, window.rows, _PAPER),
            ):
                first, last = complex(columns.start, rows.start), complex(columns.stop, rows.stop)
                self.canvas.rectangle(corner + first * step, corner + last * step, colour)
            whole = f"A1–{square_at(battle.columns - 1, battle.rows - 1)}"
            self.canvas.text(complex(corner.real - 10, start.imag), whole, 22, _FAINT, "r")

    # What stands on it

    def _own_square(self, square: Square, spot: Spot) -> None:
        """Marks the square of a token that has had to make room."""
        if (centre := self.window.centre(square)) != spot.at:
            half = (1 + 1j) * self.window.step / 2
            self.canvas.rectangle(centre - half, centre + half, _INK, width=2)
            self.canvas.line((centre, spot.at), 3, _INK)
            self.canvas.disc(centre, 4, _INK)

    def _arrow(self, arrow: Arrow) -> None:
        start, end = self.window.centre(arrow.start), self.window.centre(arrow.end)
        if start == end:
            return
        ahead = (end - start) / abs(end - start)
        tip = end - ahead * min(max(SMALL_TOKEN, self.window.step) * 0.5, abs(end - start) / 2)
        for rim, colour in ((2, _WHITE), (0, _colours(arrow.side)[0])):
            head = (2 * rim, -17 - rim + (9 + 1.5 * rim) * 1j, -17 - rim - (9 + 1.5 * rim) * 1j)
            self.canvas.disc(start, 6 + rim, colour)
            self.canvas.line((start, tip - 15 * ahead), 5 + 2 * rim, colour)
            self.canvas.polygon([tip + corner * ahead for corner in head], colour)

    def _token(self, index: int, spot: Spot) -> None:
        token, label = self.battle.tokens[index], self.labels[index]
        if token.is_troop:  # A stack of two.
            self._shape(token.side, Spot(spot.at + spot.size * (0.13 - 0.13j), spot.size))
        ink = self._shape(token.side, spot)
        if spot.size >= 20:
            size = round(spot.size * 0.6)
            size = min(size, round(size * spot.size * 0.8 / text_width(label, size)))
            self.canvas.text(spot.at, label, size, ink)
        if token.has_acted:
            at = spot.at - spot.size * (0.4 + 0.4j)
            radius = max(6, spot.size * 0.21)
            self.canvas.disc(at, radius, _INK)
            tick = (-0.55, -0.15 + 0.4j, 0.5 - 0.4j)
            self.canvas.line([at + point * radius for point in tick], radius / 3, _WHITE)

    def _shape(self, side: int, spot: Spot) -> str:
        """Draws a side's shape, and returns the colour for text on it.

        After eight sides the shapes come again, with a white centre and then a black one.
        """
        colour, ink = _colours(side)
        radius = spot.size / 2
        layers = [(radius + 1, _INK), (radius - 0.5, _WHITE), (radius - 2, colour)]
        if again := side // len(_SHAPES):
            centre, ink = (_WHITE, _INK) if again == 1 else (_INK, _WHITE)
            layers[1:] = [(radius, colour), (radius * 0.78, centre)]
        for size, fill in layers:
            corners = _SHAPES[side % len(_SHAPES)]
            self.canvas.polygon([spot.at + corner * size for corner in corners], fill)
        return ink

    def _figure(self, figure: int | None, spot: Spot, marks: Sequence[complex]) -> None:
        """Writes a figure at the first place around a token where it covers nothing.

        In a crowd, where it could be taken for a neighbour's, it is left to the legend.
        """
        if figure is None:
            return
        size = max(18, round(spot.size * 0.36))
        spare = max(0, text_width(str(figure), size) - size * 0.6) / 2
        width = size + 2 * spare

        def is_free(at: complex) -> bool:
            tokens = (each for each in self.spots if each is not spot)
            return all(abs(at - each.at) > each.size * 0.8 for each in tokens) and all(
                abs(at.real - each.at.real) > (width + each.size) / 2
                or abs(at.imag - each.at.imag) > size
                for each in self.figures
            )

        def room(at: complex) -> float:
            enough = spot.size * (0.4 if self.window.covers(at) else 0.3)
            return min([enough, *(abs(at - mark) for mark in marks)])

        corners = () if spare else (0.47 + 0.47j, -0.47 + 0.47j, 0.47 - 0.47j)
        places = (spot.at + each * spot.size for each in (*corners, 0.65j, -0.65j))
        if (at := max(filter(is_free, places), key=room, default=None)) is None:
            return
        self.figures.append(Spot(at, width))
        for radius, colour in ((size * 0.5 + 1, _INK), (size * 0.5 - 0.5, _WHITE)):
            self.canvas.line((at - spare, at + spare), 2 * radius, colour)
            self.canvas.disc(at - spare, radius, colour)
            self.canvas.disc(at + spare, radius, colour)
        self.canvas.text(at, str(figure), size, _INK)

    def _contact_mark(self, one: Spot, other: Spot) -> complex:
        """Marks a contact, whose line the two tokens may cover, and returns the mark's place."""
        at = one.at + (other.at - one.at) * one.size / (one.size + other.size)
        radius = min(one.size, other.size) * 0.26
        for size, colour in ((radius + 2.5, _INK), (radius, _CONTACT)):
            points = enumerate(_polygon(12, size))
            self.canvas.polygon([at + point * (1, 0.55)[n % 2] for n, point in points], colour)
        return at

    # The legend

    def _legend_columns(self) -> list[list[tuple[int, int | None]]]:
        """Returns the legend's lines: each a side, with a token's index or None for its heading."""
        tokens, sides = self.battle.tokens, range(len(self.battle.sides))
        blocks: list[list[tuple[int, int | None]]] = []
        for side in sides:
            own = [(side, index) for index, token in enumerate(tokens) if token.side == side]
            most = _MOST_LISTED // len(sides) if len(tokens) > _MOST_LISTED else None
            blocks.append([(side, None), *own[:most]])
        lines = [line for block in blocks for line in block]
        if len(blocks) == 2 and len(lines) <= 30:
            return blocks
        count = 2 if len(lines) <= 12 else 3
        height = -(-len(lines) // count)
        return [lines[n * height : (n + 1) * height] for n in range(count)]

    def _legend(self) -> None:
        gap = 22
        width = (WIDTH - gap) / len(self.legend)
        for x, column in enumerate(self.legend):
            for y, (side, index) in enumerate(column):
                start = complex(gap + x * width, self.legend_top + (y - 0.4) * _LINE)
                if index is None:
                    self._heading(side, start, width - gap)
                else:
                    self._entry(index, start, width - gap)

    def _heading(self, side: int, start: complex, width: float) -> None:
        listed = sum(of == side for column in self.legend for of, _ in column) - 1
        unlisted = sum(token.side == side for token in self.battle.tokens) - listed
        name = legible(self.battle.sides[side]) + (f" (+{unlisted})" if unlisted else "")
        self._shape(side, Spot(start + 14, 20))
        self.canvas.text(start + 38, shortened(name, 24, width - 38), 24, _WHITE, "l")
        self.canvas.line((start + 14j, start + 14j + width), 2, _colours(side)[0])

    def _entry(self, index: int, start: complex, width: float) -> None:
        token = self.battle.tokens[index]
        self._token(index, Spot(start + 14 + 1j, 28))
        square = square_at(*token.square)
        figure = "" if token.figure is None else f" · {token.figure}"
        room = width - 44 - text_width(figure + square, 22)
        name = shortened(self.names[index], 22, room)
        self.canvas.text(start + 38, name + figure, 22, _WHITE, "l")
        self.canvas.text(start + width, square, 22, _FAINT, "r")


def _colours(side: int) -> tuple[str, str]:
    """Returns a side's colour and that of text on it. A shape that comes again has another."""
    return _COLOURS[(side + 3 * (side // len(_SHAPES))) % len(_COLOURS)]


def _stored_terrain(data: bytes) -> Image.Image | None:
    """Decodes a terrain picture. One from an edited backup may be anything, and is left out."""
    try:
        terrain = Image.open(BytesIO(data), formats=["JPEG"])
        return terrain.convert("RGB") if max(terrain.size) <= LONGEST_TERRAIN_SIDE else None
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
