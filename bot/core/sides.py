"""The warbands of a battle as players name them, and their consent to it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from bot.core import lookup
from bot.core.call import Call
from bot.core.change import Change
from bot.core.view import View, private_text
from bot.text import words
from bot.text.card import MOST_OPTIONS
from bot.text.report_words import KEYWORDS, Keyword
from rules import limits, typed
from rules.acceptance import admits, trusts
from rules.bounds import FACES
from rules.checks import by_post
from rules.errors import within
from rules.league.fixtures import Progress, fixture_of
from rules.play import aftermath, consent, holdings, results
from rules.play.deployment import TooManySides, lineup
from rules.play.results import DRAW, UNSAID, StatedResult
from rules.requests import AnyProposal, CancelRequest, EndRequest
from rules.settings import Consent
from rules.teams import Teams
from rules.warband import Warband

ALLIED = "+"
_BETWEEN_NAMES = re.compile(r"([,;+])")


def teams(view: View, own: Warband, against: str | None, allies: str | None) -> Teams:
    """Reads the teams of a battle: `Ravens, Bears` are two teams, and `Ravens + Bears` are one."""
    friends = chain(*_listed(view, allies)) if allies else ()
    return ((own.id, *friends), *(_listed(view, against) if against else ()))


def pairing(view: View, warband_ids: Sequence[int]) -> Teams:
    """Returns a team for each warband of a pairing, the caller's first. Refuses an outsider."""
    ids = sorted(warband_ids, key=lambda side: not view.warband(side).obeys(view.call.player))
    view.require_owner(ids[0])
    return tuple((side,) for side in ids)


def bands(view: View, of: Teams) -> list[Warband]:
    """Returns the warbands of all the teams, in order."""
    return [view.warband(side) for side in chain(*of)]


def verdict(view: View, winner: str | None) -> StatedResult:
    """Reads the option `winner`. A warband that is called Draw wins over the word."""
    if winner is None:
        return UNSAID
    if not view.campaign.named(winner):
        if KEYWORDS.get(winner) is Keyword.DRAW:
            return StatedResult(draw=True)
        if words.means_none(winner):
            return UNSAID
    return StatedResult(view.find_warband(winner).who())


def consent_first(change: Change, proposal: AnyProposal, of: Iterable[Warband]) -> bool:
    """Asks the next player who must accept the proposal, and tells whether there was one."""
    if not (waiting := consent.holdouts(of, change.agreed)):
        return False
    # A GM who only accepts a player's request for his own warband speaks for no other.
    if change.as_gm or (change.is_gm and change.is_me(change.asker)):
        change.as_gm = True
        return False
    campaign, asked = change.campaign, waiting[0]
    first = campaign.settings.consent is Consent.ONCE and not isinstance(
        proposal, CancelRequest | EndRequest
    )
    first = first and not trusts(campaign, asked.owner.id, change.asker.id)
    dice = tuple(within("dice", face, FACES) for face in change.play.script.table)
    change.play.script.table.clear()
    proposal = replace(proposal, agreed=tuple(sorted(change.agreed)), first=first, dice=dice)
    consent.propose(change.play, proposal, asked, change.asker)
    return True


def own_side(view: View, band: Warband) -> Warband:
    """Returns the asker's warband in this one's battle, or else this one."""
    return next((each for each in view.campaign.sides(band) if each.obeys(view.asker)), band)


def end_battle(
    change: Change, band: Warband, verdict: StatedResult = UNSAID, scenario: str = ""
) -> None:
    """Ends the warband's battle. By post and without a rout, the other sides must agree first."""
    change.require_side(band.id)
    if others := by_post.must_agree(change.campaign, band):
        results.judge(lineup(change.campaign, band.fighting.teams), (), verdict)
        by, battle = own_side(change, band).who(), band.fighting.id
        request = EndRequest(by, battle, verdict.winner, verdict.draw, scenario)
        if consent_first(change, request, others):
            return
    aftermath.end(change.play, band.id, verdict=verdict, scenario=scenario)


def take_up(change: Change, proposal: AnyProposal) -> None:
    """Resumes a proposal with the consent and the table dice that it has so far."""
    change.agreed.update(proposal.agreed)
    change.play.script.table.extend(proposal.dice)


def at_risk(view: View, stake: str) -> list[Warband]:
    """Returns the holder of a stake, who must accept each game for it, unless all are trusted."""
    is_asked = stake and view.campaign.settings.consent is not Consent.TRUST
    return holdings.holders(view.campaign, stake) if is_asked else []


def strangers(view: View, among: Sequence[Warband]) -> list[Warband]:
    """Returns the warbands whose players must accept a game between these.

    In a game anybody may fell anybody, so each owner must trust all its other players.
    """
    if view.campaign.settings.consent is Consent.ONCE and is_owed(view, among):
        return []
    return distrusting(view, among, among)


def distrusting(view: View, among: Iterable[Warband], of: Iterable[Warband]) -> list[Warband]:
    """Returns the warbands `among` whose owners do not trust the asker, or a player `of` these."""
    players = {view.asker, *(each for band in of for each in (band.owner, *band.commanders))}
    return [band for band in among if not all(admits(view.campaign, band, p) for p in players)]


def is_owed(view: View, among: Sequence[Warband]) -> bool:
    """Tells whether the league has paired just these warbands, and they have yet to play."""
    fixture = fixture_of(view.campaign, among[0].id)
    if fixture is None or fixture.progress is not Progress.OWED:
        return False
    return fixture.warbands == {band.id for band in among}


def with_paired_opponent(view: View, alone: Warband, *, owed_only: bool) -> Teams:
    """Returns the teams of a warband that names no enemy: itself and its league opponent."""
    fixture = fixture_of(view.campaign, alone.id)
    if fixture is None or (owed_only and fixture.progress is not Progress.OWED):
        return ((alone.id,),)
    return ((alone.id,), tuple(fixture.warbands - {alone.id}))


async def suggest_list(call: Call, text: str) -> dict[str, str]:
    """Completes the last name of a list."""
    *earlier, last = _BETWEEN_NAMES.split(text)
    labels = await lookup.suggest(call, text, lookup.WARBAND)
    if not earlier or any(typed.key(text) in typed.key(name) for name in labels.values()):
        return labels
    head = "".join(earlier)
    names = (await lookup.suggest(call, last, lookup.WARBAND)).values()
    lists = (f"{head} {name}" for name in names if typed.key(name) not in map(typed.key, earlier))
    return {each: each for each in lists if len(each) <= lookup.LONGEST_LABEL}


async def suggest_winner(call: Call, text: str) -> dict[str, str]:
    """Suggests the warbands, and a draw."""
    label = (await private_text(call)).plain("button-draw")
    fits = any(typed.key(word).startswith(typed.key(text)) for word in (label, DRAW))
    names = list((await lookup.suggest(call, text, lookup.WARBAND)).items())
    return dict(names[: MOST_OPTIONS - 1] + [(DRAW, label)] * fits)


def _listed(view: View, text: str) -> Teams:
    listed: list[tuple[int, ...]] = []
    for mark, name in _names(view, text):
        allies = listed.pop() if listed and mark == ALLIED else ()
        listed.append((*allies, view.find_warband(name).id))
    return tuple(listed) or ((view.find_warband(text).id,),)


def _names(view: View, text: str) -> Iterator[tuple[str, str]]:
    """Yields each name with the separator before it. A name may itself contain separators."""
    parts = ["", *_BETWEEN_NAMES.split(typed.clean(text))]
    if len(parts) > 4 * limits.SIDES:
        raise TooManySides(limits.SIDES)
    while parts:
        ends = range(len(parts), 2, -2)
        end = next((end for end in ends if view.campaign.named("".join(parts[1:end]))), 2)
        if name := "".join(parts[1:end]).strip():
            yield parts[0], name
        del parts[:end]
