"""Draws the status of a campaign, a warband, a troop or a soldier."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.locales.text import LONGEST_LIST, Markup, Text
from bot.text import effects, figures, morale, questions, warbands
from bot.text.book_words import Term
from bot.text.card import Button, Card, Row, page_of, route
from rules import typed
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.decision import DecisionKind
from rules.facts import Who
from rules.groups import gathered, members
from rules.play import holdings
from rules.record import Ending, GameResult
from rules.skirmish import rout
from rules.skirmish.profile import Stat
from rules.skirmish.soldier import Fate, Soldier, next_advance_at
from rules.troops.troop import Troop
from rules.warband import Warband

STASH_A_LINE = 8
Groups = Iterator[Sequence[str]]

NOTES_LISTED = 3


def soldier_line(
    t: Text, band: Warband, soldier: Soldier, book: Rulebook, count: int = 1
) -> Markup:
    """Words a soldier in one line, or with a `count` so many of his group who are just like him."""
    name = t.bold(f"{count} × {t.escape(soldier.group)}" if count > 1 else t.escape(soldier.name))
    kinds = [] if book.role(soldier.role) is book.default_role else [role(t, book, soldier)]
    if soldier.group and count == 1 and not soldier.name.startswith(soldier.group):
        kinds.append(t.escape(soldier.group))
    if kinds:
        name = Markup(f"{name} ({t.join(kinds)})")
    if not soldier.serving:
        return figures.dotted(name, t.label(soldier.status))
    lasting = Counter(effects.wound_name(t, each) for each in soldier.wounds if effects.lasts(each))
    marks = [Markup(f"{mark} ×{n}") if n > 1 else mark for mark, n in lasting.items()]
    state = state_of(t, band, soldier)
    return figures.dotted(name, *state, experience(t, book, soldier), t.join(marks))


def soldier_sheet(
    t: Text, band: Warband, soldier: Soldier, book: Rulebook
) -> Iterator[Sequence[str]]:
    state = list(state_of(t, band, soldier)) if soldier.serving else []
    state = state or [t.label(soldier.status)]
    group = t.escape(soldier.group)
    yield [figures.dotted(role(t, book, soldier), group, *state, experience(t, book, soldier))]
    if book.stats:
        legend = [t("profile-legend")] if figures.is_abbreviated(book.stats.values()) else []
        yield [t.bold(figures.profile_line(t, soldier.profile, book)), *legend]
    shooting = book.stats.get(Stat.SHOOTING)
    if shooting and shooting.lower_is_better and not soldier.profile.can_shoot:
        yield [t("sheet-cannot-shoot")]
    if soldier.gear:
        yield [t("gear-line", gear=figures.gear(t, soldier.gear))]
    yield from _advances(t, book, band, soldier)
    if changes := [change for change in soldier.changes if change.stat in book.stats]:
        joined_as = figures.profile_line(t, soldier.first_profile, book)
        yield ["", t("sheet-joined-as", profile=joined_as)]
        yield [t("explained", term=c.cause, effect=figures.change(t, c)) for c in changes]
    skills = [effects.explained(t, s, effects.skill_effect(t, s)) for s in soldier.skills]
    injuries = [
        effects.explained(t, effects.wound_name(t, each), effects.wound_effect(t, each))
        for each in effects.injuries(book, soldier)
    ]
    noted = [Markup(f"• {t.escape(note)}") for note in notes(book, soldier)]
    noted += [t("notes-hint")] * bool(soldier.notes)
    sections = {"section-skills": skills, "section-injuries": injuries, "section-notes": noted}
    for heading, lines in sections.items():
        if lines:
            yield ["", t.bold(t(heading)), *lines]


def role(t: Text, book: Rulebook, soldier: Soldier) -> Markup:
    return Term.ROLE.label(t, book, book.role(soldier.role).key)


def notes(book: Rulebook, soldier: Soldier) -> list[str]:
    """Returns the note of the soldier's role, and then his own."""
    return list(filter(None, (book.role(soldier.role).note, *soldier.notes)))


def experience(t: Text, book: Rulebook, soldier: Soldier) -> Markup:
    step = next_advance_at(soldier, book)
    return t("xp", xp=soldier.xp, next=step) if step else t("xp-alone", xp=soldier.xp)


def state_of(t: Text, band: Warband, soldier: Soldier) -> Iterator[Markup]:
    """Yields what keeps a soldier from fighting, and whether his shield is broken."""
    battle = band.battle
    if soldier.fate is Fate.CAPTIVE:
        yield t("state-held", captor=soldier.captor)
    elif band.pending(DecisionKind.INJURY, soldier.id):
        yield t("state-injury-open")
    elif battle and any(casualty.soldier == soldier.id for casualty in battle.postponed):
        yield t("state-injury-later")
    elif battle and soldier.id in battle.fallen:
        # A lasting wound is listed anyway.
        passing = [effects.row_name(t, w) for w in soldier.wounds[-1:] if not effects.lasts(w)]
        yield t("state-fallen", injury=passing[0] if passing else None)
    elif battle and soldier.id in battle.deserted:
        yield t("state-deserted")
    elif soldier.id in band.unpaid:
        yield t("state-unpaid")
    elif battle and soldier.id not in battle.fielded and not soldier.misses:
        yield t("state-sits-out")
    if soldier.misses:
        poisoned = any(wound.turns for wound in soldier.wounds)
        yield t("state-misses", games=soldier.misses, poisoned=poisoned)
    if battle and soldier.id in battle.broken_shields:
        yield t("state-shield-broken")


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
        if men := members(band, who):
            groups = iter(_soldiers(t, campaign, band, [band.soldier(m.member) for m in men]))
            who = replace(who, member=-who.member)
        elif isinstance(member, Soldier):
            groups = soldier_sheet(t, band, member, campaign.rulebook)
        elif isinstance(member, Troop):
            groups = morale.sheet(t, campaign, member)
        else:
            groups = _warband(t, campaign, band)
            sheet = Button(t.plain("button-sheet"), route("sheet", campaign.id, band.id, "sheet"))
            offers = [[sheet]] if band.soldiers else []
    where = (who.warband, who.member) if who else (0, 0)
    lines, rows = page_of(t, groups, page, "status", campaign.id, *where)
    return Card(title, lines, rows=[*rows, *offers])


def campaign_name(t: Text, campaign: Campaign) -> Markup:
    return t.escape(campaign.settings.name) or t("the-campaign")


def _advances(t: Text, book: Rulebook, band: Warband, soldier: Soldier) -> Iterator[list[str]]:
    advances = band.pending(DecisionKind.ADVANCE)
    if queue := [d for d in advances if d.soldier == soldier.id or d.group == soldier.group != ""]:
        count = len(queue) + sum(each.further for each in queue)
        yield [t("sheet-advances", count=count, held=soldier.fate is Fate.CAPTIVE)]
    elif soldier.serving and book.role(soldier.role).advances_on_request:
        yield [t("sheet-may-advance")]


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
    yield from _section(t, "section-holdings", _holders(t, campaign))
    yield ["", t("status-overview-next", warbands=len(campaign.warbands))]


def _holders(t: Text, campaign: Campaign) -> list[list[str]]:
    book = campaign.rulebook
    bands = campaign.having("holdings") if book.holdings else []
    held = {holding: band.name for band in bands for holding in holdings.of(book, band)}
    return [[t("status-holder", holding=name, warband=held.get(name))] for name in book.holdings]


def belongings(t: Text, book: Rulebook, band: Warband) -> list[str]:
    """Returns a line for a warband's stash and one for its holdings, if it has any."""
    stash, held = figures.gear(t, band.stash), holdings.of(book, band)
    lines = {t("status-stash", things=stash): stash, t("status-holdings", holdings=held): held}
    return [line for line, listed in lines.items() if listed]


def _summary(t: Text, campaign: Campaign, band: Warband) -> Iterator[str]:
    if band.hidden:
        yield t("status-hidden")
    if band.soldiers:
        yield t("status-soldiers", standing=len(band.standing), serving=band.headcount)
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
        if battle.stake:
            yield t("stake-line", holding=battle.stake)
        yield from _rout_status(t, band, campaign.rulebook)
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


def _rout_status(t: Text, band: Warband, book: Rulebook) -> Iterator[str]:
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
            due=len(band.pending(DecisionKind.ROUT)),
            shaken=band.losses >= point,
            point=point,
        )


def _warband(t: Text, campaign: Campaign, band: Warband) -> Groups:
    yield [
        *_summary(t, campaign, band),
        *_record(t, campaign, band),
        *belongings(t, campaign.rulebook, band),
        *_information(t, campaign, band),
    ]
    if band.commanders:
        yield [t("status-commanders", players=band.commanders)]
    if not (band.members or band.hidden):
        yield [t("status-empty")]
    elif band.soldiers and not band.troops:
        yield morale.body_lines(t, campaign, band)
    asks = [[questions.title(t, ask)] for ask in campaign.asks(band)]
    yield from _section(t, "section-waiting", asks)
    listed = [morale.lines(t, campaign, troop) for troop in band.troops]
    yield from _section(t, "section-troops", listed)
    standing = {soldier.id for soldier in band.standing}
    for section, soldiers in (
        ("section-out", [s for s in band.soldiers if s.serving and s.id not in standing]),
        ("section-ready", band.standing),
        ("section-gone", [soldier for soldier in band.soldiers if not soldier.serving]),
    ):
        yield from _section(t, section, _soldiers(t, campaign, band, soldiers))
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


def _soldiers(
    t: Text, campaign: Campaign, band: Warband, soldiers: Sequence[Soldier]
) -> list[list[Markup]]:
    """Lists soldiers. Those of a group who differ only in their names share their lines."""
    book, listed = campaign.rulebook, []
    for group in gathered(soldiers):
        alike: dict[tuple[Markup, ...], list[Soldier]] = {}
        for soldier in group:
            look = _soldier(t, book, band, soldier, len(group)) if len(group) > 1 else ()
            alike.setdefault(tuple(look), []).append(soldier)
        for men in alike.values():
            names = [Markup(f"> {t.join([man.name for man in men])}")] if len(men) > 1 else []
            listed.append([*_soldier(t, book, band, men[0], len(men)), *names])
    return listed


def _soldier(t: Text, book: Rulebook, band: Warband, soldier: Soldier, count: int) -> list[Markup]:
    """Lists a soldier. The quotation bar keeps his lines together where a phone wraps them."""
    lines = [soldier_line(t, band, soldier, book, count)]
    if soldier.serving:
        profile = figures.profile_line(t, soldier.profile, book)
        kit = figures.dotted(t.join(figures.gear(t, soldier.gear)), t.join(soldier.skills))
        notes = t.join([t("row.note", note=note) for note in soldier.notes[-NOTES_LISTED:]])
        lines += [Markup(f"> {line}") for line in (profile, kit, notes) if line]
    return lines


def _section(t: Text, heading: str, groups: Sequence[Sequence[str]]) -> Groups:
    if groups:
        yield ["", t.bold(t(heading)), *groups[0]]
        yield from groups[1:]


def _record(t: Text, campaign: Campaign, band: Warband) -> Iterator[str]:
    career = campaign.career(band)
    routs = sum(game.ending is Ending.ROUTED for game in career)
    battles = t("status-record", battles=len(career), routs=routs) if career else None
    coins = (
        warbands.coins(t, campaign.rulebook, band.coins) if band.soldiers or band.coins else None
    )
    if line := figures.dotted(battles, coins):
        yield line


def _information(t: Text, campaign: Campaign, band: Warband) -> Iterator[str]:
    """Yields what torture has given away, for the captor and the victim alike."""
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
    """Lists a stash that is too long for its line at the top."""
    if len(items := figures.gear(t, band.stash)) <= LONGEST_LIST:
        return []
    return [[t.join(items[at : at + STASH_A_LINE])] for at in range(0, len(items), STASH_A_LINE)]
