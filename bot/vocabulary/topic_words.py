"""The parts of the rules that `/help` explains, and the words that lead to each."""

from enum import StrEnum

from bot.vocabulary.glossary import Glossary
from rules.troops.troop import Event


class Topic(StrEnum):
    MORALE = "morale"
    RALLY = "rally"
    BOARD = "board"
    TROOPS = "troops"
    SECRETS = "secrets"
    HEROES = "heroes"
    CHECKS = "checks"
    SOLDIERS = "soldiers"
    ATTACKS = "attacks"
    INJURY_ROLL = "injury_roll"
    INJURY_TABLE = "injury_table"
    ROUT = "rout"
    CAPTIVITY = "captivity"
    RANSOM = "ransom"
    TORTURE = "torture"
    BATTLES = "battles"
    RESULTS = "results"
    REPORT = "report"
    TURNS = "turns"
    EXPERIENCE = "experience"
    SKILLS = "skills"
    COINS = "coins"
    LEAGUE = "league"
    DEADLINES = "deadlines"
    UNDO = "undo"
    ODDS = "odds"
    DICE = "dice"
    ROSTERS = "rosters"
    RULEBOOK = "rulebook"
    CAMPAIGN = "campaign"
    CONSENT = "consent"
    PRIVACY = "privacy"


TOPICS = Glossary.load("help_topics", Topic)

EVENTS = Glossary.load("help_events", Event)
