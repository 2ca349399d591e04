"""Ways to play the rules in memory, with every die named by the test."""

from collections import deque
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from rules.book import STANDARD
from rules.campaign import Campaign
from rules.decision import Place, Player
from rules.play import aftermath, casualties, corrections, decisions, deployment, muster
from rules.play.state import Moment, Play
from rules.script import Answer, Script, Unanswered
from rules.settings import Consent, Settings
from rules.skirmish.edit import Edit
from rules.skirmish.injuries import Blow, blow_by
from rules.skirmish.profile import Stat
from rules.skirmish.soldier import Soldier
from rules.tabletop import Tabletop
from rules.troops.rally import presence, without
from tests.rules.standard import standard_profile

ANNA, BEN, CARL, GM = Player(1, "Anna"), Player(2, "Ben"), Player(3, "Carl"), Player(9, "Greta")
HERE = Place(100)
DAWN = datetime(2030, 1, 1, tzinfo=UTC)

# Keys are stored with open decisions, so they are as fixed as the dice that they name.
DICE = {
    3: "games discount",
    4: "skill haggler",
    6: "sword mace arm arm.side hatred gear blood_poisoning courage axe save escape torture "
    "information advance old_wound tactician charismatic duel tie wound shot begin",
    20: "morale talent injury injury.again injury.multiple",
}


def soldier(name="Bruno", **fields):
    """A soldier with his stats given like any other field. `wounds` may be either."""
    stats = {stat.value: fields.pop(stat) for stat in Stat if isinstance(fields.get(stat), int)}
    return Soldier(name, profile=standard_profile(**stats), **fields)


def played(procedure, *moves):
    """The result after exactly these dice (numbers) and answers (strings), replayed at each."""
    left, stored = deque(moves), ()
    while True:
        script = Script(lambda sides: left.popleft(), stored=stored)
        try:
            result = procedure(script)
        except Unanswered as pause:
            if not left:
                raise
            stored = (*script.steps, Answer(pause.question.key, left.popleft()))
        else:
            assert not left, "not every move was asked for"
            script.finish()
            return result
        finally:
            check_dice(script)


def asked(procedure, *moves):
    with pytest.raises(Unanswered) as pause:
        played(procedure, *moves)
    return pause.value.question


def check_dice(script):
    for die in script.thrown:
        assert die.key in DICE[die.sides].split()
        assert 1 <= die.face <= die.sides


@contextmanager
def refused(expected):
    """The block raises this very refusal, with these very fields."""
    with pytest.raises(type(expected)) as raised:
        yield
    assert (type(raised.value), vars(raised.value)) == (type(expected), vars(expected))


def only(kind, facts):
    return [fact for fact in facts if isinstance(fact, kind)]


def leave(troop, hero):
    return without(troop, presence(troop, hero))


class Game(Tabletop):
    """Every die is named by the test, and a test may set up what the invariants would refuse."""

    def __init__(self, **settings):
        self.campaign = Campaign(1, Settings(**{"consent": Consent.TRUST} | settings))
        self.entry = 0
        self.play = None
        self.faces = {}
        """By its sides, what a die shows that the test has not named."""

    @property
    def now(self):
        return DAWN + timedelta(minutes=self.entry)

    def do(self, change, *args, dice=(), table=(), player=GM, place=HERE, **options):
        """The facts of one change, which must roll exactly these dice."""
        self.entry += 1
        left = deque(dice)
        script = Script(lambda sides: left.popleft() if left else self.faces[sides], table=table)
        campaign = replace(
            self.campaign,
            warbands=dict(self.campaign.warbands),
            documents=dict(self.campaign.documents),
        )
        play = Play(campaign, script, Moment(self.entry, self.now, player, place))
        change(play, *args, **options)
        decisions.settle(play)
        assert not left, "not every die was rolled"
        check_dice(script)
        self.campaign, self.play = campaign, play
        return play.facts

    def muster(self, name, owner, *members, **fields):
        self.do(muster.raise_warband, name, owner)
        self.do(muster.enlist, self.id(name), members)
        self.campaign.warbands[self.id(name)] = replace(self[name], **fields)
        return self

    def career(self, name):
        return self.campaign.career(self[name])

    def id(self, name):
        return self.who(name).warband

    @property
    def questions(self):
        return [(ask.question.key, ask.decider) for ask in self.asks]

    def answer(self, choice, *dice, **options):
        return self.do(decisions.answer, self.asks[0], choice, dice=dice, **options)

    def start(self, *names, dice=(), **options):
        teams = tuple((self.id(name),) for name in names)
        return self.do(deployment.start_teams, teams, dice=dice, **options)

    def fell(self, victim, *dice, by=None, overkill=0, **options):
        attacker = self[by] if by and isinstance(self[by], Soldier) else None
        blow = blow_by(attacker, self[victim], overkill=overkill, book=STANDARD)
        by = by and self.who(by)
        return self.do(casualties.fall, self.who(victim), by, blow, dice=dice, **options)

    def lose(self, *names):
        """They fall and take no harm."""
        return [self.do(casualties.fall, self.who(name), None, Blow(row=13)) for name in names][-1]

    def end(self, name, *dice, **options):
        return self.do(aftermath.end, self.id(name), dice=dice, **options)

    def turn(self, name=None, *dice):
        return self.do(aftermath.pass_turn, name and self.id(name), dice=dice)

    def edit(self, whom, /, *dice, **fields):
        return self.do(corrections.correct, self.who(whom), Edit(**fields), dice=dice)


def skirmish(*wolves, bears=(), **settings):
    """Anna's Wolves and Ben's Bears, with enough extras that two losses owe no rout test."""
    game = Game(**settings)
    game.muster("Wolves", ANNA, *wolves, *(soldier(f"Wolf {n}") for n in range(1, 5)))
    bears = bears or [soldier("Rocco")]
    return game.muster("Bears", BEN, *bears, *(soldier(f"Bear {n}") for n in range(1, 5)))
