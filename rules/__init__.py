"""The game rules: troop morale for Das Schwarze Auge, and a skirmish campaign.

Standard library only. Dice come from a `Script`, the time is passed in, and what happened is
returned as facts, so nothing here knows Discord, a database or a language.
"""

# Paths and names that a release offered, and that Mettle itself no longer uses. The wheel lays
# that folder over this one, so that type checkers find them too.
__path__.append(f"{__path__[0]}/released")
