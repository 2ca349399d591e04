"""`rules.troop`, as released."""

from rules.troops.troop import *
