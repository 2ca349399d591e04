"""Any command of the bot, with options that stand a fair chance of being taken."""

from discord import AppCommandOptionType as Kind

NAMED = {"who", "warband", "against", "allies", "by", "target", "captor", "winner", "into", "to"}
TEXTS = {
    "attributes": ["12/12/12"],
    "coins": ["+5", "0"],
    "dice": ["2d6"],
    "event": ["demons", "cavalry"],
    "gear": ["+sword", "none"],
    "heal": ["dead", "captured", "robbed"],
    "injure": ["dead", "eye"],
    "item": ["sword"],
    "kind": ["militia"],
    "profile": ["S4"],
    "quality": ["veteran"],
    "result": ["botch", "5", "leaves"],
    "role": ["leader", "soldier"],
    "rolled": ["1", "6 6"],
    "skills": ["+tough"],
    "table": ["injury", "advance"],
    "talent": ["MU"],
    "values": ["MU 14 KL 12"],
    "xp": ["+8"],
}


def commands_of(table):
    return list(table.tree.commands.values())


def attempt(command, random, names, files, members=("Anna", "Eve")):
    """Its name and its options for `Table.slash`: the required ones, and a few more."""
    options = list(command.options.values())
    given = [each for each in options if each.required or each.name in ("who", "file")]
    given += random.sample(options, min(len(options), random.randint(0, 2)))

    def value(option):
        if option.choices:
            return random.choice(option.choices)["value"]
        match option.kind:
            case Kind.integer:
                return max(random.randint(0, 14), option.payload.get("min_value", 0))
            case Kind.boolean:
                return random.random() < 0.7
            case Kind.attachment:
                return random.choice(files)
            case Kind.user:
                return random.choice(members)
            case Kind.role:
                return "everyone"
        if option.name in NAMED or (option.name == "name" and random.random() < 0.5):
            return random.choice(names)
        return random.choice(TEXTS.get(option.name, [f"Mine{random.randrange(99)}"]))

    return command.name, {"by_" if each.name == "by" else each.name: value(each) for each in given}
