from dataclasses import FrozenInstanceError

import pytest

from rules.errors import OutOfRange, Refusal, within
from rules.facts import NOBODY, Fact
from rules.script import Answer, Die, ImpossibleDie, Misfit, Question, Script, Side
from tests.rules.playing import asked, played, refused


def highest(sides):
    return sides


def pick(script):
    return script.choose("shift", Side.OPPONENT, [3, 4, 5], default=4)


def test_stored_dice_come_first_then_the_tables_then_fresh_ones():
    script = Script(highest, table=[2], stored=[Die("a", 6, 1)])
    assert [script.roll(key, 6) for key in "abc"] == [1, 2, 6]
    assert script.steps == [Die("a", 6, 1), Die("b", 6, 2, from_table=True), Die("c", 6, 6)]
    assert script.thrown == script.steps[1:]


@pytest.mark.parametrize("face", [0, 7])
def test_a_table_die_with_an_impossible_face_is_refused(face):
    script = Script(highest, table=[1, 6, face])
    assert [script.roll("a", 6), script.roll("a", 6)] == [1, 6]
    with refused(ImpossibleDie(face, 6, position=3)):
        script.roll("a", 6)


def test_a_procedure_has_its_own_steps_and_shares_the_dice():
    script = Script(highest, table=[2])
    inner = script.procedure([Die("a", 6, 1)])
    assert [inner.roll(key, 6) for key in "abc"] == [1, 2, 6]
    assert (script.steps, list(script.table), script.thrown) == ([], [], inner.steps[1:])


def test_an_open_choice_stops_the_procedure_with_its_question():
    assert asked(pick) == Question("shift", Side.OPPONENT, ("3", "4", "5"), "4")


def test_an_answer_comes_back_as_the_option_that_was_offered():
    assert played(pick, "5") == 5


def test_a_choice_with_one_option_is_not_asked():
    assert played(lambda script: script.choose("shift", Side.OWNER, [7])) == 7


@pytest.mark.parametrize("step", [Die("b", 6, 1), Die("a", 20, 1), Answer("a", "1")])
def test_a_stored_step_that_is_not_this_die_is_a_misfit(step):
    with pytest.raises(Misfit, match=r"^a$"):
        Script(highest, stored=[step]).roll("a", 6)


@pytest.mark.parametrize("step", [Die("shift", 6, 3), Answer("other", "3"), Answer("shift", "6")])
def test_a_stored_step_that_is_not_an_answer_to_this_question_is_a_misfit(step):
    with pytest.raises(Misfit, match="shift"):
        pick(Script(highest, stored=[step]))


def test_stored_steps_to_spare_are_a_misfit():
    with pytest.raises(Misfit, match="spare"):
        Script(highest, stored=[Die("spare", 6, 1)]).finish()


def test_a_number_out_of_range_is_refused_with_its_bounds():
    assert within("size", 9, range(2, 10)) == 9
    with refused(OutOfRange("size", 10, 2, 9)):
        within("size", 10, range(2, 10))


def test_a_refusal_prints_its_cause():
    assert str(ImpossibleDie(7, 6, 1)) == "ImpossibleDie(face=7, sides=6, position=1)"


def test_a_new_fact_is_frozen_and_a_new_refusal_is_an_ordinary_exception():
    class Feasted(Fact):
        courses: int

    class TooFull(Refusal):
        courses: int

    with pytest.raises(FrozenInstanceError):
        Feasted(NOBODY, 3).courses = 4
    assert len({TooFull(3), TooFull(courses=3)}) == 2
