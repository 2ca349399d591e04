"""`rules.edit`, as released."""

from rules.skirmish.edit import *
