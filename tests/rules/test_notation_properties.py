"""The notation against the d20 package, and against text that nobody thought of."""

import random
import re
import string
from unittest.mock import patch

import d20
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.notation import roll

ODD_CHARACTERS = string.printable + "²½①٣５ｄİſK–×÷´ß🎲\0\u200b\u200d\u202e\u0301"

quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def seeded(seed):
    source = random.Random(seed)
    return lambda sides: source.randrange(sides) + 1


def reference(text, seed):
    with patch("d20.expression.random", random.Random(seed)):
        return d20.roll(text).total


def one_of(texts):
    return st.sampled_from(texts.split(","))


def joined(*parts):
    return st.tuples(*parts).map("".join)


pools = joined(
    one_of("3d4,4d6,5d10,12d20"),
    one_of(",ro1,rr1,ro<3,rr>3"),
    one_of(",e4,e>3"),
    one_of(",kh2,kl1,ph1,pl2"),
).filter(lambda pool: not re.search("d[12]0.*(e|rr)>3", pool))  # these would near the dice limit
terms = st.recursive(
    pools | one_of("0,1,7,100,d8,-d6"),
    lambda term: joined(term, one_of("+,-,*, + "), term) | term.map("({})".format),
    max_leaves=4,
)
formulas = joined(pools, one_of("+,-,*"), terms)
scraps = one_of("d,W,d6,2d6,d%,0,1,3,20, ,+,−,*,/,(,),!,e,ro,rr,kh,kl,dl,k,>=,<,=,x,#,²,.,orc")
near_misses = joined(
    one_of(",4d6,2x 3w20,(d8,14/12/13 skill ,check "), st.lists(scraps, max_size=5).map("".join)
)


@quick
@given(formulas, st.integers(0, 999))
def test_the_same_dice_give_the_same_total_as_d20(text, seed):
    assert roll(text, seeded(seed)).results[0].value == reference(text, seed)


@pytest.mark.parametrize("text", ["3d6/2", "(2d10+5)/4*3", "1d100/1d4+1d6/2"])
def test_division_agrees_with_d20_above_zero(text):
    for seed in range(20):
        assert roll(text, seeded(seed)).results[0].value == reference(text, seed)


@settings(quick, max_examples=500)
@given(near_misses | st.text(ODD_CHARACTERS, max_size=8).map("1d6{}".format))
@example("1d6 # ")
def test_any_text_is_refused_or_rolls_as_its_expression_does(text):
    try:
        outcome = roll(text, seeded(0))
    except Refusal:
        return
    again = roll(outcome.expression, seeded(0))
    assert (again.expression, again.label) == (outcome.expression, "")
    assert again.results == outcome.results


@settings(quick, max_examples=300)
@given(near_misses)
def test_no_typed_number_is_lost_or_joined_to_another(text):
    def numbers(text):
        return [int(digits) for digits in re.findall("[0-9]+", text) if int(digits)]

    try:
        outcome = roll(text, seeded(0))
    except Refusal:
        return
    notation = re.sub("^0*1 ?[x#]", "", text.strip()).partition(" #")[0]
    notation = re.sub(r"(?i)(?<=[0-9])d(?!\w| ?[0-9%])", "d6", notation)  # `3d` is `3d6`.
    assert numbers(outcome.expression) == numbers(notation)


@settings(quick, max_examples=60)
@given(formulas | one_of("40d6!6>=5,30d6kh9>4,50d9/7"), st.integers(0, 80))
def test_the_working_fits_its_limit_with_its_markdown_whole(text, limit):
    (total,) = roll(text, seeded(limit)).results
    working = total.working(limit)
    assert len(working) <= limit
    assert not re.search("[*~]", re.sub(r"(\*\*|~~)\d+!?\1", "", working))
    assert working == total.working(10_000) or "…" in working or limit == 0
