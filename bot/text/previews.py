"""Draws the private cards that ask before something that is hard to take back."""

from collections.abc import Mapping, Sequence
from itertools import chain

from bot.locales.text import Text
from bot.text import figures, status, warbands
from bot.text.card import Button, Card, Row, Tone, cancel_button, confirmation, route, shortened
from rules.campaign import Campaign
from rules.decision import CONFIRM, Player
from rules.script import KEEP
from rules.settings import Settings
from rules.skirmish.soldier import Fate
from rules.teams import Teams
from rules.warband import Warband

NAMED = 12
BUTTONS_IN_A_ROW = 5


def dismissed(t: Text) -> Card:
    return Card(t("dismissed"), private=True)


def joinable(
    t: Text, campaign: Campaign, band: Warband, host: Warband, digest: str, *, allied: bool
) -> Card:
    battle = host.fighting
    target = route("join", campaign.id, band.id, host.id, battle.id, int(allied), digest, CONFIRM)
    buttons = [Button(t.plain("button-join"), target, primary=True), cancel_button(t)]
    line = t("joinable", host=host.name, warband=band.name, allied=allied)
    sides = t("joinable-sides", sides=[campaign.warbands[side].name for side in battle.sides])
    return _preview(t("under-way-heading"), [line, sides], buttons)


def under_way(t: Text, campaign: Campaign, teams: Teams, digest: str, *, by_post: bool) -> Card:
    sides = [campaign.warbands[side] for side in chain(*teams)]
    lines = [
        t("under-way", warband=band.name, began=band.battle.began, losses=band.losses)
        for band in sides
        if band.battle
    ]
    action = "start-post" if by_post else "start"
    parts = campaign.id, ",".join("+".join(map(str, team)) for team in teams), digest
    buttons = [
        Button(t.plain("button-carry-on"), route(action, *parts, KEEP), primary=True),
        Button(t.plain("button-end-and-start"), route(action, *parts, CONFIRM)),
        cancel_button(t),
    ]
    return _preview(t("under-way-heading"), [*lines, t("under-way-choices")], buttons)


def turn(
    t: Text, campaign: Campaign, bands: Sequence[Warband], seq: int, digest: str, *, named: bool
) -> Card:
    lines: list[str] = [
        t(
            "turn-warband",
            warband=band.name,
            recovering=sum(bool(soldier.misses) for soldier in band.soldiers),
            captive=sum(soldier.fate is Fate.CAPTIVE for soldier in band.soldiers),
        )
        for band in bands[:NAMED]
    ]
    if len(bands) > NAMED:
        lines.append(t("and-more", count=len(bands) - NAMED))
    passing = {band.id for band in bands}
    skipped = [
        shortened(band.name) for band in campaign.warbands.values() if band.id not in passing
    ]
    if skipped and not named:
        lines.append(t("turn-skipped", warbands=skipped))
    warband_id = bands[0].id if named else 0
    row = confirmation(t, "button-pass-turn", "turn", campaign.id, warband_id, seq, digest)
    return _preview(t("turn-heading"), [*lines, "", t("turn-effects")], row)


def turn_for_nobody(
    t: Text, campaign: Campaign, seq: int, digest: str, alone: Mapping[int, str]
) -> Card:
    """Explains why a turn would skip every warband, and offers one to each that needs it."""
    bands = campaign.warbands.values()
    fighting = [shortened(band.name) for band in bands if band.battle]
    rested = [band for band in bands if not band.battle]
    lines: list[str] = [
        t("turn-nobody", fought=[shortened(band.name) for band in rested], fighting=fighting)
    ]
    ailing = [band for band in rested if band.captives or any(s.misses for s in band.soldiers)]
    heal = [
        Button(
            t.plain("button-turn-for", warband=shortened(band.name, 40)),
            route("turn", campaign.id, band.id, seq, alone[band.id], "alone"),
        )
        for band in ailing[:BUTTONS_IN_A_ROW]
    ]
    rows = [confirmation(t, "button-turn-afresh", "turn", campaign.id, 0, seq, digest), heal]
    lines += ["", t("turn-nobody.next")]
    return Card(t("turn-nobody.heading"), lines, Tone.QUESTION, [*filter(None, rows)], private=True)


def erasure(t: Text, campaign: Campaign, entries: int, digest: str, *, server_wide: bool) -> Card:
    title = t("erase-heading", campaign=status.campaign_name(t, campaign))
    lines = [t("erase", warbands=len(campaign.warbands), entries=entries)]
    if server_wide:
        lines.append(t("erase-server-wide"))
    row = confirmation(t, "button-erase", "erase", campaign.id, digest, danger=True)
    return _preview(title, lines, row)


def erased(t: Text, campaign: Campaign, player: Player) -> Card:
    title = t("erased-heading", campaign=status.campaign_name(t, campaign))
    return Card(title, [t("erased", player=player)])


def settings(t: Text, campaign: Campaign, on_server: Mapping[int, Settings]) -> Card:
    others = [
        t(
            "settings-campaign",
            name=shortened(each.name),
            channel=figures.channel(t, channel) if channel else None,
        )
        for channel, each in on_server.items()
    ]
    lines = [*warbands.settings_lines(t, campaign.settings), "", t("settings-how")]
    if len(others) > 1:
        lines += ["", t.bold(t("section-campaigns")), *others]
    return Card(t("settings-heading"), lines, private=True)


def _preview(title: str, lines: Sequence[str], row: Row) -> Card:
    return Card(title, lines, Tone.QUESTION, [row], private=True)
