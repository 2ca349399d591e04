"""`rules.profile`, as released."""

from rules.skirmish.profile import *
