"""`rules.captivity`, as released."""

from rules.skirmish.captivity import *
from rules.skirmish.wounds import Injury

DEADLY_UNDER_TORTURE = (Injury.ROBBED, Injury.CAPTURED)
