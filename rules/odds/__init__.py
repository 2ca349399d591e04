"""Odds, found by running the procedures that roll with every face of their dice.

Chances are fractions. All are exact, except where an injury's further rolls can go on and on.
"""

from rules.odds.checks import CheckOdds, RallyOdds, check_odds, rally_odds, rout_odds
from rules.odds.ends import End
from rules.odds.injuries import (
    InjuryOdds,
    Policy,
    RerollOdds,
    blood_poisoning_odds,
    injury_odds,
    reroll_odds,
)
from rules.odds.morale import MoraleOdds, morale_odds
from rules.odds.tree import Chances, chances_of

__all__ = [
    "Chances",
    "CheckOdds",
    "End",
    "InjuryOdds",
    "MoraleOdds",
    "Policy",
    "RallyOdds",
    "RerollOdds",
    "blood_poisoning_odds",
    "chances_of",
    "check_odds",
    "injury_odds",
    "morale_odds",
    "rally_odds",
    "reroll_odds",
    "rout_odds",
]
