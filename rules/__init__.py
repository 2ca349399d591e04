"""The game rules: troop morale for Das Schwarze Auge, and a skirmish campaign.

Standard library only. Dice come from a `Script`, the time is passed in, and what happened is
returned as facts, so nothing here knows Discord, a database or a language.
"""
