"""Checks that a file of format 3 holds all of an older one, also where data has moved.

It reads both files by itself, and shares nothing with the conversion.
"""

import json

from rules.skirmish.profile import Stat
from tests.flows.archives import download, holds


def assert_carried_over(new, old):
    """Both are backups. The old one's `undo` is checked by taking entries back."""
    new, old = _with_old_fields(new), _without_unsaid(old)
    assert new["settings"]["consent"] == old["settings"].get("consent", "once")
    assert holds(new, {key: old[key] for key in ("mettle", "settings", "journal")})
    games = documents(new, "GameRecord")
    for now, then in zip(new["warbands"], old["warbands"], strict=True):
        here = [line for game in games for line in _lines(game, now["id"])]
        assert_same_warband(now | {"record": now["record"] + here}, then)
    for kind in {kind for each in old.get("documents", ()) for kind in each} - {"FinalTable"}:
        assert holds(documents(new, kind), documents(old, kind)), kind
    for now, then in zip(documents(new, "FinalTable"), documents(old, "FinalTable"), strict=True):
        assert now["id"] == then["id"]
        assert holds(then["standings"], now["entrants"])


async def assert_same_final_tables(table, old):
    """Their figures are no longer stored, so they are read from `/league export`."""
    for number, final in enumerate(documents(old, "FinalTable"), 1):
        seen = await table.run(f"/league export season:{number}")
        assert seen.files["standings.csv"].decode("utf-8-sig").splitlines()[1:] == [
            "{rank},{who[name]},{0},{won},{drawn},{lost},{points},{rating}".format(
                row["won"] + row["drawn"] + row["lost"], **row
            )
            for row in final["standings"]
        ]


async def assert_same_file(table, name, old):
    """A warband's own file still has all its games, but no entry numbers of the campaign."""
    new = json.loads(await download(table, f"/warband export who:{name} format:json"))
    new, old = _with_old_fields(new), _without_unsaid(old)
    assert holds(new["others"], old["others"])
    lines = [_without(line, "encounter") for line in old["warband"]["record"]]
    assert_same_warband(new["warband"], old["warband"] | {"record": lines})


def assert_same_warband(now, then):
    if battle := now["battle"]:
        waiting = [each for each in now["decisions"] if each["matter"] == "rout"]
        fallen_due = battle["rout_tests_taken"] + battle["rout_tests_waived"] + len(waiting)
        now = now | {"battle": battle | {"rout_tests": fallen_due}}
    assert holds(now, _without(then, "record")), then["name"]
    lines = list(now["record"])
    for line in then["record"]:
        # The tolls served only to recognise a second report, which the journal now does.
        if encounter := line.get("encounter"):
            line = line | {"encounter": _without(encounter, "tolls")}
        else:
            line = _without(line, "encounter")
        lines.remove(next((each for each in lines if holds(each, line)), None))
    assert lines == []


def documents(backup, kind):
    return [each[kind] for each in backup.get("documents", ()) if kind in each]


def _lines(game, warband):
    """The game as the warband's own record had it, if it took part."""
    for own in (each for each in game["participants"] if each["id"] == warband):
        others = [team for team in game["teams"] if all(w["warband"] != warband for w in team)]
        enemy = others[0][0] if others else {"warband": None, "name": ""}
        opponent = {"opponent": enemy["warband"], "opponent_name": enemy["name"]}
        yield game | own | opponent | {"encounter": game | own | {"ended": game["id"] >> 30}}


def _with_old_fields(value):
    """Adds the fields in which the older formats kept profiles, wounds, changes and advances."""
    if isinstance(value, list):
        return [_with_old_fields(each) for each in value]
    if not isinstance(value, dict):
        return value
    new = {name: _with_old_fields(each) for name, each in value.items()}
    match new:
        case {"stats": dict(stats)}:
            others = [{"stat": k, "value": n} for k, n in sorted(stats.items()) if k not in [*Stat]]
            return stats | {"others": others}
        case {"injury": _, "effect": effect}:
            return new | {"record": effect}
        case {"rule": rule, "cause": _}:
            return new | {"stat": rule["key"], "record": rule}
        case {"skill_dice": _, "marks": marks}:
            changes = [change for mark in marks for change in mark.get("changes", ())]
            skills = [s for mark in marks for s in mark["wound"]["effect"].get("skills", ())]
            return new | {"change": next(iter(changes), None), "skill": next(iter(skills), None)}
        case {"detail": "profile", "stat": {"key": key}} if key in [*Stat]:
            return new | {"detail": key}
    return new


def _without_unsaid(value):
    """Drops the nulls that stood for what the standard rulebook could tell."""
    if isinstance(value, list):
        return [_without_unsaid(each) for each in value]
    if not isinstance(value, dict):
        return value
    unsaid = [name for name in ("record", "stat", "stats") if value.get(name) is None]
    return {name: _without_unsaid(each) for name, each in value.items() if name not in unsaid}


def _without(record, field):
    return {name: value for name, value in record.items() if name != field}
