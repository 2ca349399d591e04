"""Who sees what: of a campaign, of its journal, and of the questions that wait in it."""

from dataclasses import replace

import pytest

from rules import warband
from rules.book import STANDARD
from rules.checks import redaction, visibility
from rules.checks.visibility import Visibility
from rules.facts import NOBODY
from rules.journal import Entry, Outcome, Unseen
from rules.play import aftermath, corrections, market, morale, muster, rallies, routing, troops
from rules.play.casualties import Fell
from rules.play.consent import Proposed
from rules.play.deployment import BattleStarted, Deployed
from rules.play.rallies import HeroLeft, Rallied
from rules.play.troops import Concealed, HiddenAlready, NotHidden, RevealAsAWhole, Revealed
from rules.record import Ending
from rules.report import Absence, FallLine, Losses, Merit, Report, SideState, Spoils
from rules.requests import Gift, ReportRequest
from rules.settings import HeroBonus
from rules.skirmish.injuries import Blow
from rules.troops.morale import Threat
from rules.troops.rally import AlreadyRallied, HeroNotThere, NobodyToRally
from rules.troops.talent import Talent, Verdict
from rules.troops.troop import Event, Kind, Reaction, Troop
from tests.rules.playing import ANNA, BEN, CARL, GM, Game, only, refused, soldier

UNSEEN = (Unseen(NOBODY),)
CAVALRY = Threat(Event.CAVALRY)


class Siege(Game):
    """Anna's City of two troops, Ben's Orcs of two, and Carl's Spies, who are soldiers."""

    def __init__(self):
        super().__init__()
        self.muster("City", ANNA, troop("Guard", 40), troop("Sappers", 7))
        self.muster("Orcs", BEN, troop("Riders", 30), troop("Diggers", 9))
        spies = (soldier(name, gear=("sword",)) for name in ("Mole", "Fox", "Owl", "Bat"))
        self.muster("Spies", CARL, *spies, coins=9, stash=("Crown",))

    def do(self, change, *args, secret=False, dice=(), player=GM, **options):
        """As the bot does it: the entry is kept as `last`."""

        def whole(play):
            change(play, *args, **options)
            if secret:
                troops.keep_secret(play)

        facts = super().do(whole, dice=dice, player=player)
        thrown, veiled = tuple(self.play.script.thrown), visibility.hidden_subjects(self.play)
        self.last = Entry(self.entry, self.now, player, tuple(facts), thrown, veiled=veiled)
        self.last = replace(self.last, secret=secret)
        return facts

    def visibility(self, player=None):
        return Visibility(self.campaign, player, gm=player is GM)

    def seen(self, name, by=None):
        return self.visibility(by).campaign().warbands[self.id(name)]

    def told(self, entry=None, to=None):
        return self.visibility(to).entry(entry or self.last).facts

    def hide(self, *names):
        return [self.do(troops.hide, self.who(name)) for name in names][-1]

    def reveal(self, name):
        return self.do(troops.reveal, self.who(name))

    def test(self, name, *dice, threat=CAVALRY, lost=0, **how):
        return self.do(morale.face, self.who(name), threat, lost, dice=dice, **how)

    def rally(self, name, hero, points=4, verdict=Verdict.SUCCESS, *, by=ANNA, secret=False):
        def attempt(play):
            result = verdict, points
            who = self.who(name)
            rallies.rally_troop(play, who, hero, Talent.WARFARE, result, player=by, viewer=by)

        return self.do(attempt, player=by, secret=secret)

    def leave(self, name, hero, by=ANNA):
        return self.do(rallies.hero_leaves, self.who(name), hero, by, player=by)


def troop(name, size):
    return Troop(name, Kind.SOLDIERS, size)


def names(band):
    return [member.name for member in band.members]


def hidden(band):
    return [each.name for each in band.troops if each.hidden]


def shifts(facts):
    return [(fact.before, fact.after) for fact in only(Rallied | HeroLeft, facts)]


@pytest.fixture
def game():
    return Siege()


# Hiding and revealing


def test_what_is_hidden_cannot_be_hidden_again_nor_the_open_revealed(game):
    assert game.hide("Sappers") == [Concealed(game.who("Sappers"))]
    game.hide("Orcs")
    assert (hidden(game["City"]), game["City"].hidden) == (["Sappers"], False)
    for name in "Sappers", "Orcs", "Riders":
        with refused(HiddenAlready(name)):
            game.hide(name)
    for name in "Guard", "Spies":
        with refused(NotHidden(name)):
            game.reveal(name)


def test_a_troop_steps_out_of_a_hidden_army_alone_and_the_army_shows_all(game):
    game.hide("Orcs")
    assert game.reveal("Riders") == [Revealed(game.who("Riders"), 30)]
    orcs = game["Orcs"]
    assert (orcs.hidden, hidden(orcs), orcs.revealed_at) == (False, ["Diggers"], None)
    assert game.reveal("Orcs") == [Revealed(game.who("Orcs"), 39)]
    assert (game["Orcs"].secrets, game["Orcs"].revealed_at) == (False, game.entry)


def test_soldiers_are_revealed_only_with_their_warband(game):
    game.do(muster.raise_troop, game.id("Spies"), troop("Hirelings", 10))
    game.hide("Spies")
    with refused(RevealAsAWhole("Spies")):
        game.reveal("Hirelings")
    assert game.reveal("Spies") == [Revealed(game.who("Spies"), 14)]


def test_new_troops_hide_by_themselves_and_anything_else_hides_its_warband(game):
    def join(play, warband, *members):
        band = play.campaign.named(warband) or muster.raise_warband(play, warband, ANNA)
        muster.enlist(play, band.id, members)
        troops.hide_newcomers(play, band.id, members)

    game.hide("Sappers")
    game.do(join, "City", troop("Late", 5))
    assert (hidden(game["City"]), game["City"].hidden) == (["Sappers", "Late"], False)
    game.do(join, "Orcs", troop("Scouts", 5), soldier("Chief"))
    game.do(join, "Orcs", troop("Rear", 5))
    game.do(join, "Fleet", troop("Rowers", 5))
    assert [(game[n].hidden, hidden(game[n])) for n in ("Orcs", "Fleet")] == [(True, [])] * 2


# The campaign


def test_with_nothing_hidden_everybody_gets_the_campaign_and_the_entry_themselves(game):
    game.test("Guard", 5)
    assert game.visibility().campaign() is game.campaign
    assert game.visibility().entry(game.last) is game.last


def test_a_hidden_troop_is_for_its_owner_its_commanders_and_gms(game):
    game.hide("Sappers")
    game.campaign.warbands[game.id("City")] = replace(game["City"], commanders=(CARL,))
    assert [game.seen("City", by) for by in (ANNA, CARL, GM)] == [game["City"]] * 3
    for outsider in None, BEN:
        seen = game.seen("City", outsider)
        assert (names(seen), seen.last_member) == (["Guard"], 1)


def test_of_a_hidden_warband_only_its_name_and_its_place_in_the_battle_are_left(game):
    game.start("Spies", "City")
    game.lose("Mole")
    game.hide("Spies")
    seen, battle = game.seen("Spies"), game["Spies"].battle
    assert (seen.name, seen.owner, seen.hidden, seen.battle.sides) == (
        "Spies",
        CARL,
        True,
        battle.sides,
    )
    assert not any((seen.members, seen.coins, seen.stash, seen.last_member, seen.record))
    assert not any((seen.battle.fielded, seen.battle.fallen))


def test_a_refusal_that_names_a_hidden_member_is_known_for_that(game):
    game.hide("Sappers")
    assert game.visibility(BEN).secret_named_in(NobodyToRally("Sappers")) == game["City"]
    assert game.visibility(BEN).secret_named_in(warband.WhichTroop("", ("Guard", "Sappers")))
    assert game.visibility(BEN).secret_named_in(NobodyToRally("Guard")) is None
    assert game.visibility(ANNA).secret_named_in(NobodyToRally("Sappers")) is None


# The journal


def test_an_entry_loses_its_hidden_facts_and_their_dice_until_they_are_revealed(game):
    game.start("City", "Orcs")
    guard, _ = game.test("City", 5, 6)
    entry = game.last
    game.hide("Sappers")
    seen = game.visibility(BEN).entry(entry)
    assert (seen.facts, seen.dice, visibility.is_worth_posting(seen)) == (
        (guard,),
        entry.dice[:1],
        True,
    )
    assert (game.told(), visibility.is_worth_posting(game.visibility().entry(game.last))) == (
        UNSEEN,
        False,
    )
    assert game.visibility(ANNA).entry(entry) == game.visibility(GM).entry(entry) == entry
    game.reveal("Sappers")
    assert game.visibility(BEN).entry(entry) == entry


def test_a_troop_that_goes_while_hidden_stays_so_until_its_whole_warband_is_revealed(game):
    game.hide("Orcs")
    game.do(corrections.remove, game.who("Diggers"))
    gone = game.last
    game.reveal("Riders")
    assert (game.told(gone), game.told(gone, to=BEN)) == (UNSEEN, gone.facts)
    game.hide("Riders")
    game.reveal("Orcs")
    assert game.told(gone) == gone.facts


def test_a_warband_that_goes_while_hidden_leaves_only_its_name(game):
    game.hide("Spies")
    game.edit("Spies", name="Moles")
    renamed = game.last
    game.edit("Fox", name="Vixen")
    edited = game.last
    game.do(corrections.remove, game.who("Moles"))
    assert [game.told(each) for each in (renamed, game.last)] == [renamed.facts, game.last.facts]
    assert (game.told(edited, to=CARL), game.told(edited, to=GM)) == (UNSEEN, edited.facts)


def test_the_start_counts_an_army_as_if_its_hidden_troops_were_not_there(game):
    game.hide("Sappers", "Orcs")
    game.start("City", "Orcs", "Spies")
    started, city, spies = game.told()
    assert (type(started), city) == (
        BattleStarted,
        Deployed(game.who("City"), 0, 1, 40, ((1, 40),)),
    )
    assert only(Deployed, game.told(to=ANNA))[0].men == 47
    entry = game.last
    game.do(muster.raise_troop, game.id("Spies"), replace(troop("Late", 5), hidden=True))
    assert game.told(entry)[-1] == spies
    older = replace(entry, facts=(Deployed(game.who("City"), 0, 2, 47),))
    assert game.told(older) == UNSEEN


def test_a_troop_that_is_hidden_later_drops_out_of_the_start_and_of_its_split(game):
    game.start("City", "Orcs")
    start = game.last
    game.do(troops.split, game.who("Guard"), "Gate", 10)
    split = game.last
    game.hide("Gate", "Sappers")
    assert (only(Deployed, game.told(start))[0].men, game.told(split)) == (40, UNSEEN)


def test_a_troop_that_was_hidden_then_is_told_of_once_it_is_revealed(game):
    game.hide("Sappers")
    game.test("Sappers", 5)
    entry = game.last
    game.reveal("Sappers")
    assert game.told(entry) == entry.facts


def test_a_troop_that_went_in_the_open_is_told_of_beside_hidden_ones(game):
    game.do(corrections.remove, game.who("Guard"))
    entry = game.last
    game.hide("Sappers")
    assert game.told(entry) == entry.facts


def test_a_hidden_attacker_is_told_as_his_warband(game):
    game.muster("Wolves", ANNA, *(soldier(f"Wolf {n}") for n in range(4)))
    game.hide("Spies")
    game.start("Wolves", "Spies")
    game.fell("Wolf 1", 13, by="Mole")
    attackers = [only(Fell, game.told(to=player))[0].by for player in (ANNA, CARL)]
    assert attackers == [game.who("Spies"), game.who("Mole")]


def test_a_hidden_warbands_flight_is_told_without_its_figures(game):
    game.hide("Spies", "Orcs")
    game.start("Spies", "City")
    game.lose("Mole")
    game.do(routing.flee, game.id("Spies"))
    assert only(routing.Routed, game.told())
    game.end("Spies")
    [fled] = (f for f in only(aftermath.Withdrew, game.told()) if f.who == game.who("Spies"))
    assert (fled.ending, fled.fielded, fled.losses) == (Ending.ROUTED, 0, 0)
    game.start("Orcs", "City")
    game.end("Orcs")
    assert [fact.who.name for fact in only(aftermath.Withdrew, game.told())] == ["City"]


# Secret rolls


def test_a_secret_test_shows_what_became_of_the_troop_and_nothing_of_the_roll(game):
    game.test("Guard", 3, threat=Threat(Event.UNSEEN))
    game.test("Guard", 18, secret=True)
    secret, seen = game.last, game.seen("City").troops[0]
    assert (seen.size, [each.event for each in seen.faced]) == (36, [Event.UNSEEN])
    assert [each.secret for each in game["Guard"].faced] == [False, True]
    game.test("Guard")
    assert game.told() == UNSEEN, "it would repeat the roll that stands"
    game.end("City")
    assert (game.told(secret, to=BEN), game.told(secret, to=ANNA)) == (UNSEEN, secret.facts)


def test_a_secret_test_for_half_strength_is_not_told_when_the_troop_falls_that_low(game):
    game.test("Guard", 2, threat=Threat(Event.HALF), secret=True)
    game.test("Guard", threat=None, lost=21)
    assert [len(game.told(to=player)[0].ordeal.spared) for player in (BEN, ANNA)] == [0, 1]


def test_soldiers_who_test_as_one_body_keep_a_secret_too(game):
    game.test("Spies", 2, secret=True)
    assert [len(game.seen("Spies", by).troop(0).faced) for by in (BEN, CARL)] == [0, 1]


def test_an_open_rally_or_leave_tells_morale_without_the_secret_ones(game):
    game.rally("Guard", "Spy", 12, secret=True)
    assert shifts(game.rally("Guard", "Alrik")) == [(14, 16)]
    assert (shifts(game.told()), game.told(to=ANNA)) == ([(8, 10)], game.last.facts)
    assert game.told()[0].seeming is None
    game.rally("Guard", "Bosper", verdict=Verdict.BOTCH)
    assert (shifts(game.last.facts), shifts(game.told())) == ([(16, 8)], [(10, 5)])
    game.leave("Guard", "Alrik")
    assert (shifts(game.last.facts), shifts(game.told())) == ([(8, 7)], [(5, 4)])
    assert game.seen("City").troops[0].morale(book=STANDARD) == 4
    game.leave("Guard", "Spy")
    assert game.told() == UNSEEN


def test_a_guest_who_rallies_in_secret_learns_his_own_share_and_no_others(game):
    game.rally("Guard", "Spy", 12, secret=True)
    game.rally("Guard", "Guest", by=CARL, secret=True)
    assert (shifts(game.told(to=CARL)), game.told(to=BEN)) == ([(8, 10)], UNSEEN)
    game.leave("Guard", "Guest", by=CARL)
    assert (shifts(game.told(to=CARL)), game.told(to=BEN)) == ([(10, 8)], UNSEEN)


def test_an_open_test_tells_neither_morale_nor_target_nor_die_after_a_secret_rally(game):
    game.rally("Guard", "Alrik")
    game.test("Guard", 2, threat=Threat())
    assert game.told()[0].ordeal.morale == 10
    game.rally("Guard", "Spy", 12, secret=True)
    game.test("Guard", 17)
    seen = game.told(to=BEN)[0].ordeal
    assert (seen.morale, seen.influences, seen.reaction) == (None, (), Reaction.SURPRISED)
    assert [(roll.die, roll.target) for roll in seen.rolls] == [(None, 0)]
    assert game.told(to=ANNA)[0].ordeal.morale == 16
    assert (game.visibility(BEN).entry(game.last).dice, visibility.public_dice(game.last)) == (
        (),
        (),
    )
    game.leave("Guard", "Spy")
    game.test("Guard")
    assert [game.told(to=by)[0].ordeal.earlier.die for by in (BEN, ANNA)] == [None, 17]
    assert [game.seen("City", by).troops[0].faced[0].die for by in (BEN, ANNA)] == [None, 17]


def test_a_secret_bonus_that_a_botch_has_halved_stays_secret_beside_a_better_one(game):
    game.campaign.settings = replace(game.campaign.settings, hero_bonus=HeroBonus.BEST)
    game.rally("Guard", "Spy", 12, secret=True)
    game.rally("Guard", "Bosper", verdict=Verdict.BOTCH)
    game.rally("Guard", "Alrik", 14)
    game.test("Guard", 2)
    assert [game.told(to=by)[0].ordeal.morale for by in (BEN, ANNA)] == [None, 8]
    assert [rally.change for rally in game.seen("City").troops[0].rallies] == [-4, 7]


def test_a_merge_tells_morale_without_the_secret_rallies(game):
    game.rally("Sappers", "Spy", 12, secret=True)
    game.do(troops.merge, game.who("Sappers"), game.who("Guard"))
    merge = game.last
    game.end("City")
    assert [game.told(merge, to=by)[0].morale.whole for by in (BEN, ANNA)] == [8, 14]
    assert game.told(merge)[0].seeming is None


def test_the_retests_of_a_hidden_troop_are_told_from_the_dice_of_a_visible_one(game):
    game.hide("Guard")
    game.test("City", 19, 2, 7, threat=Threat(Event.DEMONS, modifier=-3))
    assert [die.face for die in game.last.dice] == [19, 2, 7]
    assert [die.face for die in visibility.public_dice(game.last)] == [7]


def test_what_rests_on_a_secret_roll_is_told_no_more_fully_once_the_battle_is_over(game):
    entries = []
    for change in (
        lambda: game.test("Guard", 2, secret=True),
        lambda: game.test("Guard"),
        lambda: game.test("Guard", 2, threat=Threat(Event.HALF), secret=True),
        lambda: game.test("Guard", threat=None, lost=21),
        lambda: game.rally("Guard", "Spy", secret=True),
        lambda: game.test("Guard", 2, threat=Threat()),
        lambda: game.rally("Guard", "Alrik"),
        lambda: game.leave("Guard", "Alrik"),
        lambda: game.leave("Guard", "Spy"),
    ):
        change()
        entries.append(game.last)
    during = list(map(game.told, entries))
    game.end("City")
    assert not game.visibility().withheld
    assert list(map(game.told, entries)) == during
    assert not any(told == entry.facts for told, entry in zip(during, entries, strict=True))


@pytest.mark.parametrize("covert", ["Guard", "Sappers"])
def test_whoever_guesses_a_covert_heros_name_gets_a_namesake(game, covert):
    game.hide("Sappers")
    game.rally(covert, "Spy", 12, secret=covert == "Guard")
    with refused(HeroNotThere("Spy", covert)):
        game.leave(covert, "Spy", by=CARL)
    assert not only(HeroLeft, game.rally("Guard", "Spy", by=CARL))
    with refused(AlreadyRallied("Spy", "Guard")):
        game.rally("Guard", "Spy", by=CARL)
    assert shifts(game.rally("Riders", "Spy", by=CARL))[-1] == (8, 10)
    assert (
        game[covert].morale(book=STANDARD),
        game.seen("City").troops[0].morale(book=STANDARD),
    ) == (14, 8)
    game.leave(covert, "Spy")
    assert game[covert].morale(book=STANDARD) == 8


# Questions and requests


def test_a_question_about_a_hidden_soldier_is_only_for_his_side(game):
    game.hide("Spies")
    game.fell("Mole", 5, 6)
    outcome = Outcome(game.campaign, game.last, tuple(game.asks))
    assert [len(game.visibility(by).outcome(outcome).asks) for by in (None, ANNA, CARL)] == [
        0,
        0,
        1,
    ]
    assert (
        game.visibility(ANNA).outcome(outcome).campaign.warbands[game.id("Spies")].decisions == ()
    )


@pytest.mark.parametrize("unseen", ["Spies", "City"])
def test_a_gift_to_or_from_a_hidden_warband_is_known_to_its_two_sides(game, unseen):
    def contents(gift):
        return gift.coins, gift.gear

    game.hide(unseen)
    game.do(market.offer_gift, game.who("Spies"), Gift(game.who("City"), 5, ("Crown",)))
    expected = {None: (0, ()), BEN: (0, ()), ANNA: (5, ("Crown",)), CARL: (5, ("Crown",))}
    for player, known in expected.items():
        [ask] = game.visibility(player).asks(game.asks)
        assert contents(ask.decision.request) == contents(game.told(to=player)[0]) == known
    game.answer("confirm")
    assert {by: contents(only(market.Given, game.told(to=by))[0]) for by in expected} == expected


def test_a_gift_that_a_hidden_warband_can_no_longer_pay_does_not_tell_its_coins(game):
    game.hide("Spies")
    game.do(market.offer_gift, game.who("Spies"), Gift(game.who("City"), 5))
    game.campaign.warbands[game.id("Spies")] = replace(game["Spies"], coins=4)
    with refused(market.GiftNoLongerThere("Spies")):
        game.answer("confirm")


def test_a_report_that_awaits_consent_loses_its_hidden_lines(game):
    game.muster("Wolves", ANNA, soldier("Bruno"))
    game.hide("Spies", "Sappers")
    spies, mole, bruno, guard = map(game.who, ("Spies", "Mole", "Bruno", "Guard"))
    overt = Report(
        tuple(SideState.of(game.campaign, game[name]) for name in ("Spies", "Wolves", "City")),
        falls=(FallLine(1, bruno, spies, Blow(), ()),),
        losses=(Losses(2, guard, 3),),
    )
    whole = replace(
        overt,
        falls=(FallLine(1, bruno, mole, Blow(), ()), FallLine(3, mole, bruno, Blow(), ())),
        losses=(*overt.losses, Losses(4, game.who("Sappers"), 1)),
        absences=(Absence(5, game.who("Fox")),),
        spoils=(Spoils(6, spies, 5),),
        merits=(Merit(7, mole, 1),),
    )
    request = ReportRequest(spies, whole)
    assert redaction.request(request, game.visibility(BEN).sees).report == overt
    assert redaction.request(request, game.visibility(GM).sees) == request
    entry = replace(game.last, facts=(Proposed(spies, request, game.who("Wolves")),), veiled=())
    assert game.told(entry)[0].proposal.report == overt
