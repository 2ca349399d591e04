"""`rules.skills`, as released."""

from rules.skirmish.skills import *
