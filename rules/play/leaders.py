"""Who commands a warband beside its owner, and who succeeds its leader."""

from dataclasses import replace

from rules.book import Rulebook
from rules.campaign import Ask, Campaign
from rules.decision import DecisionKind, Player
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.journal import Undone
from rules.play import state
from rules.play.state import Play
from rules.requests import Succession
from rules.script import Question, Side
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import MOST_COMMANDERS, Warband

NOBODY = "nobody"
MOST_CANDIDATES = 24
"""The most successors on offer. With `NOBODY`, they fill a menu."""


class CommandsAlready(Refusal):
    player: Player
    warband: str


class NoCommander(Refusal):
    player: Player
    warband: str


class TooManyCommanders(Refusal):
    limit: int


class CannotLead(Refusal):
    soldier: str


class CommanderNamed(Fact):
    player: Player


class CommanderRelieved(Fact):
    player: Player


class Succeeded(Fact):
    warband: str
    predecessor: Who


class LeftLeaderless(Fact):
    pass


def name_commander(play: Play, warband_id: int, player: Player) -> None:
    band = play[warband_id]
    if band.obeys(player):
        raise CommandsAlready(player, band.name)
    if len(band.commanders) >= MOST_COMMANDERS:
        raise TooManyCommanders(MOST_COMMANDERS)
    play.put(replace(band, commanders=(*band.commanders, player)))
    play.note(CommanderNamed(band.who(), player))


def relieve_commander(play: Play, warband_id: int, player: Player) -> None:
    band = play[warband_id]
    others = tuple(each for each in band.commanders if each.id != player.id)
    if others == band.commanders:
        raise NoCommander(player, band.name)
    play.put(replace(band, commanders=others))
    play.note(CommanderRelieved(band.who(), player))


def review_succession(play: Play) -> None:
    """Ask for a successor in each warband that lost its leader in this change, in any way."""
    if any(isinstance(fact, Undone) for fact in play.facts):
        return  # It brings back whatever was being asked.
    book = play.campaign.rulebook
    for warband_id, before in list(play.before.items()):
        band = play.campaign.get(warband_id)
        if not before or not band or leader_of(book, band) or not (lost := leader_of(book, before)):
            continue
        if candidates := tuple(map(band.who, _candidates(book, band, lost))):
            request = Succession(before.who(lost), lost.role, candidates)
            # Whoever felled him has no say in this, and is not waiting for it.
            decision = play.decision(DecisionKind.REQUEST, band.who(), None)
            options = (*(str(each.member) for each in candidates), NOBODY)
            play.ask(
                band.id,
                replace(decision, request=request, asker=band.owner),
                Question(DecisionKind.REQUEST.value, Side.OWNER, options, NOBODY),
            )


@state.request_answered.register
def _succession_answered(request: Succession, play: Play, ask: Ask, choice: str) -> None:
    band = play[ask.warband.id]
    chosen = next((each for each in request.candidates if str(each.member) == choice), None)
    if chosen is None:
        play.note(LeftLeaderless(band.who()))
        return
    heir = band.member(chosen.member)
    if not isinstance(heir, Soldier) or heir.fate is not Fate.FREE:
        raise CannotLead(chosen.name)
    play.put_soldier(band.id, heir.in_role(request.role))
    play.note(Succeeded(band.who(heir), band.name, request.predecessor))


@state.request_is_void.register
def _succession_is_void(request: Succession, campaign: Campaign, band: Warband) -> bool:
    book, named = campaign.rulebook, {each.member for each in request.candidates}
    left = any(soldier.serving and soldier.id in named for soldier in band.soldiers)
    return not left or not book.role(request.role).leads or leader_of(book, band) is not None


def leader_of(book: Rulebook, band: Warband) -> Soldier | None:
    """Return the warband's leader. A captive still leads, since he may be back."""
    return next((s for s in band.soldiers if s.serving and book.role(s.role).leads), None)


def _candidates(book: Rulebook, band: Warband, lost: Soldier) -> list[Soldier]:
    """Return the possible successors: those with a special role first, then by experience."""
    free = [s for s in band.soldiers if s.fate is Fate.FREE and s.id != lost.id]
    free.sort(key=lambda s: (book.role(s.role) is book.default_role, -s.xp))
    return free[:MOST_CANDIDATES]
