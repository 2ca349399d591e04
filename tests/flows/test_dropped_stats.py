"""A stat that one rulebook drops and a later one brings back."""

import pytest

from rules.skirmish.profile import Stat
from tests.flows.test_rulebook_play import adopt, soldier
from tests.rules.standard import standard_profile


def rulebook(**starts):
    stats = "".join(f"stats.{key} = {{ start = {start} }}\n" for key, start in starts.items())
    return f'name = "House"\nroles.soldier = {{}}\nstats.grit = {{ start = 1 }}\n{stats}'


@pytest.mark.parametrize("stat", [*map(str, Stat), "luck"])
async def test_its_value_is_kept_and_only_a_newcomer_takes_the_start(table, stat):
    value = (
        standard_profile().get(stat) or 0
    )  # The one that a soldier has who was never given the stat.
    await adopt(table, rulebook(**{stat: 2}))
    await table.run("/warband create name:Eels")
    await table.run(f'/warband recruit warband:Eels name:Ida profile:"{stat} {value}"')
    await adopt(table, rulebook())
    await table.run("/warband recruit warband:Eels name:Jem")
    await adopt(table, rulebook(guile=1))
    await adopt(table, rulebook(**{stat: 2}))
    assert [(await soldier(table, name)).profile[stat] for name in ("Ida", "Jem")] == [value, 2]
