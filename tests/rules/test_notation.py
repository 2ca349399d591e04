import re
from dataclasses import asdict, fields
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

from rules.errors import OutOfRange, Refusal
from rules.notation import faults, roll
from rules.troops.talent import Check, Verdict

ROOT = Path(__file__).parents[2]


def rolled(text, *faces):
    """Rolls with exactly these dice."""
    left = list(faces)
    outcome = roll(text, lambda sides: left.pop(0))
    assert not left
    return outcome


def total(text, *faces):
    (result,) = rolled(text, *faces).results
    return result


def highest(sides):
    return sides


def no_dice(sides):
    pytest.fail("a die was rolled")


@pytest.mark.parametrize(
    ("text", "expression"),
    [
        ("W20", "d20"),
        ("3w20", "3d20"),
        ("1D20", "1d20"),
        (" 2 d 6 + 3 ", "2d6+3"),
        ("1d20−4", "1d20-4"),
        ("1d20–4", "1d20-4"),
        ("２ｄ６＋３", "2d6+3"),
        ("2d6 × 3 ÷ 2", "2d6*3/2"),
        ("2d6 kh1", "2d6kh1"),
        ("4W6K3", "4d6kh3"),
        ("6d6 ro1 >= 5", "6d6ro1>=5"),
        ("3 X 1w6", "3x 1d6"),
        ("3#1d6", "3x 1d6"),
        ("4d6-L", "4d6dl"),
        ("4d6 - l + 2", "4d6dl+2"),
        ("2d20-H", "2d20dh"),
        ("5d6-L2", "5d6dl2"),
        ("!r4d6d1", "4d6dl1"),
        ("/rolld20", "d20"),
        ("3d+2", "3d6+2"),
        ("2D", "2d6"),
        ("1d20+7, 1d4+2", "1d20+7; 1d4+2"),
        ("d20,2x 1w6,3d-1", "d20; 2x 1d6; 3d6-1"),
        ("12, 12, 14 @ 4, 1d6", "12/12/14 FW 4; 1d6"),
    ],
)
def test_spelling_case_and_spacing_do_not_matter(text, expression):
    outcome = roll(text, highest)
    assert (outcome.expression, outcome.label) == (expression, "")
    assert outcome == roll(expression, highest)


@pytest.mark.parametrize(
    ("text", "faces", "value", "working"),
    [
        ("3w20", [17, 2, 9], 28, "[17, 2, 9]"),
        ("1d20−4", [3], -1, "[3] − 4"),
        ("1d4+2*1d6", [1, 5], 11, "[1] + 2 × [5]"),
        ("-(1d4+2)*3", [1], -9, "−([1] + 2) × 3"),
        ("10-1d4-1d6", [1, 5], 4, "10 − [1] − [5]"),
        ("1d6/2", [5], 2, "⌊[5] ÷ 2⌋"),
        ("-1d6/2", [5], -3, "⌊−[5] ÷ 2⌋"),
        ("1d6/2*2", [5], 5, "[5] ÷ 2 × 2"),
        ("4d6kh3", [3, 1, 6, 3], 12, "[3, ~~1~~, 6, 3]"),
        ("2d20kl", [7, 7], 7, "[7, ~~7~~]"),
        ("3d6dl1", [2, 1, 6], 8, "[2, ~~1~~, 6]"),
        ("3d6dh2", [2, 1, 6], 1, "[~~2~~, 1, ~~6~~]"),
        ("2d6!", [6, 2, 6, 1], 15, "[6!, 2, 6!, 1]"),
        ("1d10e>=9", [9, 8], 17, "[9!, 8]"),
        ("2d6ro1", [1, 4, 1], 5, "[~~1~~, 4, 1]"),
        ("2d6rr<3", [1, 4, 2, 3], 7, "[~~1~~, 4, ~~2~~, 3]"),
        ("3d6>4", [4, 5, 6], 2, "[4, **5**, **6**]"),
        ("(3d6<=2)+1", [2, 3, 1], 3, "([**2**, 3, **1**]) + 1"),
        ("2d6!6=6", [6, 5, 1], 1, "[**6!**, 5, 1]"),
        ("3d6ro1!kh2>=5", [1, 5, 2, 6, 5], 2, "[~~1~~, **5**, ~~2~~, **6!**, ~~5~~]"),
    ],
)
def test_the_working_shows_each_die_in_the_order_rolled(text, faces, value, working):
    result = total(text, *faces)
    assert (result.value, result.working(100)) == (value, working)


def test_minus_l_and_minus_h_drop_a_die():
    assert (total("4d6-L", 3, 1, 5, 6).value, total("2d20-H", 17, 4).value) == (14, 4)


def test_a_comma_parts_rolls_only_before_dice_and_outside_a_marked_label():
    assert roll("1d20 hit, twice over, 1d8 damage", highest)[:2] == (
        "1d20; 1d8",
        "hit, twice over; damage",
    )
    assert roll("1d20 # goblin, 2d6 gold", highest)[:2] == ("1d20", "goblin, 2d6 gold")
    for text in ("1d6*1,5+1d4", "1,5d6", "1d20-Hieb", "2d20-Lähmung", "d+2"):
        with pytest.raises(Refusal):
            roll(text, no_dice)


def test_a_percentile_die_has_a_hundred_sides():
    assert roll("d%", highest).results[0].value == 100


@pytest.mark.parametrize(
    ("text", "counts"), [("2d6>4", True), ("(2d6>4)+1", True), ("(2d6>4)*d4", False), ("d6", False)]
)
def test_a_total_counts_successes_when_all_its_dice_do(text, counts):
    assert roll(text, highest).results[0].counts_successes is counts


def test_each_repeat_rolls_its_own_dice():
    assert [result.value for result in rolled("3x 1d6+1", 4, 1, 6).results] == [5, 2, 7]


def test_long_dice_are_shortened_and_the_arithmetic_stays():
    (result,) = roll("500d100+1d4+3", highest).results
    assert result.value == 50_007
    assert result.working(30) == "[100, 100, 100, …] + [4] + 3"


@pytest.mark.parametrize("working", ["[1, 2, 3] + 4", "[1, …] + 4", "[…] + 4"])
def test_a_working_may_fill_its_limit_exactly(working):
    assert total("3d6+4", 1, 2, 3).working(len(working)) == working


def test_arithmetic_that_cannot_fit_is_cut_between_numbers():
    assert total("1d6+1000+2000", 1).working(15) == "[…] + 1000 +…"


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("1d20+4 perception", "perception"),
        ("1d20+4 damage to the ogre", "damage to the ogre"),
        ("2w20 klettern", "klettern"),
        ("1d20 🎲", "🎲"),
        ("2w20 Überreden (MU/IN/CH)", "Überreden (MU/IN/CH)"),
        ("1w20 KL", "KL"),
        ("1d20 🔥 bolt", "🔥 bolt"),
        ("1d20 # 2d6 on a hit", "2d6 on a hit"),
        ("14/12/13 skill 8 +3 Kriegskunst", "Kriegskunst"),
        ("1d20 " + "a" * 60, "a" * 60),
    ],
)
def test_trailing_words_are_a_label(text, label):
    outcome = roll(text, highest)
    assert outcome.label == label
    assert outcome.results == roll(text.removesuffix(label), highest).results


@pytest.mark.parametrize(
    "text",
    [
        "14/12/13 skill 8 +3",
        "check 14/12/13 8 +3",
        "Probe 14 / 12 / 13 TaW 8+3",
        "prova 14/12/13 8 + 3",
        "14/12/13 abilità 8 +3",
    ],
)
def test_a_check_rolls_three_d20_against_its_attributes(text):
    outcome = rolled(text, 16, 3, 14)
    assert outcome.expression == "14/12/13 skill 8 +3"
    assert outcome.results == (Check((14, 12, 13), 8, 3, (16, 3, 14), Verdict.SUCCESS, 2),)


def test_a_check_may_be_repeated_and_have_a_negative_skill():
    checks = roll("2x 14/12/13 skill −2 −4", highest).results
    assert [(check.skill, check.modifier) for check in checks] == [(-2, -4)] * 2


REFUSED = {
    "": faults.NothingToRoll(),
    "20": faults.NothingToRoll(),
    "0d6": faults.NothingToRoll(),
    "2x3": faults.NothingToRoll(),
    "1 0d6": faults.UnreadableRoll("0d6"),
    "2d6 3": faults.UnreadableRoll("3"),
    "1d20+4x": faults.UnreadableRoll("x"),
    "1d6x10": faults.UnreadableRoll("x10"),
    "2 x 3+1d6": faults.AmbiguousLabel("x 3+1d6"),
    "2x3+1d6": faults.UnreadableRoll("x3+1d6"),
    "1d2²": faults.UnreadableRoll("²"),
    "1d6+1½": faults.UnreadableRoll("½"),
    "1d6*1.5": faults.UnreadableRoll(".5"),
    "2(1d6)": faults.UnreadableRoll("(1d6)"),
    "1d6)": faults.UnreadableRoll(")"),
    "4d6#6": faults.UnreadableRoll("#6"),
    "1d6!!": faults.UnreadableRoll("!"),
    "4d6kh3!": faults.UnreadableRoll("!"),
    "1d20+4>=15": faults.UnreadableRoll(">=15"),
    "1d20 + strength": faults.UnreadableRoll("strength"),
    "14/12/13 skill 8 3": faults.UnreadableRoll("3"),
    "14/12/13 skill 8 +1d6": faults.UnreadableRoll("d6"),
    "1d20+": faults.UnfinishedRoll(),
    "(1d20": faults.UnclosedBracket(),
    "14/12/13": faults.UnreadableCheck(),
    "14/12/13 8": faults.UnreadableCheck(),
    "check 14/12/138": faults.UnreadableCheck(),
    "check 14/12/13 +3": faults.UnreadableCheck(),
    "1d20 d6": faults.AmbiguousLabel("d6"),
    "1d20 d%": faults.AmbiguousLabel("d%"),
    "2d20 kl": faults.AmbiguousLabel("kl"),
    "4d6 k 3": faults.AmbiguousLabel("k 3"),
    "1d20 attack +4": faults.AmbiguousLabel("attack +4"),
    "2d6r1": faults.AmbiguousReroll("1"),
    "5d10!>=8": faults.AmbiguousExplosion(">=8", 10),
    "5d10! >=8": faults.AmbiguousExplosion(">=8", 10),
    "4+1d20>=15": faults.AmbiguousSuccesses(),
    "1d20>=15 + 2": faults.AmbiguousSuccesses(),
    "3d6<=12": faults.ForegoneCount("<=12", 6),
    "2d6>=7": faults.ForegoneCount(">=7", 6),
    "1d6e7": faults.NoSuchFace("7", 6),
    "2d6kh3": faults.ImpossibleKeep(3, 2),
    "2d6kh0": faults.ImpossibleKeep(0, 2),
    "2d6dl2": faults.ImpossibleKeep(2, 2),
    "1d6/0": faults.DivisionByZero(),
    "1d6/(2-2)": faults.DivisionByZero(),
    "1d1!": faults.EndlessRoll(1, 1000),
    "1d6rr<7": faults.EndlessRoll(6, 1000),
    "9999999d999999999": faults.TooManyDice(1000),
    "1001d6": faults.TooManyDice(1000),
    "500d6+501d6": faults.TooManyDice(1000),
    "2x 501d6": faults.TooManyDice(1000),
    "1d1000001": faults.SidesOutOfRange(1_000_000),
    "1d0": faults.SidesOutOfRange(1_000_000),
    "21x 1d6": faults.RepeatsOutOfRange(20),
    "0x 1d6": faults.RepeatsOutOfRange(20),
    "(" * 21 + "1d6" + ")" * 21: faults.BracketsTooDeep(20),
    "(" * 500 + "1d6" + ")" * 500: faults.RollTooLong(1003, 200),
    "1d6" + "+1" * 99: faults.RollTooLong(201, 200),
    "1d6 " + "a" * 61: faults.RollLabelTooLong(61, 60),
    "1d6+" + "9" * 100: faults.NumberTooLarge(10**15),
    "14/0/13 skill 8": OutOfRange("attributes", 0, 1, 99),
    "14/12/13 skill 100": OutOfRange("skill", 100, -99, 99),
    "14/12/13 skill 8 -100": OutOfRange("modifier", -100, -99, 99),
}


@pytest.mark.parametrize("text", REFUSED, ids=lambda text: re.sub("[^ -~]", "?", text[:24]))
def test_a_fault_in_the_text_is_refused_before_any_die_is_rolled(text):
    with pytest.raises(Refusal) as refused:
        roll(text, no_dice)
    assert repr(refused.value) == repr(REFUSED[text])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1d6!", faults.TooManyDice),
        ("1d6rr6", faults.TooManyDice),
        ("2x 500d6ro6", faults.TooManyDice),
        ("1/(1d6-6)", faults.DivisionByZero),
        ("d1000000*d1000000*d1000000", faults.NumberTooLarge),
    ],
)
def test_a_fault_in_the_dice_is_refused_as_they_fall(text, fault):
    with pytest.raises(fault):
        roll(text, highest)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1000d1000000", 10**9),
        ("20x 50d6", 300),
        ("(" * 20 + "1d6" + ")" * 20, 6),
        ("d6" + "+1" * 99, 105),
    ],
    ids=["dice and sides", "repeats", "brackets", "length"],
)
def test_a_roll_may_reach_each_limit(text, value):
    assert roll(text, highest).results[-1].value == value


@pytest.mark.parametrize(
    "kind", [kind for kind in Refusal.__subclasses__() if kind.__module__ == faults.__name__]
)
def test_every_fault_has_a_message_that_uses_all_its_fields(kind):
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource((ROOT / "bot/locales/en/dice.ftl").read_text("utf-8")))
    message = bundle.get_message("error" + re.sub("([A-Z])", r"-\1", kind.__name__).lower())
    values = asdict(kind(*(f"<{field.name}>" for field in fields(kind))))
    text, errors = bundle.format_pattern(message.value, values)
    assert not errors
    assert all(value in text for value in values.values())


def documented(heading, column):
    page = (ROOT / "docs/roll.md").read_text("utf-8")
    rows = page.partition(heading)[2].partition("\n\n")[0].splitlines()[2:]
    return [text for row in rows for text in re.findall("`(.+?)`", row.split("|")[column])]


@pytest.mark.parametrize("text", documented("| Type |", 1) + documented("| Typed |", 3))
def test_what_the_page_recommends_rolls(text):
    assert roll(text, lambda sides: 3).results


@pytest.mark.parametrize("text", documented("| Typed |", 1))
def test_what_the_page_warns_of_is_refused(text):
    with pytest.raises(Refusal):
        roll(text, no_dice)
