"""Random rulebooks: mostly sound, and as unkind to the bot as the format allows."""

import json
from random import Random

from rules.book import BuiltIn, Throw, Trait, read
from rules.book.dice import D66
from rules.book.faults import FaultyRulebook

DICE = {
    "none": Throw(),
    "d2": Throw(1, 2),
    "d6": Throw(1, 6),
    "2d6": Throw(2, 6),
    "d66": D66,
    "d100": Throw(1, 100),
}
STATS = ("melee", "strength", "wounds", "courage", "move", "WS", "Größe", "size", "Hit points")
ROLES = ("soldier", "leader", "Hired sword", "*chief*", "7")
TABLES = ("injury", "advance", "loot", "Böses Ende")
WORDS = ("Limp", "@everyone", "**x**", "a: b, c|d", "keep", "3", "none", "dead", "W" * 60)
SKILLS = ("swift", "die_hard", "quick_shot", "haggler", "Spell: fire", "keep", "S" * 60)
AMOUNTS = (0, 1, 2, 99, "d3", "d3-2", "2d6x5")
THINGS = ("amber", "sword", "*Relic*", "T" * 50)
HOLDINGS = ("Ferry", "@here")
LOTS = (*THINGS, *HOLDINGS, "2 x amber", "d3 x sword", "d3-2 x amber", "100 x amber")
SKILL_LISTS = ("mind", "Dark arts")


def sound(random: Random) -> str:
    """The text of one that passes the checks."""
    while True:
        try:
            return read(Author(random).rulebook()).text
        except FaultyRulebook:
            continue


def toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{toml(str(k))} = {toml(v)}" for k, v in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


class Author:
    def __init__(self, random):
        self.random, self.pick = random, random.choice
        self.stats, self.roles = {key: self.stat() for key in self.some(STATS)}, self.some(ROLES)
        self.dice = {table: self.pick(list(DICE)) for table in self.some(TABLES)}
        self.skills = self.some(SKILL_LISTS) if random.random() < 0.6 else []

    def some(self, items):
        return self.random.sample(list(items), self.random.randint(1, len(items)))

    def maybe(self, chance, **entries):
        """Each entry with this chance, made by calling it or picked from its choices."""
        return {
            key: make() if callable(make) else self.pick(make)
            for key, make in entries.items()
            if self.random.random() < chance
        }

    def rulebook(self):
        tables = {key: self.table(dice) for key, dice in self.dice.items()}
        tables |= self.maybe(0.7, gap=self.looked_up, size=self.looked_up, search=self.pool)
        after_battle = self.some(tables)
        if "matches" in tables.get("search", ()):
            sets = self.some(("1,1", "2,2", "1,1,1", "2,2,2,2"))
            tables["finds"] = {"by": "matches"} | {key: self.row() for key in sets}
        top = (
            {
                "stats": self.stats,
                "roles": {key: self.role() for key in self.roles},
                "tables": tables,
                "skills": {key: self.some(SKILLS) for key in self.skills},
            }
            | self.maybe(
                0.8,
                after_battle=[after_battle],
                prices=lambda: {thing: self.ware() for thing in self.some(THINGS)},
                holdings=lambda: {
                    key: {"income": self.pick(AMOUNTS)} for key in self.some(HOLDINGS)
                },
                money=self.money,
            )
            | self.maybe(
                0.6,
                name=WORDS,
                uses=lambda: self.some(BuiltIn),
                salvage=lambda: self.maybe(0.7, dead=(1, 6), retired=(1, 6)),
                rout=self.rout,
                morale=self.morale,
            )
        )
        return "".join(f"{key} = {toml(value)}\n" for key, value in top.items())

    def stat(self):
        start = self.pick((1, 2, 999))
        return {"start": start, "max": min(999, start + self.pick((0, 1, 50)))} | self.maybe(
            0.3, name=WORDS, min=(-5, 1), lower_is_better=(True,), at_zero=("dead", "retired")
        )

    def role(self):
        tables = list(self.dice)
        stat, rule = self.pick(list(self.stats.items()))
        kind = self.maybe(
            0.3,
            faction=("Reds", "**Blues**"),
            limit=(1, 4),
            price=(1, 500),
            xp=(1, 49),
            gear=("2 daggers", list(THINGS)),
            profile=[{stat: rule["max"]}],
            max=[{stat: min(999, rule["max"] + 1)}],
            skills=[self.skills[:1]],
        )
        usual = self.maybe(0.85, injury=tables, advance=tables, advances=["together"])
        return (
            kind
            | usual
            | self.maybe(
                0.5,
                xp_steps=(1, 3, [1, 2, 50]),
                xp_survive=(1, 2, 30),
                xp_takedown=(1, 3),
                xp_win=(1,),
                upkeep=(1, 500),
                leads=(True, False),
                torturable=(True,),
                note=WORDS,
            )
        )

    def table(self, dice):
        results = DICE[dice].results
        cuts = self.random.sample(range(len(results)), min(len(results), self.pick((1, 3, 6))))
        starts = sorted({0, *cuts})
        rows = {
            f"{results[start]}-{results[end - 1]}": self.row(results)
            for start, end in zip(starts, [*starts[1:], len(results)], strict=True)
        }
        if_maxed = self.maybe(0.4, if_maxed=("owner", "opponent", "reroll", self.pick(results)))
        return {"dice": dice} | if_maxed | rows

    def looked_up(self):
        return {"by": self.pick(("rating_gap", "size")), "0-3": self.row(), "4-up": self.row()}

    def pool(self):
        pool = {"die": self.pick(("d2", "d6", "d100"))} | self.maybe(
            0.6, each=lambda: self.some(self.roles), win=(1, 20), keep=(1, 6)
        )
        rows = {"0-1": self.row(), "2-up": self.row()}
        return {"pool": pool} | self.maybe(0.7, matches=["finds"]) | rows

    def money(self):
        return self.maybe(
            0.6,
            name=WORDS,
            start=AMOUNTS,
            income=(3, 1_000_000),
            sell_percent=(0, 33),
            per_xp=(2, 1_000_000),
            unpaid=["ask"],
        )

    def ware(self):
        price = {"price": self.pick(AMOUNTS)}
        return price | self.maybe(0.4, rare=(2, 7, 13), sells=(0, 1_000_000))

    def row(self, results=(1,), depth=0):
        def steps():
            return {stat: self.pick((1, 1, 5)) for stat in self.some(self.stats)[:2]}

        row = self.maybe(0.35, name=WORDS, worse=steps, better=steps) | self.maybe(
            0.12,
            **dict.fromkeys(("miss", "xp", "spend", "pay", "coins"), AMOUNTS),
            id=("arm", "captured", "hatred", "skill"),
            trait=list(Trait),
            fate=("dead", "retired", "captive", "captive"),
            lose_gear=(True,),
            value=(-7, 1_000_000),
            gain=LOTS,
            lose=LOTS,
            role=self.roles,
            note=(*WORDS, "N" * 200),
            skill=("random", "pick"),
        )
        if self.random.random() < 0.2:
            table = self.pick(list(self.dice))
            row |= {"roll": table} | self.maybe(
                0.4, times=(0, 2, "d3", 100), ignoring=[[self.pick(DICE[self.dice[table]].results)]]
            )
        if depth < 2 and self.random.random() < 0.25:
            row["choose"] = [self.row(results, depth + 1) for _ in range(self.pick((1, 2, 3)))]
            row |= self.maybe(0.3, by=("opponent",))
        if depth < 2 and self.random.random() < 0.15:
            row["limit"] = 1
            row["then"] = self.pick(("reroll", self.pick(results), self.row(results, depth + 1)))
        return row

    def rout(self):
        return {"stat": self.pick(list(self.stats)), "needs": 8} | self.maybe(
            0.5,
            at_percent=(0, 25, 100),
            again=("on_request",),
            dice=("d6", "d66"),
            test=("under_stat", "plus_losses"),
            note=WORDS,
        )

    def morale(self):
        def band():
            return self.maybe(
                0.5, name=WORDS, lose_actions=(99,), desert_percent=(1, 100), retest_easier=(1, 9)
            )

        kinds = self.some(("soldiers", "Orc mob", "undead"))
        return {
            "dice": self.pick(("d6", "d20", "d100")),
            "kinds": {kind: self.pick((-99, 5, "never")) for kind in kinds},
            "events": {"half": 0, "Dragon!": 99},
            "below_percent": {"half": self.pick((1, 50, 100))},
            "bands": {"1-2": band(), "3-up": band()},
        }
