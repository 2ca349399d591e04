"""One soldier: as a line in a warband's status, and as a sheet of his own."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.cards import figures
from bot.cards.injuries import wound_name
from bot.locales.text import Markup, Text
from rules.decision import Matter
from rules.skirmish.advancement import XP_PER_ADVANCE
from rules.skirmish.soldier import Fate, Role, Soldier
from rules.skirmish.wounds import PROFILE_CHANGES, Injury, Wound
from rules.warband import Warband

LASTING = (*PROFILE_CHANGES, Injury.OLD_WOUND, Injury.SCARS)


def soldier_line(t: Text, band: Warband, soldier: Soldier) -> Markup:
    name = t.bold(t.escape(soldier.name))
    if soldier.role is not Role.SOLDIER:
        name = Markup(f"{name} ({t.label(soldier.role)})")
    if not soldier.serving:
        return figures.dotted(name, t.label(soldier.status))
    lasting = Counter(wound_name(t, wound) for wound in soldier.wounds if _lasts(wound))
    marks = [Markup(f"{mark} ×{n}") if n > 1 else mark for mark, n in lasting.items()]
    return figures.dotted(name, *_state(t, band, soldier), _xp(t, soldier), t.join(marks))


def soldier_sheet(t: Text, band: Warband, soldier: Soldier) -> Iterator[Sequence[str]]:
    state = list(_state(t, band, soldier)) if soldier.serving else []
    state = state or [t.label(soldier.status)]
    yield [figures.dotted(t.label(soldier.role), *state, _xp(t, soldier))]
    yield [t.bold(figures.profile_line(t, soldier.profile)), t("profile-legend")]
    if not soldier.profile.can_shoot:
        yield [t("sheet-cannot-shoot")]
    if soldier.gear:
        yield [t("gear-line", gear=figures.gear(t, soldier.gear))]
    if advances := band.pending(Matter.ADVANCE, soldier.id):
        yield [t("sheet-advances", count=len(advances), held=soldier.fate is Fate.CAPTIVE)]
    if soldier.changes:
        yield ["", t("sheet-joined-as", profile=figures.profile_line(t, soldier.first_profile))]
        yield [t("explained", term=c.cause, effect=figures.change(t, c)) for c in soldier.changes]
    if soldier.skills:
        skills = [t("explained", term=s, effect=t.label(s, "effect")) for s in soldier.skills]
        yield ["", t.bold(t("section-skills")), *skills]
    if soldier.wounds:
        wounds = [_wound_line(t, wound) for wound in soldier.wounds]
        yield ["", t.bold(t("section-injuries")), *wounds]


def _state(t: Text, band: Warband, soldier: Soldier) -> Iterator[Markup]:
    """Why he cannot fight, and what hangs over him."""
    battle = band.battle
    if soldier.fate is Fate.CAPTIVE:
        yield t("state-held", captor=soldier.captor)
    elif band.pending(Matter.INJURY, soldier.id):
        yield t("state-injury-open")
    elif battle and any(casualty.soldier == soldier.id for casualty in battle.postponed):
        yield t("state-injury-later")
    elif battle and soldier.id in battle.fallen:
        # A lasting wound is listed anyway.
        passing = [wound.injury for wound in soldier.wounds[-1:] if not _lasts(wound)]
        yield t("state-fallen", injury=passing[0] if passing else None)
    elif battle and soldier.id in battle.deserted:
        yield t("state-deserted")
    elif battle and soldier.id not in battle.fielded and not soldier.misses:
        yield t("state-sits-out")
    if soldier.misses:
        poisoned = any(wound.turns for wound in soldier.wounds)
        yield t("state-misses", games=soldier.misses, poisoned=poisoned)
    if battle and soldier.id in battle.broken_shields:
        yield t("state-shield-broken")


def _lasts(wound: Wound) -> bool:
    return wound.injury in LASTING or wound.is_amputation


def _xp(t: Text, soldier: Soldier) -> Markup:
    return t("xp", xp=soldier.xp, next=(soldier.xp // XP_PER_ADVANCE + 1) * XP_PER_ADVANCE)


def _wound_line(t: Text, wound: Wound) -> Markup:
    if wound.injury is Injury.ARM:
        effect = t("wound-arm-effect", side=wound.detail or "healed")
    elif wound.turns:
        effect = t("wound-poison-effect", turns=wound.turns)
    elif wound.injury in LASTING:
        effect = t.label(wound.injury, "effect")
    else:
        return wound_name(t, wound)
    return t("explained", term=wound_name(t, wound), effect=effect)
