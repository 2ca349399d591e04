"""`rules.advancement`, as released."""

from rules.skirmish.advancement import *
