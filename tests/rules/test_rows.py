"""What a row does, under rulebooks other than the standard."""

from collections import deque
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from rules.book import read
from rules.campaign import Campaign
from rules.decision import MISFIT, DecisionKind
from rules.errors import Refusal
from rules.odds import End, injury_odds
from rules.odds.tree import chances_of
from rules.play import aftermath, casualties, corrections, experience, rule_changes, tables
from rules.script import Side
from rules.skirmish.edit import Edit, NumberEdit
from rules.skirmish.injuries import Blow, blow_by, injure
from rules.skirmish.results import Void
from rules.skirmish.soldier import Fate, Soldier, Status, advances_earned, with_xp_lowered
from rules.tabletop import Tabletop
from tests import rulebooks
from tests.rules.playing import ANNA, BEN

FRAME = """
[stats]
Arm = { start = 2, max = 3, at_zero = "retired" }
Eye = { start = 4, min = 3, max = 6, lower_is_better = true }
[roles]
all = { injury = "hurt", advance = "grow", xp_steps = [2, 5] }
hand = {}
boss = { leads = true }
adept = { xp_steps = false }
"""
PLAIN = '[tables.{}]\ndice = "none"\n1 = {{ name = "Nothing" }}\n'


def book_text(tables, head=""):
    missing = (PLAIN.format(key) for key in ("hurt", "grow") if f"[tables.{key}]" not in tables)
    return head + FRAME + "".join(missing) + tables


def one_row(row, more=""):
    return f'[tables.hurt]\ndice = "none"\n1 = {{ name = "It", {row} }}\n{more}'


class Club(Tabletop):
    """Anna's Ada and Al, and Ben's Bo. Every die has to be loaded."""

    def __init__(self, tables, head="", **ada):
        self.faces = deque()
        super().__init__(lambda sides: self.faces.popleft(), Campaign())
        self.do(rule_changes.adopt, book_text(tables, head))
        fresh = Soldier.fresh("", self.campaign.rulebook)
        coins = ada.pop("coins", 0)
        self.muster("Ants", ANNA, replace(fresh, name="Ada", **ada), replace(fresh, name="Al"))
        self.muster("Bees", BEN, replace(fresh, name="Bo"))
        if coins:
            self.edit("Ants", coins=NumberEdit(coins))

    def rolling(self, faces, change, *arguments):
        self.faces.extend(faces)
        facts = self.do(change, *arguments)
        assert not self.faces
        return facts

    def fell(self, *faces, **blow):
        return self.rolling(faces, casualties.fall, self.who("Ada"), self.who("Bo"), Blow(**blow))

    def draw(self, table, *faces):
        return self.rolling(
            faces, tables.draw, self.who("Ada"), self.campaign.rulebook.tables[table]
        )

    def gain(self, points, *faces):
        return self.rolling(faces, experience.gain, self.who("Ada"), points)

    def edit(self, name, **fields):
        return self.do(corrections.correct, self.who(name), Edit(**fields))

    def say(self, choice, *faces):
        self.faces.extend(faces)
        return self.answer(self.asks[0], choice)

    @property
    def offered(self):
        [ask] = self.asks
        return ask.question.options

    @property
    def history(self):
        return [wound.injury for wound in self["Ada"].wounds]


def test_a_row_runs_in_the_rulebooks_order_however_it_is_typed():
    row = 'roll = "more", trait = "hatred", coins = "d8", pay = "d6", spend = "d4", xp = "d3"'
    more = '[tables.more]\ndice = "d10"\n1-10 = { worse = "Eye" }'
    club = Club(one_row(f'{row}, miss = "d2"', more), coins=9)
    [injured] = (f for f in club.fell(2, 1, 1, 5, 7, 6, 10) if isinstance(f, casualties.Injured))
    dice = [(die.key, die.sides) for die in injured.steps if hasattr(die, "sides")]
    assert dice == [
        *(("games", 2), ("xp", 3), ("spend", 4), ("pay", 6), ("coins", 8)),
        *(("hatred", 6), ("more", 10)),
    ]
    ada = club["Ada"]
    assert (ada.misses, ada.xp, ada.profile["Eye"], club["Ants"].coins) == (2, 0, 5, 11)
    assert club.history == ["It"]


def test_heal_takes_back_all_that_the_row_did():
    row = 'miss = 2, xp = 1, pay = 3, worse = "Arm", lose_gear = true, value = 7, role = "adept"'
    club = Club(one_row(f'{row}, note = "Limps"'), gear=("hat",), coins=5)
    before = club["Ada"]
    club.fell()
    assert (club["Ada"].notes, club["Ada"].role, club["Ants"].coins) == (("Limps",), "adept", 2)
    club.edit("Ada", heal="It")
    assert (club["Ada"], club["Ants"].coins) == (before, 5)


@pytest.mark.parametrize("edit", [{"heal": "It"}, {"status": Status.FIT}])
@pytest.mark.parametrize(("die", "stash"), [(6, ("hat",)), (1, ())])
def test_a_death_taken_back_strikes_the_wound_and_returns_the_gear(edit, die, stash):
    club = Club(one_row('fate = "dead"', "[salvage]\ndead = 4"), gear=("hat",))
    before = club["Ada"]
    club.fell(die)
    assert club["Ants"].stash == stash
    club.edit("Ada", **edit)
    assert (club["Ada"], club["Ants"].stash) == (before, ())


def test_without_salvage_gear_is_lost_with_no_die():
    club = Club(one_row("worse = { Arm = 2 }"), gear=("hat",))
    club.fell()
    assert (club["Ada"].fate, club["Ada"].gear, club["Ants"].stash) == (Fate.RETIRED, (), ())


D66 = """
[tables.hurt]
dice = "d66"
11-15 = { name = "Gone", fate = "dead" }
16    = { name = "Twice", roll = "hurt", times = "d2", ignoring = ["11-16"] }
21-26 = { name = "Eye", worse = "Eye", limit = 1, then = { name = "Blind", fate = "retired" } }
31-36 = { name = "Scratch", limit = 1, then = "reroll" }
41-46 = { name = "Again", limit = 1, then = 11 }
51-66 = { name = "Fine" }
"""


@pytest.mark.parametrize(
    ("faces", "history", "fate"),
    [
        ((1, 6, 2, 1, 1, 2, 1, 2, 2), ["Twice", "Eye", "Blind"], Fate.RETIRED),
        ((1, 6, 2, 3, 1, 3, 1, 5, 1), ["Twice", "Scratch", "Fine"], Fate.FREE),
        ((1, 6, 2, 4, 1, 4, 1), ["Twice", "Again", "Gone"], Fate.DEAD),
    ],
)
def test_ignored_results_are_rolled_again_and_a_limit_says_what_happens_instead(
    faces, history, fate
):
    club = Club(D66)
    club.fell(*faces)
    assert (club.history, club["Ada"].fate) == (history, fate)


def test_a_shift_moves_through_the_possible_results_and_only_if_overkill_is_used():
    club = Club(D66, 'uses = ["overkill"]\n')
    club.fell(2, 1, overkill=2, sword=True)
    assert club.offered == ("15", "16", "21", "22", "23")
    plain = Club(D66)
    [injured] = (f for f in plain.fell(5, 1, overkill=2) if isinstance(f, casualties.Injured))
    assert (plain.asks, injured.harm.unused_overkill) == ([], 2)


def test_gear_counts_as_the_weapon_that_the_rulebook_names():
    book = read('base = "standard"\n[counts_as]\nHammer = "mace"\nrapier = "sword"')
    blow = blow_by(Soldier("", gear=("hammer",)), Soldier("", gear=("Rapier",)), book=book)
    assert (blow.sword, blow.mace) == (True, True)


CURE = 'choose = [{ name = "Cure", pay = "d6" }, { worse = "Arm" }, "Eye", { pay = 50 }]'


def test_an_option_that_turns_out_too_dear_is_withdrawn_for_good():
    club = Club(one_row(CURE), coins=3)
    club.fell()
    assert club.offered == ("1", "Arm", "Eye")
    club.say("1", 4)
    club.edit("Ants", coins=NumberEdit(100))
    assert club.offered == ("Arm", "Eye")
    club.say("Arm")
    assert (club["Ada"].profile["Arm"], club["Ants"].coins, club.asks) == (1, 100, [])


def test_an_open_choice_finishes_under_the_rulebook_that_began_it():
    club = Club(one_row(CURE), coins=9)
    club.fell()
    club.do(rule_changes.adopt, book_text(one_row('fate = "dead"')))
    club.say("1", 4)
    assert (club.history, club["Ada"].fate, club["Ants"].coins) == (["It", "Cure"], Fate.FREE, 5)


def growth(if_maxed):
    rows = '1 = { better = "Arm" }\n2 = { better = "Eye" }\n3 = { choose = ["Arm"] }'
    return f'[tables.grow]\ndice = "d4"\nif_maxed = {if_maxed}\n{rows}\n4 = {{ value = 1 }}'


@pytest.mark.parametrize(("if_maxed", "faces"), [('"reroll"', (1, 3, 2)), ("2", (3,))])
def test_a_row_that_can_give_nothing_is_replaced(if_maxed, faces):
    club = Club(growth(if_maxed))
    club.gain(2, 1)
    club.gain(3, *faces)
    assert (club["Ada"].profile["Arm"], club["Ada"].profile["Eye"]) == (3, 3)


def test_the_owner_picks_among_the_rows_that_can_give_something():
    club = Club(growth('"owner"'))
    club.gain(5, 1, 3)
    assert (club.offered, club.asks[0].question.side) == (("Eye", "4"), Side.OWNER)


def test_no_step_pays_twice_after_xp_is_corrected_down_or_spent():
    club = Club('[tables.grow]\ndice = "none"\n1 = { value = 1, spend = 2 }')
    club.gain(2)
    assert (club["Ada"].xp, club["Ada"].value) == (0, 1)
    club.gain(3)
    club.edit("Ada", xp=NumberEdit(1))
    club.gain(3)
    assert club["Ada"].value == 1
    club.gain(1)
    assert club["Ada"].value == 2


def test_a_slip_in_an_edit_costs_no_later_advance_but_an_unrecorded_one_counts():
    book = read('base = "standard"\nname = "x"')
    assert advances_earned(with_xp_lowered(Soldier("", xp=50), 5, book), 8, book) == 1
    veteran = with_xp_lowered(Soldier("", xp=9, skills=("feint",)), 5, book)
    assert [advances_earned(veteran, total, book) for total in (8, 16)] == [0, 1]


def test_a_role_without_steps_advances_on_request_and_pays():
    options = '[{ better = "Arm", spend = 3 }, { better = "Eye", spend = 5 }]'
    club = Club(f'[tables.grow]\ndice = "none"\n1 = {{ choose = {options} }}', role="adept")
    club.gain(4)
    club.do(experience.request_advance, club.who("Ada"))
    assert (club["Ada"].xp, club["Ada"].profile["Arm"]) == (1, 3)
    with pytest.raises(experience.NoAdvanceOpen):
        club.do(experience.request_advance, club.who("Ada"))
    with pytest.raises(experience.AdvancesByExperience):
        club.do(experience.request_advance, club.who("Al"))


def test_a_skill_is_picked_from_a_list_or_typed():
    grow = '[tables.grow]\ndice = "none"\n1 = { skill = "pick" }\n'
    club = Club(grow + '[skills]\nArts = ["Dance", "Spell: fire", "Song"]', skills=("Song",))
    club.gain(2)
    assert club.offered == ("Dance", "2")
    club.say("2")
    free = Club(grow)
    free.gain(2)
    free.say("=Juggler")
    assert (club["Ada"].skills, free["Ada"].skills) == (("Song", "Spell: fire"), ("Juggler",))


@pytest.mark.parametrize(
    ("lists", "answer", "skills"),
    [('[skills]\nArts = ["Song", "Dance"]', None, ("song", "Dance")), ("", "=SONG", ("song",))],
)
def test_a_skill_that_he_has_in_another_spelling_is_not_learnt_again(lists, answer, skills):
    club = Club(f'[tables.grow]\ndice = "none"\n1.skill = "random"\n{lists}', skills=("song",))
    club.gain(2, *(() if answer else (1, 2)))
    if answer:
        club.say(answer)
    assert club["Ada"].skills == skills


def test_a_promotion_to_the_lead_displaces_the_leader():
    club = Club(one_row('role = "boss"'))
    club.edit("Al", role="boss")
    club.draw("hurt")
    assert (club["Ada"].role, club["Al"].role) == ("boss", "hand")


@pytest.mark.parametrize(("answer", "wounds"), [("keep", 100), ("drop", 0)])
def test_after_100_rolls_a_gm_decides(answer, wounds):
    club = Club('[tables.hurt]\ndice = "d2"\n1 = { name = "On", roll = "hurt" }\n2 = { miss = 1 }')
    club.fell(*[1] * 100)
    assert club.asks[0].question.side is Side.GM
    [injured] = (f for f in club.say(answer) if isinstance(f, casualties.Injured))
    assert (len(club.history), injured.harm.marks[-1].void) == (wounds, Void.ENDLESS)


def test_advances_that_earn_advances_go_to_a_gm():
    text = 'base = "standard"\n[tables.advance]\ndice = "none"\n1 = { xp = 99 }'
    club = Club("")
    club.do(rule_changes.adopt, text)
    club.gain(8)
    assert club.asks[0].question == experience.GO_ON
    assert len(club["Ants"].decisions) <= experience.LONGEST_QUEUE
    club.say("cancel")
    assert club["Ants"].decisions == ()


def test_an_injury_under_torture_can_wait_for_a_choice():
    rows = '1 = { fate = "captive" }\n2 = { choose = [{ worse = "Arm" }, { lose_gear = true }] }'
    club = Club(f'[tables.hurt]\ndice = "d2"\n{rows}', 'uses = ["torture"]\n')
    text = club.campaign.rulebook.text.replace("hand = {}", "hand = { torturable = true }")
    club.do(rule_changes.adopt, text)
    club.fell(1)
    club.do(aftermath.end, club.who("Ants").warband)
    club.say("torture", 3, 2)
    assert club.asks[0].decision.matter is DecisionKind.INTERROGATION
    club.say("2", 6)
    assert (club["Ada"].fate, len(club["Ants"].betrayed)) == (Fate.DEAD, 1)


def test_an_attacker_who_cannot_fight_earns_nothing():
    club = Club("")
    club.do(rule_changes.adopt, 'base = "standard"\nname = "x"')
    club.edit("Bo", misses=1)
    facts = club.fell(13)
    assert (club["Bo"].xp, type(facts[-1])) == (0, experience.EarnedNothing)


def test_whoever_still_waits_for_his_injury_is_not_ready_after_the_battle():
    club = Club(one_row(CURE))
    club.fell()
    club.do(aftermath.end, club.who("Ants").warband)
    assert [soldier.name for soldier in club["Ants"].standing] == ["Al"]


def test_the_odds_are_those_of_every_way_that_the_procedure_can_go():
    tables = """
    [tables.hurt]
    dice = "2d2"
    2 = { name = "More", roll = "more", times = "d2" }
    3 = { name = "Cut", choose = [{ name = "Cure", pay = "d2", miss = "d2-1" }, { worse = "Arm" }] }
    4 = { name = "Taken", fate = "captive" }
    [tables.more]
    dice = "d3"
    1 = { name = "Eye", worse = "Eye", limit = 1, then = { fate = "dead" } }
    2 = { worse = "Arm" }
    3 = { miss = 1 }
    """
    book = read(book_text(tables))
    ada = Soldier.fresh("Ada", book)

    def end(script):
        after, _ = injure(script, ada, Blow(), book=book, coins=1)
        if after.fate is not Fate.FREE:
            return End[after.fate.name]
        return End.LASTING_HARM if after.profile != ada.profile else End(bool(after.misses))

    odds = injury_odds(ada, Blow(), book=book, coins=1)
    assert (odds.ends, odds.bound) == (chances_of(end), 0)


def test_odds_that_would_take_too_long_give_a_bound():
    rows = '1-5 = { name = "On", roll = "hurt", times = 2 }\n6 = { miss = 1 }'
    book = read(book_text(f'[tables.hurt]\ndice = "d6"\n{rows}'))
    odds = injury_odds(Soldier.fresh("", book), Blow(), book=book)
    assert (sum(odds.ends.values()), odds.bound > Fraction(1, 2)) == (1, True)


@pytest.mark.parametrize("seed", range(25))
def test_under_a_random_rulebook_every_roll_ends_and_no_question_is_stranded(seed):
    random = Random(seed)
    club = Tabletop(lambda sides: random.randint(1, sides))
    club.do(rule_changes.adopt, rulebooks.sound(random))
    book = club.campaign.rulebook
    for key in (key for key, table in book.tables.items() if table.is_rolled):
        ada = replace(Soldier.fresh(f"Ada {key}", book), gear=("sword",), xp=random.randrange(9))
        club.muster(key, ANNA, ada)
        who = club.who(ada.name)
        club.do(tables.draw, who, book.tables[key])
        for _ in range(20):
            if not (asks := club.asks):
                break
            question = asks[0].question
            assert question.key != MISFIT
            choice = random.choice(question.options)
            try:
                club.answer(asks[0], choice + "Name" * (choice == "="))
            except Refusal as refusal:
                pytest.fail(f"{question} refuses {choice}: {refusal}")
