"""What each field of a JSON file may hold: all that play can reach, and no more."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules import limits
from rules.advancement import Gain
from rules.attack import Attack
from rules.battle import Battle, Casualty, Game
from rules.captivity import Interrogation
from rules.decision import Decision, Place, Player
from rules.facts import Who
from rules.injuries import Blow, Mark, Salvage
from rules.journal import CampaignPlaced, Entry, Undone
from rules.morale import Ordeal, Roll, Threat
from rules.play.aftermath import Convalesced, TroopCounted, Withdrew
from rules.play.casualties import Fell
from rules.play.deployment import Deployed, OldWoundTried, TacticsTried
from rules.play.fights import SaveRolled
from rules.play.formations import HEROES_KEPT
from rules.play.prisoners import EscapeTried
from rules.play.treasury import Charmed, Haggled, RarityRolled
from rules.profile import BOUNDS, Profile
from rules.rally import Hero
from rules.rout import Nerve
from rules.script import Die
from rules.settings import Settings
from rules.skills import Skill
from rules.soldier import Change, Soldier
from rules.talent import Check
from rules.troop import Faced, Rally, Troop
from rules.warband import Warband
from rules.wounds import LEFT, RIGHT, ROWS, Wound

T = TypeVar("T")
Field = tuple[type, str]

# Half of what an INTEGER column holds, so that counting can go on.
COUNT = range(2**30)
ID = COUNT[1:]
ANY_NUMBER = range(-(2**30), 2**30)
HUGE = range(-(2**63), 2**63)
SNOWFLAKE = range(1, 2**63)
YEARS = range(1971, 9000)
D4, D6, D20, ANY_DIE = (range(1, sides + 1) for sides in (4, 6, 20, 1_000_000))

ANY_TEXT = 500
MOST_DECISIONS = 10 * limits.SOLDIERS


def _each(value: T, fields: dict[type, str]) -> dict[Field, T]:
    return {(owner, name): value for owner, names in fields.items() for name in names.split()}


NUMBERS: dict[Field, range] = {
    **{(Profile, stat.value): allowed for stat, allowed in BOUNDS.items()},
    **_each(ID, {Warband: "id", Soldier: "id", Entry: "number origin undone_by"}),
    **_each(ID, {Decision: "opponent origin version battle", Casualty: "soldier opponent"}),
    **_each(ID, {Battle: "id sides fielded recovering captive fallen deserted"}),
    **_each(ID, {Battle: "takedowns broken_shields", Game: "opponent", Undone: "entries"}),
    **_each(COUNT, {Warband: "last_member", Troop: "id deserted", Who: "warband member"}),
    **_each(COUNT, {Decision: "soldier experience", Battle: "rout_tests"}),
    **_each(COUNT, {Fell: "losses fielded", Withdrew: "fielded losses takedowns"}),
    **_each(COUNT, {Deployed: "soldiers troops men"}),
    **_each(SNOWFLAKE, {Player: "id", Place: "channel parent", Settings: "gm_role"}),
    **_each(SNOWFLAKE, {CampaignPlaced: "channel"}),
    **_each(HUGE, {Entry: "dropped", RarityRolled: "total"}),
    **_each(limits.COINS, {Warband: "coins", Decision: "coins"}),
    **_each(limits.MISSES, {Soldier: "misses", Wound: "turns"}),
    **_each(limits.MODIFIER, {Hero: "skill", Threat: "modifier", Change: "before after"}),
    **_each(limits.ATTRIBUTE, {Hero: "attributes", Check: "attributes"}),
    **_each(limits.TROOP_SIZE, {Troop: "size start", TroopCounted: "size start"}),
    **_each(limits.TROOP_SIZE, {Ordeal: "start before lost", Roll: "deserters"}),
    (Soldier, "xp"): limits.EXPERIENCE,
    (Blow, "overkill"): limits.OVERKILL,
    (Blow, "row"): ROWS,
    (Settings, "deadline_hours"): limits.DEADLINE_HOURS,
    **_each(D4, {Gain: "skill_dice", Haggled: "die"}),
    **_each(D6, {Gain: "die", Mark: "dice", Salvage: "die", Nerve: "dice", Attack: "axe_die"}),
    **_each(D6, {Interrogation: "die information_die", EscapeTried: "die", Charmed: "die"}),
    **_each(D6, {Convalesced: "dice", OldWoundTried: "dice", TacticsTried: "die"}),
    **_each(D6, {SaveRolled: "die"}),
    **_each(D20, {Faced: "die", Roll: "die", Check: "dice"}),
    **_each(ANY_DIE, {Die: "sides face", Undone: "dice", RarityRolled: "dice"}),
}

NAMES = set(
    _each(None, {Warband: "name stash", Soldier: "name gear", Troop: "name"})
    | _each(None, {Hero: "name", Rally: "hero"})
)

TEXTS = _each(
    limits.NAME_LENGTH,
    {Player: "name", Who: "name", Settings: "name", Game: "opponent_name"}
    | {Faced: "label", Threat: "label"},
)

LISTS: dict[Field, int] = {
    (Soldier, "gear"): limits.GEAR,
    (Soldier, "skills"): len(Skill),
    (Battle, "sides"): 2,
    (Warband, "troops"): limits.TROOPS,
    (Warband, "heroes"): HEROES_KEPT,
    (Warband, "decisions"): MOST_DECISIONS,
    # What the dead leave behind is kept even by a stash that is full.
    (Warband, "stash"): limits.STASH + limits.SOLDIERS * limits.GEAR,
}

POSSIBLE: dict[type, Callable[[Any], bool]] = {
    Die: lambda die: die.face <= die.sides,
    Wound: lambda wound: not wound.is_amputation or wound.detail in (LEFT, RIGHT),
    Troop: lambda troop: troop.start is None or troop.size <= troop.start,
    Ordeal: lambda ordeal: ordeal.size >= 0,
    Decision: lambda decision: decision.asked_at <= decision.due_at,
}
"""Values that are in bounds one by one may still not go together."""
