"""`rules.attack`, as released."""

from rules.skirmish.attack import *
