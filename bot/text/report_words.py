"""The words of a battle report, in English, German and Italian."""

from enum import StrEnum

from bot.text.glossary import Glossary


class Keyword(StrEnum):
    FELL = "fell"
    BY = "by"
    WITH = "with"
    OVERKILL = "overkill"
    ROW = "row"
    INJURY = "injury"
    """It has no word of its own, since an injury's name stands for it."""
    DICE = "dice"
    LOST = "lost"
    SAT_OUT = "sat_out"
    ROUTED = "routed"
    WITHDREW = "withdrew"
    WON = "won"
    BEAT = "beat"
    """It says `WON`, and the losers follow."""
    DRAW = "draw"
    FORFEIT = "forfeit"
    SCENARIO = "scenario"
    STAKE = "stake"
    GAIN = "gain"
    PAY = "pay"
    FIND = "find"
    COINS = "coins"
    XP = "xp"
    ADVANCE = "advance"
    NO_CASUALTIES = "no_casualties"
    AND = "and"
    FILLER = "was"


KEYWORDS = Glossary.load("report_keywords", Keyword)
