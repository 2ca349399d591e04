import io
import itertools
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.text.canvas import Canvas, legible, shortened, text_width
from bot.text.map_layout import Window, labels, place
from bot.text.map_picture import Arrow, BattleMap, MapToken, draw
from rules import limits
from rules.board import square_at

BRUNO, ROCCO = MapToken("Bruno", 0, (2, 3), 2), MapToken("Rocco", 1, (3, 3), 1)
DUEL = BattleMap(16, 12, ["Wolves", "Ravens"], [BRUNO, ROCCO])


def drawn(battle):
    return Image.open(io.BytesIO(draw(battle)), formats=["PNG"]).convert("RGB")


def jpeg(picture):
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def around(square, window):
    centre, half = window.centre(square), window.step / 2
    return centre.real - half, centre.imag - half, centre.real + half, centre.imag + half


def differ(one, other):
    """Checks for a difference that is more than a shift in the palette."""
    return ImageChops.difference(one, other).convert("L").getextrema()[1] > 60


@pytest.mark.parametrize(
    ("change", "square"),
    [
        ({"tokens": [replace(BRUNO, name="Tano"), ROCCO]}, (2, 3)),
        ({"tokens": [replace(BRUNO, figure=1), ROCCO]}, (2, 3)),
        ({"tokens": [replace(BRUNO, has_acted=True), ROCCO]}, (2, 3)),
        ({"tokens": [replace(BRUNO, is_troop=True), ROCCO]}, (2, 3)),
        ({"contacts": [(0, 1)]}, (3, 3)),
        ({"arrows": [Arrow(0, (2, 9), (2, 3)), Arrow(1, (3, 3), (3, 3))]}, (2, 6)),
    ],
)
def test_each_thing_shows_on_its_own_square(change, square):
    window = Window(range(16), range(12))
    before, after = drawn(DUEL), drawn(replace(DUEL, **change))
    here, far = around(square, window), around((12, 9), window)
    assert differ(before.crop(here), after.crop(here))
    assert not differ(before.crop(far), after.crop(far))


def test_every_side_can_be_told_apart_in_grey():
    looks = []
    for side in range(limits.SIDES):
        battle = BattleMap(1, 1, ["?"] * limits.SIDES, [MapToken("I", side, (0, 0))])
        looks.append(drawn(battle).crop(Window(range(1), range(1)).box).convert("L"))
    assert all(differ(one, other) for one, other in itertools.combinations(looks, 2))


def test_a_large_grid_shows_the_part_in_use_over_its_part_of_the_terrain():
    assert Window.around([(50, 2), (45, 5)], 52, 52) == Window(range(36, 52), range(16))
    assert Window.around([(0, 0), (51, 51)], 52, 52) == Window(range(52), range(52))
    assert Window.around([(3, 3)], 16, 12) == Window(range(16), range(12))
    assert [square_at(*each) for each in ((0, 0), (26, 9), (51, 51))] == ["A1", "AA10", "AZ52"]

    terrain = Image.new("RGB", (104, 104), "red")
    terrain.paste("blue", (52, 0, 104, 52))
    battle = BattleMap(52, 52, ["Wolves"], [MapToken("Bruno", 0, (45, 5))], terrain=jpeg(terrain))
    for shown, is_blue in ((battle, True), (replace(battle, whole=True), False)):
        red, _, blue = drawn(shown).getpixel((70, 680))
        assert (blue > red) == is_blue


@pytest.mark.parametrize(("size", "used"), [(16, 1), (16, 12), (52, 8), (52, 52)])
def test_a_hundred_tokens_never_cover_each_other(size, used):
    dice = Random(1)
    squares = [(dice.randrange(used), dice.randrange(used)) for _ in range(100)]
    spots = place(squares, Window(range(size), range(size)))
    assert min(abs(one.at - other.at) for one, other in itertools.combinations(spots, 2)) >= 31


def test_a_rank_of_neighbours_stays_on_its_squares():
    window, rank = Window(range(24), range(18)), [(column, 3) for column in range(24)]
    assert [spot.at for spot in place(rank, window)] == [window.centre(each) for each in rank]


def test_labels_are_short_and_no_two_alike():
    names = ["Bruno", "Brando", "bruno", "Alte Garde", "Ork 12", "Jürgen", "X", "!!"]
    assert labels(names) == ["Br", "Ba", "Bu", "AG", "O12", "Jü", "X", "#"]
    assert len(set(labels(["Al"] * 200))) == 200


def test_a_name_keeps_its_accents_and_is_spelt_out_where_the_font_ends():
    assert legible("Nicolo\u0300 Jürgen\nИван") == "Nicolò Jürgen Иван"
    assert legible("武田 🐺") == "WuTian :wolf:"
    short = shortened("Skeleton of the old guard 12", 22, 120)
    assert (short[:4], short[-2:], text_width(short, 22) <= 120) == ("Skel", "12", True)


def test_the_busiest_map_stays_under_500_kb():
    dice = Random(1)
    noise = Image.frombytes("RGB", (700, 700), dice.randbytes(700 * 700 * 3))
    tokens = [
        MapToken("W" * 60, n % 24, (dice.randrange(52), dice.randrange(52)), 100_000, is_troop=True)
        for n in range(200)
    ]
    assert len(draw(BattleMap(52, 52, ["W" * 60] * 24, tokens, terrain=jpeg(noise)))) < 500_000


def test_a_figure_is_left_to_the_legend_where_it_would_lie_on_a_neighbour():
    window = Window(range(16), range(12))
    crowd = [replace(BRUNO, square=(8, 6)) for _ in range(19)]
    middle, *_, outermost = range(len(crowd))
    for index, is_drawn in ((middle, False), (outermost, True)):
        other = [*crowd[:index], replace(crowd[index], figure=7), *crowd[index + 1 :]]
        before, after = (drawn(replace(DUEL, tokens=each)) for each in (crowd, other))
        assert differ(before.crop(window.box), after.crop(window.box)) == is_drawn
        assert differ(before, after)


@pytest.mark.parametrize("data", [b"junk", jpeg(Image.new("RGB", (1201, 9), "red"))], ids=len)
def test_a_terrain_that_the_bot_did_not_store_is_left_out(data):
    assert draw(replace(DUEL, terrain=data)) == draw(DUEL)


def test_no_figure_covers_another(monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, at, text, *style: written.append((text, at)))
    behind, second = MapToken("Tano", 0, (1, 3), 0), MapToken("Pino", 1, (3, 4), 0)
    tokens = [replace(BRUNO, figure=0), replace(ROCCO, figure=0), behind, second]
    draw(replace(DUEL, tokens=tokens, contacts=[(0, 1), (0, 3)]))
    figures = [at for text, at in written if text == "0"]
    assert len(figures) == len(tokens)
    assert min(abs(one - other) for one, other in itertools.combinations(figures, 2)) > 18
