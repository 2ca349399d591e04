"""`rules.captivity`, as released."""

from rules.skirmish.captivity import *
