"""`/check`: one hero's attempt, and a GM's call for everyone's."""

from collections.abc import Sequence

from bot.locales.text import Markup, Text
from bot.text import facts, talents
from bot.text.card import Button, Card, Tone, route
from bot.text.figures import difficulty, dotted, faces
from bot.text.heroes import result, values
from rules.campaign import Campaign
from rules.journal import Entry
from rules.play import heroes
from rules.troops.hero import Attempt, Attribute, Hero, Summons
from rules.troops.talent import Check, Verdict


def check(t: Text, attempt: Attempt, entry: Entry | None, *, private: bool) -> Card:
    """Shows one hero's check."""
    used, check = attempt.used, attempt.check
    name = talents.label(t, used) if isinstance(used, Attribute) else talents.title(t, used)
    lines = [dotted(name, _values(t, attempt)), f"🎲 {_dice(t, attempt)}"]
    lines += facts.footnotes(t, entry) if entry else []
    tone = Tone.GOOD if check.verdict is Verdict.SUCCESS else Tone.BAD
    return Card(
        t("explained", term=attempt.hero, effect=_result(t, attempt)), lines, tone, private=private
    )


def call(t: Text, campaign: Campaign, draft: int, summons: Summons) -> Card:
    """Shows a GM's call for a check, with the results so far unless they are secret."""
    buttons = [Button(t.plain("button-check"), route("check", campaign.id, draft, "roll"), True)]
    if summons.secret:
        buttons.append(
            Button(t.plain("button-checked"), route("checked", campaign.id, draft, "results"))
        )
    waiting = _waiting(campaign, summons)
    lines = [t("summons-secret")] if summons.secret else _tally(t, summons, waiting)
    pings = [] if summons.attempts else [hero.player.id for hero in waiting]
    return Card(_heading(t, summons), lines, Tone.QUESTION, [buttons], pings, renews=True)


def results(t: Text, campaign: Campaign, summons: Summons) -> Card:
    """Shows the results of a call in private."""
    lines = _tally(t, summons, _waiting(campaign, summons))
    return Card(_heading(t, summons), lines, private=True)


def _heading(t: Text, summons: Summons) -> Markup:
    heading = t("summons-heading", talent=talents.label(t, summons.talent))
    return Markup(f"{heading}, {difficulty(t, summons.harder)}") if summons.harder else heading


def _waiting(campaign: Campaign, summons: Summons) -> list[Hero]:
    return [hero for hero in heroes.party(campaign) if not summons.answered_by(hero)]


def _tally(t: Text, summons: Summons, waiting: Sequence[Hero]) -> list[str]:
    lines: list[str] = [
        dotted(
            t("explained", term=t.bold(t.escape(each.hero)), effect=_result(t, each)),
            f"🎲 {faces(each.check.dice)}",
        )
        for each in summons.attempts
    ]
    if waiting:
        lines.append(t("summons-waiting", heroes=[hero.name for hero in waiting]))
    return lines or [t("summons-nobody")]


def _result(t: Text, attempt: Attempt) -> Markup:
    if isinstance(check := attempt.check, Check):
        return result(t, check)
    return t("attribute-result", verdict=check.verdict, critical=check.critical)


def _values(t: Text, attempt: Attempt) -> Markup:
    if isinstance(check := attempt.check, Check):
        return values(t, check)
    return t.join([check.attribute, *([difficulty(t, check.modifier)] if check.modifier else [])])


def _dice(t: Text, attempt: Attempt) -> Markup:
    dice = attempt.check.dice
    return t("attribute-confirmed", die=dice[0], again=dice[1]) if len(dice) == 2 else faces(dice)
