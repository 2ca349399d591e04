"""`rules.rout`, as released."""

from rules.skirmish.rout import *
