"""The turns of a battle by post: who begins, deployment, and whose turn it is.

Each warband counts its own turns. Whose turn it is follows from those counts, and `review` keeps
one open decision for each warband that the battle waits for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from rules.bounds import D6, AtMost, Count, Verbatim
from rules.campaign import Campaign
from rules.decision import Decision, DecisionKind, Player
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import deployment
from rules.play.state import Play
from rules.script import Question, Side
from rules.skirmish.captivity import Advantage
from rules.warband import Warband

END = "end"
TURN = Question("turn", Side.OWNER, (END,), END)
DEPLOY = Question("deploy", Side.OWNER, (END,), END)
FIRST_TURN = "first_turn"

STORY_LENGTH = 4000
MOST_ROLLS_TO_BEGIN = 10


class AlreadyByPost(Refusal):
    pass


class TooLateForPost(Refusal):
    pass


class NotYourTurn(Refusal):
    warband: str
    awaited: tuple[Who, ...]
    placing: bool


class DeployFirst(Refusal):
    warband: str


class RoutTestFirst(Refusal):
    warband: str


@dataclass(frozen=True, slots=True)
class RollToBegin:
    side: Who
    die: D6
    tactics: bool

    @property
    def total(self) -> int:
        return self.die + self.tactics


class PlayedByPost(Fact):
    rolls: tuple[tuple[RollToBegin, ...], ...] = ()
    """The first roll, then those of the tied."""


class FirstTurnSettled(Fact):
    """`who` begins."""


class TurnEnded(Fact):
    number: Count
    """0 for the deployment."""
    skipped: bool = False


class LineSkipped(Fact):
    """An order for `who` came to nothing."""

    fallen: Who | None
    """Who had fallen earlier in the turn. With None, the game was over."""


class StoryTold(Fact):
    player: Player
    story: Annotated[str, AtMost(STORY_LENGTH), Verbatim]


def begin(play: Play, warband_id: int) -> None:
    """Make a warband's battle one that is played by post, and settle who begins."""
    band = play[warband_id]
    if band.is_by_post:
        raise AlreadyByPost
    bands = play.campaign.sides(band)
    if any(each.has_suffered for each in bands):
        raise TooLateForPost
    for each in bands:
        play.put_battle(each.id, by_post=True, placing=bool(each.fighting.grid and unplaced(each)))
    if _picker(play.campaign, band):
        play.note(PlayedByPost(bands[0].who()))
        return
    teams, rolls = list(band.fighting.teams), list[tuple[RollToBegin, ...]]()
    while len(teams) > 1 and len(rolls) < MOST_ROLLS_TO_BEGIN:
        rolls.append(tuple(_roll_to_begin(play, team) for team in teams))
        best = max(roll.total for roll in rolls[-1])
        teams = [team for team, roll in zip(teams, rolls[-1], strict=True) if roll.total == best]
    is_open = not any(each.hidden for each in bands)  # A bonus would tell of a tactician.
    play.note(PlayedByPost(bands[0].who(), tuple(rolls) if is_open else ()))
    _let_begin(play, teams[0][0])


def unplaced(band: Warband) -> list[Who]:
    """Return those on the field who have no square. A hidden troop need not show itself."""
    members = (each for each in band.on_the_field if band.hidden or not band.hides(each.id))
    return [band.who(each) for each in members if not band.fighting.piece(each.id).square]


def awaited(campaign: Campaign, band: Warband) -> dict[int, Question]:
    """Return the warbands that this one's battle waits for, each with its question."""
    battle = band.battle
    if battle is None or not battle.by_post or deployment.is_decided(campaign, battle):
        return {}
    bands = [each for each in campaign.sides(band) if not each.fighting.routed]
    if battle.first is None:
        options = tuple(str(team[0]) for team in deployment.standing_teams(campaign, battle))
        picker = _picker(campaign, band) or bands[0]
        return {picker.id: Question(FIRST_TURN, Side.OWNER, options, options[0])}
    if placing := [each for each in bands if each.fighting.placing]:
        betrayed = [each for each in placing if _has_betrayed(each, Advantage.DEPLOYMENT)]
        return {each.id: DEPLOY for each in betrayed or placing}
    order = sorted(battle.teams, key=lambda team: battle.first not in team)

    def place(each: Warband) -> tuple[int, int]:
        return each.fighting.turns, order.index(battle.team_of(each.id))

    next_up = min(map(place, bands))
    return {each.id: TURN for each in bands if place(each) == next_up}


def review(play: Play, warband_id: int) -> None:
    """Keep one open decision for each warband that the battle waits for, and none for the rest."""
    band = play[warband_id]
    if not (band.is_by_post or band.pending(DecisionKind.TURN)):
        return
    wanted = awaited(play.campaign, band)
    for side in play.campaign.sides(band):
        asked, question = side.pending(DecisionKind.TURN), wanted.get(side.id)
        # An undo can bring back an earlier turn's decision beside the current one.
        kept = [each for each in asked if each.question == question][-1:]
        if stale := [each for each in asked if each not in kept]:
            play.close(side.id, *stale)
        if question and not kept:
            enemies = (play[each] for each in side.fighting.enemies_of(side.id))
            waiting = next((each.id for each in enemies if not each.fighting.routed), None)
            play.ask(side.id, play.decision(DecisionKind.TURN, side.who(), waiting), question)


def open_turn(band: Warband) -> Decision | None:
    return next(iter(band.pending(DecisionKind.TURN)), None)


def is_asked(band: Warband, question: Question) -> bool:
    return any(each.question == question for each in band.pending(DecisionKind.TURN))


def current(band: Warband) -> int:
    """Return the number of the turn that the warband is playing, or 0 if it is not its turn."""
    return band.fighting.turn if is_asked(band, TURN) else 0


def objections(campaign: Campaign, band: Warband, *, placing: bool = False) -> Iterator[Refusal]:
    """Yield why the warband may not act now. `placing` is an act that deployment allows too."""
    if deployment.is_over_for(campaign, band):
        yield deployment.GameOver(band.name)
    elif is_asked(band, DEPLOY):
        if not placing:
            yield DeployFirst(band.name)
    elif not current(band):
        others = awaited(campaign, band)
        names = tuple(campaign.warbands[side].who() for side in others)
        yield NotYourTurn(band.name, names, DEPLOY in others.values())
    elif band.pending(DecisionKind.ROUT):
        yield RoutTestFirst(band.name)


def end(play: Play, warband_id: int, *, skipped: bool = False) -> None:
    """End a warband's turn or its deployment."""
    band = play[warband_id]
    number = 0 if band.fighting.placing else band.fighting.turn
    play.close(band.id, *band.pending(DecisionKind.TURN))
    play.put_battle(band.id, placing=False, turns=number or band.fighting.turns)
    if not skipped:
        play.put_battle(band.id, last_played=play.moment.entry)
    play.note(TurnEnded(band.who(), number, skipped))


def answer(play: Play, band: Warband, question: Question, choice: str, *, skipped: bool) -> None:
    if question.key == FIRST_TURN:
        _let_begin(play, int(choice))
        return
    if question == TURN and band.pending(DecisionKind.ROUT) and not skipped:
        raise RoutTestFirst(band.name)
    end(play, band.id, skipped=skipped)


def _let_begin(play: Play, first: int) -> None:
    for side in play[first].fighting.sides:
        play.put_battle(side, first=first)
    play.note(FirstTurnSettled(play[first].who()))


def _roll_to_begin(play: Play, team: Sequence[int]) -> RollToBegin:
    tactics = any(play[side].fighting.tactics for side in team)
    return RollToBegin(play[team[0]].who(), play.script.roll("begin", 6), tactics)


def _has_betrayed(band: Warband, advantage: Advantage) -> bool:
    return any(each.advantage is advantage for each in band.fighting.information)


def _picker(campaign: Campaign, band: Warband) -> Warband | None:
    """Return who has won the pick of the first turn by torture. If several have, nobody picks."""
    pickers = {
        enemy.id: enemy
        for victim in campaign.sides(band)
        for information in victim.fighting.information
        if information.advantage is Advantage.FIRST_TURN
        if (enemy := deployment.informed(campaign, victim, information))
    }
    teams = {band.fighting.team_of(side) for side in pickers}
    picker = next(iter(pickers.values()), None)
    return picker if picker and len(teams) == 1 and not picker.fighting.routed else None
