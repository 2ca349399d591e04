"""`rules.soldier`, as released."""

from rules.skirmish.soldier import *
