"""Dice as people type them for other bots."""

import pytest

from rules.errors import OutOfRange, Refusal
from rules.notation import faults, roll, roll_parts
from rules.settings import Edition
from rules.troops.talent import CannotBeTried, Check, Verdict


def thrown(text, *faces):
    """The only result, and the sides of the dice that it took."""
    left, sides = list(faces), []
    [result] = roll(text, lambda each: sides.append(each) or left.pop(0)).results
    assert not left
    return result, sides


@pytest.mark.parametrize(
    ("text", "expression", "label"),
    [
        ("2d6 ! fire", "2d6", "fire"),
        ("2d6+3 !fire", "2d6+3", "fire"),
        ("2d6! fire", "2d6!", "fire"),
        ("4d6 ! kh3", "4d6!kh3", ""),
        ("4d6 drop lowest", "4d6dl1", ""),
        ("4w6 niedrigsten streichen", "4d6dl1", ""),
        ("4d6 scarta il più basso", "4d6dl1", ""),
        ("2d20 keep the highest", "2d20kh1", ""),
        ("1d20+5 with advantage", "2d20kh1+5", ""),
        ("1w20 mit Vorteil", "2d20kh1", ""),
        ("d20 con svantaggio", "2d20kl1", ""),
        ("1d20 adv", "2d20kh1", ""),
        ("1d20+1d4 attack adv", "2d20kh1+1d4", "attack"),
        ("1d20 attack without advantage", "1d20", "attack without advantage"),
        ("1d20 # with advantage", "1d20", "with advantage"),
        ("3d6 ie", "3d6!", ""),
        ("3d6 exploding barrel", "3d6", "exploding barrel"),
        ("1d20 reroll", "1d20", "reroll"),
        ("1d20+3 Wahrnehmung", "1d20+3", "Wahrnehmung"),
        ("10d6 4+ hits", "10d6>=4", "hits"),
        ("10d6 t4", "10d6>=4", ""),
        ("3d6! 4+", "3d6!t4", ""),
        ("4d6d1", "4d6dl1", ""),
        ("2d6+3 [fire]", "2d6+3", "fire"),
        ("1d8[cut] + 2d6[fire]", "1d8+2d6", "cut, fire"),
        ("1d20 at [the orc] + friends", "1d20", "at [the orc] + friends"),
        ("/roll 2d6", "2d6", ""),
        ("/roll dice:2d6", "2d6", ""),
        ("12,12,14 @ 4", "12/12/14 FW 4", ""),
        ("1d20+5; 1d8+3;", "1d20+5; 1d8+3", ""),
        ("1d20 sneak; then stab", "1d20", "sneak; then stab"),
        ("1d20 # ; so", "1d20", "; so"),
    ],
)
def test_a_roll_means_what_its_player_meant(text, expression, label):
    assert roll(text, lambda _: 2)[:2] == (expression, label)


@pytest.mark.parametrize(
    ("text", "faces", "value", "working"),
    [
        ("d66", [3, 5], 35, "[35]"),
        ("W666", [6, 1, 2], 612, "[612]"),
        ("2d66kh1", [1, 6, 2, 1], 21, "[~~16~~, 21]"),
        ("d66!", [6, 6, 1, 1], 77, "[66!, 11]"),
        ("1W+4", [5], 9, "[5] + 4"),
        ("3d6s", [5, 1, 3], 9, "[1, 3, 5]"),
        ("3d6dl1sd", [3, 1, 5], 8, "[5, 3, ~~1~~]"),
        ("3d6 4+", [4, 3, 6], 2, "[**4**, 3, **6**]"),
    ],
)
def test_these_are_thrown_with_six_sided_dice(text, faces, value, working):
    total, sides = thrown(text, *faces)
    assert (total.value, total.working(99), set(sides)) == (value, working, {6})


def test_fw_is_dsa_5_where_minus_is_harder():
    check, _ = thrown("11/9/9 FW 4 -1", 9, 9, 9)
    assert check == Check((11, 9, 9), 4, 1, (9, 9, 9), Verdict.SUCCESS, 2, Edition.DSA5)


def test_each_part_keeps_its_label_and_repeats():
    parts = roll_parts("1d20+5 hit; 2x 1d8 # wound 2", lambda _: 2)
    assert [(p.rolled.label, len(p.rolled.results)) for p in parts] == [("hit", 1), ("wound 2", 2)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("3d6 reroll ones", faults.AmbiguousReroll),
        ("3w6 Einsen neu würfeln", faults.AmbiguousReroll),
        ("5d6 drop two lowest", faults.LabelAsksForARule),
        ("4d6 stats, drop lowest", faults.LabelAsksForARule),
        ("2d6+2d8 drop lowest", faults.LabelAsksForARule),
        ("2d6 with advantage", faults.LabelAsksForARule),
        ("1d20 adv dis", faults.LabelAsksForARule),
        ("1w20 Vorteil Glück", faults.LabelAsksForARule),
        ("14/12/13 TaW 8 mit Vorteil", faults.LabelAsksForARule),
        ("2d6 plus three", faults.AmbiguousLabel),
        ("4d6 [str]dl", faults.UnreadableRoll),
        ("10d6 4+1", faults.UnreadableRoll),
        ("1d20; d", faults.UnreadableRoll),
        ("d66>=11", faults.ForegoneCount),
        ("d66e17", faults.NoSuchFace),
        ("d66rr>10", faults.EndlessRoll),
        ("501d66", faults.TooManyDice),
        ("600d6; 600d6", faults.TooManyDice),
        ("20x d6; d6", faults.TooManyRolls),
        ("1d6; 2/3/4 FW 4 -2", CannotBeTried),
        ("12/12/12 FW -1", OutOfRange),
    ],
)
def test_what_cannot_be_done_as_asked_is_refused_before_any_die(text, fault):
    with pytest.raises(Refusal) as refused:
        roll(text, lambda _: pytest.fail("a die was rolled"))
    assert type(refused.value) is fault
