"""The campaign at a glance, and one warband."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from bot.cards import figures, market, members, morale, pages, questions, troops
from bot.cards.card import Button, Card, Row, route
from bot.locales.text import Markup, Text
from bot.vocabulary.book import Term
from rules import typed
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.decision import Matter
from rules.facts import Who
from rules.record import Ending, GameResult
from rules.skirmish import rout
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband

STASH_A_LINE = 8
Groups = Iterator[Sequence[str]]

NOTES_LISTED = 3


def card(t: Text, campaign: Campaign, who: Who | None, page: int = 0) -> Card:
    offers: list[Row] = []
    if who is None:
        title, groups = campaign_name(t, campaign), _overview(t, campaign)
    else:
        band = campaign.warbands[who.warband]
        member = band.member(who.member)
        title = figures.dotted(
            t.escape(who.name), t.escape(band.name) if member else _owner(t, band)
        )
        if isinstance(member, Soldier):
            groups = members.soldier_sheet(t, band, member, campaign.rulebook)
        elif isinstance(member, Troop):
            groups = troops.sheet(t, campaign, member)
        else:
            groups = _warband(t, campaign, band)
            sheet = Button(t.plain("button-sheet"), route("sheet", campaign.id, band.id, "sheet"))
            offers = [[sheet]] if band.soldiers else []
    where = (who.warband, who.member) if who else (0, 0)
    lines, rows = pages.leaf(t, groups, page, "status", campaign.id, *where)
    return Card(title, lines, rows=[*rows, *offers])


def campaign_name(t: Text, campaign: Campaign) -> Markup:
    return t.escape(campaign.settings.name) or t("the-campaign")


def _overview(t: Text, campaign: Campaign) -> Groups:
    for band in campaign.warbands.values():
        heading = figures.dotted(t.bold(t.escape(band.name)), _owner(t, band))
        held = [
            t("status-held", soldier=soldier.name, captor=soldier.captor)
            for soldier in band.captives
        ]
        waiting = dict.fromkeys(questions.name_or_gm(t, a.decider) for a in campaign.asks(band))
        waits = [t("status-waiting", players=list(waiting))] if waiting else []
        yield ["", heading, *_summary(t, campaign, band), *held, *waits]
    yield ["", t("status-overview-next", warbands=len(campaign.warbands))]


def _summary(t: Text, campaign: Campaign, band: Warband) -> Iterator[str]:
    if band.hidden:
        yield t("status-hidden")
    if band.soldiers:
        serving = sum(soldier.serving for soldier in band.soldiers)
        yield t("status-soldiers", standing=len(band.standing), serving=serving)
    if band.troops:
        size = sum(troop.size for troop in band.troops)
        start = sum(troop.start or 0 for troop in band.troops)
        yield t("status-troops", count=len(band.troops), strength=morale.strength(t, size, start))
    if battle := band.battle:
        yield t(
            "status-battle",
            enemy=t.join([campaign.warbands[each].name for each in battle.enemies_of(band.id)]),
            channel=figures.channel(t, battle.place.channel),
            began=battle.began,
        )
        yield from _nerve(t, band, campaign.rulebook)
    elif result := _last_result(t, campaign, band):
        yield t("status-last-game", result=result, army=bool(band.troops))


def _last_result(t: Text, campaign: Campaign, band: Warband) -> Markup | None:
    enemy: str
    if here := campaign.last_game(band.id):
        game, enemy = here.seen_by(band.id), t.join(here.enemies_of(band.id))
    elif band.record:
        game, enemy = band.record[-1], band.record[-1].opponent_name
    else:
        return None
    if game.named in (None, GameResult.UNKNOWN):
        return t.label(game.ending, "against" if enemy else "", enemy=enemy)
    return t("status-result", result=str(game.named), enemy=enemy)


def _nerve(t: Text, band: Warband, book: Rulebook) -> Iterator[str]:
    battle = band.fighting
    if battle.routed:
        yield t("status-routed")
    elif battle.fielded and book.rout is None:
        yield t("status-lost", losses=band.losses, fielded=len(battle.fielded))
    elif battle.fielded:
        point = rout.breaking_point(len(battle.fielded), book)
        yield t(
            "status-losses",
            losses=band.losses,
            fielded=len(battle.fielded),
            due=len(band.pending(Matter.ROUT)),
            shaken=band.losses >= point,
            point=point,
        )


def _warband(t: Text, campaign: Campaign, band: Warband) -> Groups:
    yield [
        *_summary(t, campaign, band),
        *_record(t, campaign, band),
        *_information(t, campaign, band),
    ]
    if band.commanders:
        yield [t("status-commanders", players=band.commanders)]
    if not (band.members or band.hidden):
        yield [t("status-empty")]
    elif band.soldiers and not band.troops:
        yield troops.body_lines(t, campaign, band)
    asks = [[questions.title(t, ask)] for ask in campaign.asks(band)]
    yield from _section(t, "section-waiting", asks)
    listed = [troops.lines(t, campaign, troop) for troop in band.troops]
    yield from _section(t, "section-troops", listed)
    standing = {soldier.id for soldier in band.standing}
    for section, soldiers in (
        ("section-out", [s for s in band.soldiers if s.serving and s.id not in standing]),
        ("section-ready", band.standing),
        ("section-gone", [soldier for soldier in band.soldiers if not soldier.serving]),
    ):
        yield from _section(t, section, [_soldier(t, campaign, band, s) for s in soldiers])
    role = partial(Term.ROLE.label, t, campaign.rulebook)
    prisoners = [
        [
            t(
                "status-prisoner",
                soldier=soldier.name,
                role=role(soldier.role),
                warband=theirs.name,
            )
        ]
        for theirs, soldier in campaign.captives_of(band)
    ]
    yield from _section(t, "section-prisoners", prisoners)
    yield from _section(t, "section-stash", _stash(t, band))
    if band.soldiers and not band.battle and (band.coins or band.stash):
        yield ["", t("status-shopping")]


def _soldier(t: Text, campaign: Campaign, band: Warband, soldier: Soldier) -> list[Markup]:
    """The quotation bar keeps a man's lines together where a phone wraps them."""
    lines = [members.soldier_line(t, band, soldier, campaign.rulebook)]
    if soldier.serving:
        profile = figures.profile_line(t, soldier.profile, campaign.rulebook)
        gear = t.join(_counted(t, soldier.gear))
        notes = t.join([t("row.note", note=note) for note in soldier.notes[-NOTES_LISTED:]])
        lines += [Markup(f"> {line}") for line in (profile, gear, notes) if line]
    return lines


def _section(t: Text, heading: str, groups: Sequence[Sequence[str]]) -> Groups:
    if groups:
        yield ["", t.bold(t(heading)), *groups[0]]
        yield from groups[1:]


def _record(t: Text, campaign: Campaign, band: Warband) -> Iterator[str]:
    career = campaign.career(band)
    routs = sum(game.ending is Ending.ROUTED for game in career)
    battles = t("status-record", battles=len(career), routs=routs) if career else None
    coins = market.coins(t, campaign.rulebook, band.coins) if band.soldiers or band.coins else None
    if line := figures.dotted(battles, coins):
        yield line


def _information(t: Text, campaign: Campaign, band: Warband) -> Iterator[str]:
    """What torture has given away, shown to both sides."""
    for victim in campaign.having("betrayed"):
        for told in victim.betrayed:
            if victim.id == band.id or typed.key(told.captor) == typed.key(band.name):
                captor, advantage = told.captor, told.advantage
                yield t(
                    "status-information", captor=captor, victim=victim.name, advantage=advantage
                )


def _owner(t: Text, band: Warband) -> Markup:
    return t.escape(band.owner.name) if band.owner.id else t("no-owner")


def _stash(t: Text, band: Warband) -> list[list[str]]:
    items = _counted(t, band.stash)
    return [[t.join(items[at : at + STASH_A_LINE])] for at in range(0, len(items), STASH_A_LINE)]


def _counted(t: Text, gear: Sequence[str]) -> list[Markup]:
    counts = Counter(figures.gear(t, gear))
    return [Markup(f"{count} × {item}") if count > 1 else item for item, count in counts.items()]
