"""`rules.wounds`, as released."""

from rules.skirmish.wounds import *
