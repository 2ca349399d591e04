"""How large things may grow."""

NAME_LENGTH = 60
SOLDIERS = 200
ROLL = 1_000
"""The most soldiers of one warband, with its dead and retired."""
TROOPS = 100
WARBAND_BYTES = 2**20
WARBANDS = 200
CAMPAIGN_BYTES = 80 * 2**20
"""The most that a campaign's warbands and documents take, so that a backup has room."""
OWN_WARBANDS = 20
"""The most that one player owns in one campaign, unless a GM gives him more."""
SIDES = 24
"""The most warbands in one battle."""
CAMPAIGNS = 25
GEAR = 20
STASH = 500
HOARD = STASH + SOLDIERS * GEAR
"""The most that a stash can hold, since even a full one takes what the dead leave behind."""
HEROES = 50
DECISIONS = 10 * SOLDIERS

TROOP_SIZE = range(100_000 + 1)
OVERKILL = range(19 + 1)
MODIFIER = range(-99, 99 + 1)
ATTRIBUTE = range(1, 99 + 1)
POINTS = range(99 + 1)
COINS = range(1_000_000 + 1)
EXPERIENCE = range(9_999 + 1)
MISSES = range(99 + 1)
DEADLINE_HOURS = range(1, 24 * 90 + 1)
