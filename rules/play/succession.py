"""A warband that has lost its leader is asked for another. Nothing waits for the answer."""

from dataclasses import replace

from rules.book import Rulebook
from rules.campaign import Ask, Campaign
from rules.decision import Matter
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.journal import Undone
from rules.play import requests
from rules.play.state import Play
from rules.requests import Succession
from rules.script import Question, Side
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband

NOBODY = "nobody"
MOST_CANDIDATES = 24
"""With that answer, all that a menu holds."""


class CannotLead(Refusal):
    soldier: str


class Succeeded(Fact):
    warband: str
    predecessor: Who


class LeftLeaderless(Fact):
    pass


def review(play: Play) -> None:
    """Compares before and after, so that it does not matter how the leader was lost."""
    if any(isinstance(fact, Undone) for fact in play.facts):
        return  # It brings back whatever was being asked.
    book = play.campaign.rulebook
    for warband_id, before in list(play.before.items()):
        band = play.campaign.get(warband_id)
        if not before or not band or _leader(book, band) or not (lost := _leader(book, before)):
            continue
        if candidates := tuple(map(band.who, _candidates(book, band, lost))):
            request = Succession(before.who(lost), lost.role, candidates)
            # Whoever felled him has no say in this, and is not waiting for it.
            decision = play.decision(Matter.REQUEST, band.who(), None)
            options = (*(str(each.member) for each in candidates), NOBODY)
            play.ask(
                band.id,
                replace(decision, request=request, asker=band.owner),
                Question(Matter.REQUEST.value, Side.OWNER, options, NOBODY),
            )


@requests.answered.register
def _answered(request: Succession, play: Play, ask: Ask, choice: str) -> None:
    band = play[ask.warband.id]
    chosen = next((each for each in request.candidates if str(each.member) == choice), None)
    if chosen is None:
        play.note(LeftLeaderless(band.who()))
        return
    heir = band.member(chosen.member)
    if not isinstance(heir, Soldier) or heir.fate is not Fate.FREE:
        raise CannotLead(chosen.name)
    play.put_soldier(band.id, replace(heir, role=request.role))
    play.note(Succeeded(band.who(heir), band.name, request.predecessor))


@requests.is_void.register
def _is_void(request: Succession, campaign: Campaign, band: Warband) -> bool:
    book, named = campaign.rulebook, {each.member for each in request.candidates}
    left = any(soldier.serving and soldier.id in named for soldier in band.soldiers)
    return not left or not book.role(request.role).leads or _leader(book, band) is not None


def _leader(book: Rulebook, band: Warband) -> Soldier | None:
    """A captive still leads: he may be back."""
    return next((s for s in band.soldiers if s.serving and book.role(s.role).leads), None)


def _candidates(book: Rulebook, band: Warband, lost: Soldier) -> list[Soldier]:
    """Those with a role of note first, then the most experienced."""
    free = [s for s in band.soldiers if s.fate is Fate.FREE and s.id != lost.id]
    free.sort(key=lambda s: (book.role(s.role) is book.default_role, -s.xp))
    return free[:MOST_CANDIDATES]
