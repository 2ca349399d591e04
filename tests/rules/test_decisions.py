from dataclasses import replace
from datetime import timedelta

import pytest

from rules.decision import VERSIONS, Decision, DecisionKind, Place, entry_of
from rules.facts import NOBODY
from rules.journal import Entry, Undone
from rules.play import corrections, muster
from rules.play.casualties import Injured
from rules.play.decisions import Decided, NotAnOption
from rules.script import Answer, Die, Question, Side
from rules.skirmish.edit import ListEdit, NumberEdit
from rules.skirmish.injuries import Blow
from rules.skirmish.links import Link
from rules.skirmish.skills import Skill
from rules.warband import InjuryOpen
from tests.rules.playing import ANNA, BEN, CARL, GM, only, refused, skirmish, soldier
from tests.rules.standard import standard_profile

MISFIT = Question("misfit", Side.GM, ("reroll", "cancel"), "cancel")


def at_the_sword(**settings):
    rocco = soldier("Rocco", gear=("mace",), skills=(Skill.AIMED_BLOW,))
    game = skirmish(soldier(gear=("sword",)), bears=[rocco], **settings)
    game.start("Wolves", "Bears", place=Place(7))
    game.fell("Bruno", 3, 5, by="Rocco", overkill=1, player=BEN)
    return game


def tamper(game, **fields):
    """Make the open decision one that another release has stored."""
    (ask,) = game.asks
    stored = (replace(ask.decision, **fields),)
    game.campaign.warbands[ask.warband.id] = replace(ask.warband, decisions=stored)


def test_an_open_choice_stores_all_that_its_replay_needs():
    game = at_the_sword(deadline_hours=10)
    (ask,) = game.asks
    assert ask.decision == Decision(
        id=game.play.asked[-1],
        matter=DecisionKind.INJURY,
        soldier=1,
        opponent=game.id("Bears"),
        asker=BEN,
        place=Place(7),
        origin=game.entry,
        asked_at=game.now,
        due_at=game.now + timedelta(hours=10),
        question=Question("sword", Side.OWNER, ("keep", "reroll"), "keep"),
        steps=(Die("injury", 20, 3), Die("sword", 6, 5)),
        battle=game["Wolves"].battle.id,
        blow=Blow(
            True,
            True,
            1,
            True,
            "Rocco",
            "Bears",
            attacker_link=Link(game.id("Bears"), game["Rocco"].id),
            enemy_link=Link(game.id("Bears")),
        ),
        table="injury",
    )
    assert (ask.warband, ask.decider, ask.waiting) == (game["Wolves"], ANNA, BEN)
    assert ask.decision.remind_at == game.now + timedelta(hours=5)


def test_each_question_has_a_new_id_and_deadline_but_the_same_origin():
    game = at_the_sword()
    first = game.asks[0].decision
    facts = game.answer("reroll", 20, player=ANNA)
    assert facts == [Decided(game.who("Bruno"), "Anna", "sword", "reroll", by_default=False)]
    (ask,) = game.asks
    assert (ask.question.options, ask.decider) == (("18", "19", "20"), BEN)
    assert (entry_of(ask.decision.id), ask.decision.origin) == (game.entry, first.origin)
    assert ask.decision.due_at == game.now + timedelta(hours=48)


def test_the_last_answer_applies_the_injury_with_all_its_steps():
    game = at_the_sword()
    game.answer("reroll", 20)
    decided, injured = game.answer("20", by_default=True)
    assert decided.by_default
    assert injured.steps[2:] == (
        Answer("sword", "reroll"),
        Die("injury.again", 20, 20),
        Answer("shift", "20"),
    )
    assert (game["Bruno"].profile.courage, game.asks) == (2, [])


def test_an_answer_must_be_one_of_the_options():
    with refused(NotAnOption()):
        at_the_sword().answer("torture")


def test_with_no_known_opponent_whoever_entered_the_injury_answers_for_him():
    game = skirmish(soldier())
    game.fell("Bruno", overkill=1, later=True, player=CARL)
    game.end("Wolves", 7, player=GM)
    assert game.questions == [("shift", CARL)]


def test_table_dice_left_at_a_choice_are_dropped():
    game = skirmish(soldier(), bears=[soldier("Rocco", xp=7)])
    game.fell("Bruno", 3, by="Rocco", overkill=1, table=[7, 2, 2])
    assert (game.play.dropped, game["Rocco"].profile) == ([2, 2], standard_profile(defence=4))


def test_while_his_injury_is_open_he_counts_as_a_loss():
    assert at_the_sword()["Wolves"].losses == 1


@pytest.mark.parametrize(
    "edit",
    [
        {"profile": standard_profile(5)},
        {"gear": ListEdit(("axe",))},
        {"skills": ListEdit((Skill.TOUGH,))},
    ],
)
def test_while_his_injury_is_open_his_profile_gear_and_skills_are_frozen(edit):
    game = at_the_sword()
    with refused(InjuryOpen("Bruno")):
        game.edit("Bruno", **edit)
    assert game.edit("Wolf 1", **edit)


def test_while_his_injury_is_open_an_import_cannot_replace_him():
    game = at_the_sword()
    with refused(InjuryOpen("Bruno")):
        game.do(muster.enlist, game.id("Wolves"), [soldier()])
    assert game.do(muster.enlist, game.id("Wolves"), [soldier("Wolf 1")])


def test_while_his_injury_is_open_his_name_role_and_experience_may_change():
    game = at_the_sword()
    assert len(game.edit("Bruno", name="Bruce", role="sergeant", xp=NumberEdit(3))) == 3


def test_the_blow_stays_as_it_was_struck_whatever_becomes_of_the_attacker():
    game = at_the_sword()
    game.do(corrections.remove, game.who("Rocco"))
    game.answer("keep", 4)
    assert game.questions == [("mace", BEN)]


def test_a_soldier_cannot_be_removed_from_under_his_open_injury():
    game = at_the_sword()
    with pytest.raises(InjuryOpen):
        game.do(corrections.remove, game.who("Bruno"))


@pytest.mark.parametrize("fields", [{"version": 0}, {"steps": (Die("injury", 12, 3),)}])
def test_steps_that_no_longer_fit_go_to_a_gm_and_are_not_rolled_again_in_silence(fields):
    game = at_the_sword()
    tamper(game, **fields)
    steps = game.asks[0].decision.steps
    game.answer("keep")
    (ask,) = game.asks
    assert (ask.question, ask.decider, ask.decision.steps) == (MISFIT, None, steps)
    assert only(Injured, game.answer("reroll", 13, 1, 1)) == []
    decision = game.asks[0].decision
    assert (decision.question.key, decision.origin, decision.version) == ("shift", game.entry, 1)


def test_a_gm_may_drop_such_an_injury_and_the_man_keeps_his_experience():
    game = at_the_sword()
    game.end("Wolves")
    tamper(game, version=0)
    game.answer("keep")
    game.answer("cancel")
    assert (game["Bruno"].wounds, game["Bruno"].xp, game.asks) == ((), 1, [])


@pytest.mark.parametrize(
    ("moves", "profile"),
    [(["reroll", 2], standard_profile(strength=4)), (["cancel"], standard_profile())],
)
def test_an_advance_from_an_older_version_waits_for_a_gm(monkeypatch, moves, profile):
    game = skirmish(soldier(xp=7))
    game.fell("Rocco", 13, 1, by="Bruno")
    monkeypatch.setitem(VERSIONS, DecisionKind.ADVANCE, 2)
    game.answer("melee")
    (ask,) = game.asks
    game.edit("Wolves", coins=NumberEdit(1))
    assert (ask.question, game.asks[0].decision) == (MISFIT, ask.decision)
    game.answer(*moves)
    assert (game["Bruno"].profile, game["Wolves"].decisions) == (profile, ())


def test_a_thread_belongs_to_its_channel():
    assert [place.home for place in (Place(7), Place(8, parent=7))] == [7, 7]


def test_a_journal_entry_involves_everyone_that_its_facts_name():
    game = skirmish(soldier())
    facts = (*game.fell("Bruno", 13, by="Rocco"), Undone(NOBODY, (), ()))
    involved = Entry(game.entry, game.now, GM, facts).involved()
    assert involved == {game.who(name) for name in ("Wolves", "Bruno", "Rocco")}
