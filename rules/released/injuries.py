"""`rules.injuries`, as released."""

from rules.skirmish.injuries import *
