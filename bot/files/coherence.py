"""Whether the parts of a warband from a file fit each other, so that play can go on from it."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.files.strict import Flaw, at, require
from rules.battle import Battle
from rules.book import STANDARD, Rulebook
from rules.bounds import NumberOutside
from rules.decision import CANCEL, CONFIRM, MISFIT, VERSIONS, Decision, DecisionKind
from rules.errors import Refusal
from rules.play import casualties, experience, muster, rolls, turns
from rules.script import REROLL, Question, Side
from rules.skirmish import injuries
from rules.skirmish.captivity import SPARE, TORTURE
from rules.skirmish.rout import FLEE, ROLL
from rules.skirmish.soldier import Fate, Soldier
from rules.troops.troop import Troop
from rules.warband import Warband

DECISION_ID = re.compile(r"[1-9][0-9]{0,9}\.[0-9]{1,9}")

FOR_A_GM = Question(MISFIT, Side.GM, (REROLL, CANCEL), CANCEL)
ROUT = Question(DecisionKind.ROUT, Side.OWNER, (ROLL, FLEE), ROLL)
OVER_A_CAPTIVE = {
    DecisionKind.TORTURE: [Question(TORTURE, Side.OPPONENT, (TORTURE, SPARE), SPARE)],
    DecisionKind.RANSOM: [
        Question(DecisionKind.RANSOM, side, (CONFIRM, CANCEL), CANCEL)
        for side in (Side.OWNER, Side.OPPONENT)
    ],
}


def check(
    band: Warband, books: Mapping[int, Rulebook] | None = None, *, standard: bool = False
) -> None:
    """Refuses a warband whose parts do not fit each other.

    `books` are its campaign's rulebooks, by revision; a warband that comes alone is checked against
    them on arrival. `standard` says that no other rulebook, with other bounds, is in play.
    """
    muster.check_roster(band)
    _check_members(band, standard=standard)
    if band.battle:
        with at("battle"):
            _check_battle(band, band.battle)
    _check_decisions(band, books)


def holds(band: Warband) -> bool:
    try:
        check(band)
    except Refusal:
        return False
    return True


def _check_members(band: Warband, *, standard: bool) -> None:
    seen = set()
    lists: dict[str, Sequence[Soldier | Troop]] = {"soldiers": band.soldiers, "troops": band.troops}
    for field, members in lists.items():
        for index, member in enumerate(members):
            with at(f"{field}[{index}]"):
                require(member.id not in seen, "id", Flaw.REPEATED)
                require(0 < member.id <= band.last_member, "id", Flaw.DANGLING)
                seen.add(member.id)
                if isinstance(member, Soldier):
                    _check_profile(member, standard=standard)
                    require(_distinct(member.skills), "skills", Flaw.REPEATED)
                else:
                    require(band.battle or member == member.rested(), "", Flaw.IMPOSSIBLE)


def _check_profile(soldier: Soldier, *, standard: bool) -> None:
    for stat in STANDARD.stats.values() if standard else ():
        with at(f"profile.stats.{stat.key}"):
            if soldier.profile.of(stat) not in stat.bounds:
                raise NumberOutside(stat.min, stat.max)
    soldier.checked(STANDARD, was=None if standard else soldier)


def _check_battle(band: Warband, battle: Battle) -> None:
    require(band.id in battle.sides and _distinct(battle.sides), "sides", Flaw.ONE_SIDED)
    allied = [side for team in battle.alliances for side in team]
    require(_distinct(allied) and set(allied) <= set(battle.sides), "alliances", Flaw.ONE_SIDED)
    postponed = [casualty.soldier for casualty in battle.postponed]
    for field, listed, among in (
        ("fielded", battle.fielded, [soldier.id for soldier in band.soldiers]),
        ("fallen", battle.fallen, battle.fielded),
        ("deserted", battle.deserted, battle.fielded),
        ("postponed", postponed, battle.fallen),
    ):
        require(_distinct(listed), field, Flaw.REPEATED)
        require(set(listed) <= set(among), field, Flaw.DANGLING)
    # These may still list a man who has since been removed.
    for field in ("recovering", "captive", "takedowns", "broken_shields"):
        require(max(getattr(battle, field), default=0) <= band.last_member, field, Flaw.DANGLING)
    require(_distinct(piece.id for piece in battle.pieces), "pieces", Flaw.REPEATED)
    require(battle.first in (None, *battle.sides), "first", Flaw.DANGLING)
    hurt = {decision.soldier for decision in band.pending(DecisionKind.INJURY)}
    require(hurt.isdisjoint(postponed), "postponed", Flaw.REPEATED)


def _check_decisions(band: Warband, books: Mapping[int, Rulebook] | None) -> None:
    soldiers = {soldier.id: soldier for soldier in band.soldiers if soldier.serving}
    may_rout = band.battle and not band.battle.routed and band.standing
    ids, queued = set(), Counter[tuple[DecisionKind, int]]()
    for index, decision in enumerate(band.decisions):
        with at(f"decisions[{index}]"):
            require(DECISION_ID.fullmatch(decision.id), "id", Flaw.WRONG_TYPE)
            require(decision.id not in ids, "id", Flaw.REPEATED)
            require(decision.version <= VERSIONS[decision.matter], "version", Flaw.UNANSWERABLE)
            ids.add(decision.id)
            require(
                bool(decision.request) == (decision.matter is DecisionKind.REQUEST),
                "request",
                Flaw.MISSING,
            )
            if decision.request:
                question = decision.question
                require(question and question.default in question.options, "", Flaw.UNANSWERABLE)
                continue
            if decision.matter is DecisionKind.TURN:
                require(not decision.soldier, "soldier", Flaw.DANGLING)
                require(band.is_by_post and _is_a_turn(decision, band), "", Flaw.UNANSWERABLE)
                continue
            if decision.matter is DecisionKind.ROUT:
                require(not decision.soldier, "soldier", Flaw.DANGLING)
                require(may_rout and decision.question == ROUT, "", Flaw.UNANSWERABLE)
                continue
            whole = decision.matter is DecisionKind.TABLE and not decision.soldier
            require(whole or decision.soldier in soldiers, "soldier", Flaw.DANGLING)
            book = (books or {}).get(decision.revision) if decision.revision else STANDARD
            require(book or books is None, "revision", Flaw.DANGLING)
            queued[decision.matter, decision.soldier] += 1
            if decision.matter is DecisionKind.ADVANCE and decision.question is None:
                continue  # It waits its turn, and works out its question then.
            if decision.matter is DecisionKind.TORTURE and decision.question is None:
                continue  # A battle has put it aside.
            is_first = queued[decision.matter, decision.soldier] == 1
            require(whole or is_first, "soldier", Flaw.REPEATED)
            require(_is_answerable(decision, band, book), "", Flaw.UNANSWERABLE)


def _is_a_turn(decision: Decision, band: Warband) -> bool:
    question = decision.question
    if question is None or question.key != turns.FIRST_TURN:
        return question in (turns.TURN, turns.DEPLOY)
    sides = set(map(str, band.fighting.sides))
    return question.default in question.options and sides >= set(question.options)


def _is_answerable(decision: Decision, band: Warband, book: Rulebook | None) -> bool:
    if decision.matter in OVER_A_CAPTIVE:
        held = band.soldier(decision.soldier).fate is Fate.CAPTIVE
        return held and decision.question in OVER_A_CAPTIVE[decision.matter]
    if decision.question is None or book is None:
        return decision.question is not None
    if decision.table and decision.table not in book.tables:
        return False
    if decision.question in (FOR_A_GM, replace(FOR_A_GM, options=(CANCEL,)), experience.GO_ON):
        return True
    if decision.blow.suspects and decision.question == casualties.enemy_question(decision.blow):
        return decision.matter is DecisionKind.INJURY
    # A row's question may outlast an edit of its soldier, and then goes to a GM when answered.
    outlasts = decision.revision or decision.matter is DecisionKind.TABLE
    in_row = decision.question.key not in (*injuries.REROLLS, *injuries.SHIFTS)
    return bool(outlasts and in_row) or rolls.paused(book, band, decision) is not None


def _distinct(items: Iterable[Hashable]) -> bool:
    return max(Counter(items).values(), default=1) == 1
