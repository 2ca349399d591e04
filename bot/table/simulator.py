"""The simulator's table, under the path that it was released at."""

from bot.simulator.table import *
