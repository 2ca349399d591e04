"""Private questions before something that is hard to take back."""

from collections.abc import Mapping, Sequence

from bot.cards import journal, status, upkeep
from bot.cards.card import Button, Card, Row, Tone, confirmation, dismissal, route
from bot.locales.text import Markup, Text
from rules.campaign import Campaign
from rules.decision import CONFIRM, Player
from rules.journal import Entry
from rules.script import KEEP
from rules.settings import Settings
from rules.soldier import Fate
from rules.warband import Warband

NAMED = 12


def dismissed(t: Text) -> Card:
    return Card(t("dismissed"), private=True)


def under_way(t: Text, campaign_id: int, sides: Sequence[Warband]) -> Card:
    lines = [
        t("under-way", warband=band.name, began=band.battle.began, losses=band.losses)
        for band in sides
        if band.battle
    ]
    battles = ",".join(f"{band.id}.{band.battle.id if band.battle else 0}" for band in sides)
    buttons = [
        Button(
            t.plain("button-carry-on"), route("start", campaign_id, battles, KEEP), primary=True
        ),
        Button(t.plain("button-end-and-start"), route("start", campaign_id, battles, CONFIRM)),
        dismissal(t),
    ]
    return _preview(t("under-way-heading"), [*lines, t("under-way-choices")], buttons)


def turn(t: Text, campaign: Campaign, bands: Sequence[Warband], named: bool, seq: int) -> Card:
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
    skipped = [band.name[:30] for band in campaign.warbands.values() if band.id not in passing]
    if skipped and not named:
        lines.append(t("turn-skipped", warbands=skipped))
    row = confirmation(t, "button-pass-turn", "turn", campaign.id, bands[0].id if named else 0, seq)
    return _preview(t("turn-heading"), [*lines, "", t("turn-effects")], row)


def undo(
    t: Text, campaign_id: int, entries: Sequence[Entry], consent: Sequence[Player] | None
) -> Card:
    lines = _entries(t, entries)
    if consent is not None:
        lines += ["", t("undo-needs", players=list(consent))]
    label = "button-undo" if consent is None else "button-ask-undo"
    row = confirmation(t, label, "undo", campaign_id, entries[-1].number, 0)
    return _preview(t("undo-heading"), lines, row)


def undo_request(
    t: Text, campaign_id: int, entries: Sequence[Entry], asker: Player, consent: Sequence[Player]
) -> Card:
    agree = route("undo", campaign_id, entries[-1].number, asker.id, CONFIRM)
    return Card(
        t("undo-request", player=asker),
        [*_entries(t, entries), "", t("undo-needs", players=list(consent))],
        Tone.QUESTION,
        [[Button(t.plain("button-agree-undo"), agree, primary=True)]],
        pings=[player.id for player in consent],
    )


def erasure(t: Text, campaign: Campaign, entries: int) -> Card:
    title = t("erase-heading", campaign=status.campaign_name(t, campaign))
    line = t("erase", warbands=len(campaign.warbands), entries=entries)
    return _preview(
        title, [line], confirmation(t, "button-erase", "erase", campaign.id, danger=True)
    )


def erased(t: Text, campaign: Campaign, player: Player) -> Card:
    title = t("erased-heading", campaign=status.campaign_name(t, campaign))
    return Card(title, [t("erased", player=player)])


def settings(t: Text, campaign: Campaign, on_server: Mapping[int, Settings]) -> Card:
    others = [
        t("settings-campaign", name=each.name[:30], channel=Markup(f"<#{channel}>" * bool(channel)))
        for channel, each in on_server.items()
    ]
    lines = [*upkeep.settings_lines(t, campaign.settings), "", t("settings-how")]
    if len(others) > 1:
        lines += ["", t.bold(t("section-campaigns")), *others]
    return Card(t("settings-heading"), lines, private=True)


def _entries(t: Text, entries: Sequence[Entry]) -> list[str]:
    lines = [line for entry in entries[:5] for line in ("", *journal.entry_lines(t, entry)[0])]
    return [*lines, t("and-more", count=len(entries) - 5)] if len(entries) > 5 else lines


def _preview(title: str, lines: Sequence[str], row: Row) -> Card:
    return Card(title, lines, Tone.QUESTION, [row], private=True)
