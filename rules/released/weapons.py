"""`rules.weapons`, as released."""

from rules.skirmish.weapons import *
