"""`rules.talent`, as released."""

from rules.troops.talent import *
