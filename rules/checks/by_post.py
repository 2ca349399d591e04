"""What only a GM may do in a battle by post, where nobody sees another's dice."""

from collections.abc import Collection, Iterator

from rules.campaign import Campaign
from rules.checks.notifications import BY_HAND
from rules.errors import Refusal
from rules.facts import Fact
from rules.play import deployment
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Fell
from rules.play.fights import Wounded
from rules.play.routing import RoutTested
from rules.play.state import Play
from rules.settings import Consent
from rules.skirmish.fight import has_fight
from rules.warband import Warband


class ByHandByPost(Refusal):
    warband: str


class EndNeedsAllSides(Refusal):
    warband: str


def is_on_trust(campaign: Campaign) -> bool:
    return campaign.settings.consent is Consent.TRUST


def by_hand(campaign: Campaign, band: Warband, *, wounds: bool = False) -> Iterator[Refusal]:
    """Yield a refusal if players may not enter dice or results for this warband, or `wounds`."""
    is_open = wounds and not has_fight(campaign.rulebook)
    if band.is_by_post and not (is_on_trust(campaign) or is_open):
        yield ByHandByPost(band.name)


def must_agree_to_end(campaign: Campaign, band: Warband) -> list[Warband]:
    """Return the sides whose consent it takes to end this warband's battle now."""
    if not band.is_by_post or deployment.is_decided(campaign, band.fighting):
        return []
    return [each for each in campaign.sides(band) if not each.fighting.routed]


def objections(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Yield each reason why only a GM may make this change to a battle by post."""
    has_table_dice = any(die.from_table for die in play.script.thrown)
    for number, was in play.before.items():
        now = play.campaign.get(number)
        band = next((each for each in (was, now) if each and each.is_by_post), None)
        if band is None:
            continue
        facts = [fact for fact in play.facts if fact.who.warband == number]
        if has_table_dice or _has_results_by_hand(facts) or _is_corrected(facts, was, now):
            yield from by_hand(play.campaign, band)
        elif any(isinstance(fact, Wounded) and fact.by_hand for fact in facts):
            yield from by_hand(play.campaign, band, wounds=True)
        if was and _is_ended_early(play, was) and not was.obeys_any(agreed):
            yield EndNeedsAllSides(was.name)


def _has_results_by_hand(facts: list[Fact]) -> bool:
    """Whether a soldier falls without wounds, or a rout test has no dice."""
    wounded = {fact.who for fact in facts if isinstance(fact, Wounded)}
    return any(
        (isinstance(fact, Fell) and fact.who not in wounded)
        or (isinstance(fact, RoutTested) and fact.nerve is None)
        for fact in facts
    )


def _is_corrected(facts: list[Fact], was: Warband | None, now: Warband | None) -> bool:
    """Whether an edit or a file changes how the warband fights."""
    is_edit = any(isinstance(fact, BY_HAND) for fact in facts)
    return bool(is_edit and was and now and _fighting_state(was) != _fighting_state(now))


def _fighting_state(band: Warband) -> object:
    fielded = band.battle.fielded if band.battle else ()
    soldiers = (each for each in band.soldiers if each.id in fielded)
    return band.battle, [(s.role, s.profile, s.gear, s.skills, s.wounds, s.fate) for s in soldiers]


def _is_ended_early(play: Play, was: Warband) -> bool:
    """Whether the change ends a battle in which this warband and an enemy still held the field."""
    ends = (f for f in play.facts if isinstance(f, BattleEnded) and not f.cancelled)
    if not any(who.warband == was.id for end in ends for who in end.involved()):
        return False
    enemies = (play.before.get(side) for side in was.fighting.enemies_of(was.id))
    holding = [each for each in (was, *enemies) if each and not each.fighting.routed]
    return was.is_by_post and was in holding and len(holding) > 1
