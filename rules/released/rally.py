"""`rules.rally`, as released."""

from rules.troops.rally import *
