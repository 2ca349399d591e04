"""`rules.morale`, as released."""

from rules.troops.morale import *
