"""What only a GM may do in a battle by post, where nobody sees another's dice."""

from collections.abc import Collection, Iterator

from rules.campaign import Campaign
from rules.checks.notifications import BY_HAND
from rules.decision import DecisionKind
from rules.errors import Refusal
from rules.facts import Fact
from rules.journal import Undone
from rules.play import consent, deployment
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Fell
from rules.play.decisions import Decided
from rules.play.experience import AdvanceBegun, Advanced
from rules.play.fights import Wounded
from rules.play.morale import MoraleTested
from rules.play.routing import RoutTested
from rules.play.state import Play
from rules.play.tables import DrawBegun, Drew
from rules.settings import Consent
from rules.skirmish.fight import has_fight
from rules.warband import Warband


class ByHandByPost(Refusal):
    warband: str
    takes_wounds: bool = False
    """The rulebook has no fight, so `/wound` is open to the players."""


class SoldiersFixed(Refusal):
    warband: str


class MapFixed(Refusal):
    pass


class EndNeedsAllSides(Refusal):
    warband: str


def is_on_trust(campaign: Campaign) -> bool:
    return campaign.settings.consent is Consent.TRUST


def by_hand(campaign: Campaign, band: Warband, *, wounds: bool = False) -> Iterator[Refusal]:
    """Yield a refusal if players may not enter dice or results for this warband, or `wounds`."""
    takes_wounds = not has_fight(campaign.rulebook)
    if band.is_by_post and not (is_on_trust(campaign) or (wounds and takes_wounds)):
        yield ByHandByPost(band.name, takes_wounds)


def must_agree(campaign: Campaign, band: Warband) -> list[Warband]:
    """Return the sides whose consent it takes to end, cancel or join this warband's battle now."""
    if not band.is_by_post or deployment.is_decided(campaign, band.fighting):
        return []
    return [each for each in campaign.sides(band) if not each.fighting.routed]


def fighting_state(band: Warband, soldiers: Collection[int]) -> object:
    """Return, for comparison, all that bears on how these soldiers of the warband fight."""
    due = (*band.pending(DecisionKind.ADVANCE), *band.pending(DecisionKind.TABLE))
    named = (each for each in band.soldiers if each.id in soldiers)
    values = [(s.role, s.profile, s.gear, s.skills, s.wounds, s.fate, s.xp) for s in named]
    return values, [each.soldier for each in due if each.soldier in soldiers]


def objections(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Yield each reason why only a GM may make this change to a battle by post."""
    campaign, has_table_dice = play.campaign, any(die.from_table for die in play.script.thrown)
    for number, was in play.before.items():
        now = campaign.get(number)
        band = next((each for each in (was, now) if each and each.is_by_post), None)
        if band is None:
            continue
        if band is was and _is_ended_early(play, band) and not band.obeys_any(agreed):
            yield EndNeedsAllSides(band.name)
        facts = [fact for fact in play.facts if fact.who.warband == number]
        if not facts:  # It only follows another's change, as a hatred follows a new name.
            continue
        if has_table_dice or _has_results_by_hand(facts):
            yield from by_hand(campaign, band)
        elif any(isinstance(fact, Wounded) and fact.by_hand for fact in facts):
            yield from by_hand(campaign, band, wounds=True)
        if band is was and now and not is_on_trust(campaign):
            yield from _check_unchanged(campaign, facts, band, now)


def _has_results_by_hand(facts: list[Fact]) -> bool:
    """Whether a soldier falls without wounds, or a rout test has no dice."""
    wounded = {fact.who for fact in facts if isinstance(fact, Wounded)}
    return any(
        (isinstance(fact, Fell) and fact.who not in wounded)
        or (isinstance(fact, RoutTested) and fact.nerve is None)
        for fact in facts
    )


def _check_unchanged(
    campaign: Campaign, facts: list[Fact], was: Warband, now: Warband
) -> Iterator[Refusal]:
    """Object to a change in the soldiers or the grid that the game itself has not brought."""
    fielded = was.fighting.fielded
    differs = fighting_state(was, fielded) != fighting_state(now, fielded)
    if any(isinstance(fact, BY_HAND) for fact in facts) and (differs or was.battle != now.battle):
        yield ByHandByPost(was.name)
    # An undo's consent is checked separately.
    if not now.battle or any(isinstance(fact, Fell | Decided | Undone) for fact in facts):
        return
    # Rolls are judged by their kind, since to refuse by the result would be a free re-roll.
    sides = campaign.sides(now)
    drawn = (f for f in facts if isinstance(f, DrawBegun | Drew | AdvanceBegun | Advanced))
    has_drawn = any(fact.who.member in fielded for fact in drawn)
    # Only against troops do soldiers face what tests their morale.
    is_skirmish = not any(side.troops for side in sides)
    may_desert = is_skirmish and any(isinstance(fact, MoraleTested) for fact in facts)
    if differs or has_drawn or may_desert or now.hidden > was.hidden:
        yield SoldiersFixed(was.name)
    if now.battle.grid != was.fighting.grid and consent.has_begun(sides):
        yield MapFixed()


def _is_ended_early(play: Play, was: Warband) -> bool:
    """Whether the change ends a battle in which this warband and an enemy still held the field."""
    ends = (f for f in play.facts if isinstance(f, BattleEnded) and not f.cancelled)
    if not any(who.warband == was.id for end in ends for who in end.involved()):
        return False
    enemies = (play.before.get(side) for side in was.fighting.enemies_of(was.id))
    holding = [each for each in (was, *enemies) if each and not each.fighting.routed]
    return was in holding and len(holding) > 1
