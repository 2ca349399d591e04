"""The games' words as glossaries. The words themselves are in `locales/*/words`."""

from typing import Literal, cast

from bot.text.glossary import Glossary
from rules.skirmish.profile import Stat
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Role, Status
from rules.skirmish.wounds import Injury
from rules.troops.troop import Event, Kind, Quality

RallyWord = Literal["failed", "botch", "leaves"]

GEAR = Glossary.load("gear", str)
SKILLS = Glossary.load("skills", Skill)
INJURIES = Glossary.load("injuries", Injury)
SIDES = Glossary.load("sides", str)
ARMS_LOST = Glossary.load("arms_lost", str)
FOES = Glossary.load("foes", str)
STATS = Glossary.load("stats", Stat)
ROLES = Glossary.load("roles", Role)
STATUSES = Glossary.load("statuses", Status)
KINDS = Glossary.load("kinds", Kind)
QUALITIES = Glossary.load("qualities", Quality)
EVENTS = Glossary.load("events", Event)
RALLY_RESULTS = Glossary.load("rally_results", lambda key: cast(RallyWord, key))
NOTHING = Glossary.load("nothing", str)
TOTALS = Glossary.load("totals", str)
COUNTS = Glossary.load("counts", str)
