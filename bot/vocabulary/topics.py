"""What `/help` can explain, and finding it by any of its names in any language."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import Any

from rapidfuzz import fuzz, process

from bot.locales.text import Text, id_of
from bot.vocabulary import terms
from bot.vocabulary.glossary import Glossary, excerpt, fold
from rules import typed
from rules.errors import Refusal, within
from rules.settings import Language
from rules.skirmish.skills import Skill
from rules.skirmish.weapons import ARMS, Weapon
from rules.skirmish.wounds import ROWS, TABLE, Injury
from rules.troops.troop import Event, Kind, Quality

MOST_SUGGESTIONS = 25
MOST_NEAR = 4
NEAR_ENOUGH = 65


class Topic(StrEnum):
    """The parts of the rules."""

    MORALE = "morale"
    RALLY = "rally"
    BOARD = "board"
    TROOPS = "troops"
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


Subject = Topic | Event | Kind | Quality | Injury | Weapon | Skill

# By id, since the undead as a kind and as an event are equal strings.
SUBJECTS: dict[str, Subject] = {
    id_of(subject): subject for subject in (*Topic, *Event, *Kind, *Quality, *Injury, *ARMS, *Skill)
}

TOPICS = Glossary({
    Topic.MORALE: (
        "morale test, panic, great panic, desertion, deserters, events",
        "Moral, Moraltest, Moralprobe, Panik, große Panik, desertieren",
        "test di morale, panico, disertori",
    ),
    Topic.BOARD: (
        "board, mass battle, siege, round, new day, losses, recap",
        "Tafel, Massenschlacht, Belagerung, Kampfrunde, neuer Tag, Verluste, Bilanz",
        "tabellone, battaglia campale, assedio, nuovo giorno, perdite, bilancio",
    ),
    Topic.TROOPS: (
        "troop, army, split, merge, reinforce, reinforcements, regroup, commanders, share",
        "Trupp, Trupps, Heer, teilen, vereinen, Verstärkung, Kommando",
        "truppa, truppe, esercito, dividere, unire, rinforzi, comandanti",
    ),
    Topic.RALLY: (
        "rallying, warfare, persuade, convert, botch",
        "Moral heben, Kriegskunst, Überreden, Bekehren, Patzer",
        "incitare, spronare",
    ),
    Topic.HEROES: (
        "hero, character, Helden-Software, Optolith", "Held, Heldin, Heldenbogen", "eroe, eroina"
    ),
    Topic.CHECKS: (
        "check, talent, talent check, attribute, spell, edition, DSA 5, DSA 4.1, QS, FW, TaW",
        "Probe, Talentprobe, Eigenschaft, Zauber, Qualitätsstufe, FP, TaP, Prüfwurf, erschwert",
        "prova, talento, attributo, incantesimo, edizione, successo critico",
    ),
    Topic.SOLDIERS: (
        "profile, leader, sergeant, mastery",
        "Profil, Anführer, Feldwebel",
        "profilo, capo, sergente, maestria, massimale",
    ),
    Topic.ATTACKS: (
        "attack, weapons, shield, horse, save",
        "Angriff, Waffen, Schild, Pferd",
        "attacco, armi, armi bianche, scudo, cavallo",
    ),
    Topic.INJURY_ROLL: (
        "injury, overkill, re-roll, shift",
        "Verletzung, Verletzungswurf, Überschaden",
        "ferita, tiro sulla tabella, ferite di scarto",
    ),
    Topic.INJURY_TABLE: (
        "injuries, wounds, table",
        "Verletzungstabelle, Verletzungen, Wunden",
        "tabella delle ferite, ferite, lesioni",
    ),
    Topic.ROUT: (
        "rout test, courage, courage test, flee",
        "Flucht, Fluchttest, Mut, Mutprobe",
        "rotta, test di rotta, coraggio, test di coraggio",
    ),
    Topic.CAPTIVITY: (
        "prisoners, captives, escape", "Gefangenschaft, Gefangene", "prigionia, prigionieri, fuga"
    ),
    Topic.RANSOM: ("release", "Lösegeld, freikaufen", "riscatto"),
    Topic.TORTURE: ("information", "Folter, foltern", "tortura, informazioni"),
    Topic.BATTLES: (
        "battle, game, aftermath", "Schlacht, Schlachten, Gefecht", "battaglia, battaglie, partita"
    ),
    Topic.RESULTS: (
        "winner, draw, forfeit, scenario, dispute, amend, allies, sides, join",
        "Sieg, unentschieden, Szenario, anfechten, Verbündete, Seiten, eingreifen",
        "vittoria, pareggio, forfait, contestare, alleati, alleanza, parti",
    ),
    Topic.REPORT: ("real table", "Bericht, Schlachtbericht, Spielbericht", "rapporto, resoconto"),
    Topic.TURNS: (
        "turn, campaign turn, recovery",
        "Kampagnenzug, Kampagnenrunde, Runde, Genesung",
        "turno, turno di campagna, convalescenza",
    ),
    Topic.EXPERIENCE: (
        "xp, advance, advances", "Erfahrung, EP, Aufstieg", "esperienza, PE, avanzamento"
    ),
    Topic.SKILLS: ("skill", "Fähigkeiten, Fähigkeit", "abilità, abilità speciali"),
    Topic.COINS: (
        "stash, rarity, recruit, buy, sell, give, gift, award, price, income, upkeep, winnings",
        "Münzen, Lager, Seltenheit, kaufen, verkaufen, Geschenk, Preis, Einkommen, Unterhalt",
        "monete, tesoro, rarità, comprare, vendere, dono, prezzo, entrate, mantenimento",
    ),
    Topic.LEAGUE: (
        "standings, season, pairings, bye, champion, rating, successor, sheet, print",
        "Tabelle, Saison, Spieltag, Paarung, Freilos, Titel, Nachfolge, Bogen, drucken",
        "classifica, stagione, giornata, abbinamenti, riposo, titolo, successione, foglio",
    ),
    Topic.DEADLINES: (
        "deadline, todo, choices, default, GM",
        "Frist, Fristen, Entscheidungen, Spielleiter",
        "scadenza, scadenze, scelte",
    ),
    Topic.UNDO: ("log, edit, corrections", "rückgängig, Korrektur", "annulla, annullare"),
    Topic.ODDS: ("chances", "Chancen, Wahrscheinlichkeit", "probabilità"),
    Topic.DICE: (
        "roll, notation, advantage, d66", "Würfel, würfeln, Vorteil", "dadi, notazione, vantaggio"
    ),
    Topic.ROSTERS: (
        "roster, files, import, export, csv", "Liste, Datei, Dateien", "elenco, file, importa"
    ),
})  # fmt: skip

EVENTS = Glossary({
    Event.UNSEEN: ("invisible", "unsichtbar, Unsichtbare Gegner", "invisibili, nemici invisibili"),
    Event.UNDEAD: ("undead", "Untote, Untoten", "non morti"),
    Event.CAVALRY: ("charge", "Sturmangriff, Reiterei, Kavallerie", "cavalleria, carica"),
    Event.HALF: ("half strength", "Hälfte, Halbe Stärke", "metà"),
    Event.QUARTER: ("quarter strength", "Viertel", "quarto, un quarto"),
    Event.SURROUNDED: ("encircled", "eingekreist, umzingelt", "circondati, accerchiati"),
    Event.DEMONS: ("demon", "Dämonen, Dämon", "demoni, demone"),
    Event.OTHER: ("other event", "Sonstiges, anderes", "altro"),
})  # fmt: skip

_GLOSSARIES: dict[type, Glossary[Any]] = {
    Topic: TOPICS,
    Event: EVENTS,
    Kind: terms.KINDS,
    Quality: terms.QUALITIES,
    Injury: terms.INJURIES,
    Weapon: terms.GEAR,
    Skill: terms.SKILLS,
}
_ROW = re.compile(r"(?:row|zeile|riga|#)? ?([0-9]{1,9})", re.IGNORECASE)


class UnknownTopic(Refusal):
    typed: str
    near: tuple[Subject, ...]


def find(text: str) -> list[Subject]:
    """By id, by a suggestion's label, by name or by row. A name may stand for several."""
    text = typed.clean(text)
    if text in SUBJECTS:
        return [SUBJECTS[text]]
    if row := _ROW.fullmatch(text):
        return [TABLE[within("row", int(row[1]), ROWS)]]
    key = fold(text)
    if named := [SUBJECTS[each] for each, keys in _index().items() if key in keys]:
        return named
    raise UnknownTopic(excerpt(text), tuple(SUBJECTS[each] for each in _near(key)))


def suggest(t: Text, text: str) -> dict[str, str]:
    """Labels by id: whole names first, then beginnings, then parts, else the near misses."""
    key = fold(text)
    ranks = {
        each: min((name != key, not name.startswith(key)) for name in fitting)
        for each, keys in _index().items()
        if (fitting := [name for name in keys if key in name])
    }
    best = sorted(ranks, key=ranks.__getitem__)[:MOST_SUGGESTIONS] or _near(key)
    return {each: label(t.plain, SUBJECTS[each]) for each in best}


def label(t: Text, subject: Subject) -> str:
    """Its name, and what sort of thing it is."""
    name = t.label(subject)
    sort = id_of(subject).partition("-")[0]
    row = row_of(subject) if isinstance(subject, Injury) else 0
    text = t("help-label", name=name, sort=sort, row=row)
    return text[:1].upper() + text[1:]


def row_of(injury: Injury) -> int:
    return ROWS[list(Injury).index(injury)]


def _near(key: str) -> list[str]:
    def likeness(keys: frozenset[str]) -> float:
        best = process.extractOne(key, keys, scorer=fuzz.ratio)
        begun = len(key) > 2 and any(name.startswith(key) for name in keys)
        return max(best[1], NEAR_ENOUGH * begun)

    scores = {each: likeness(keys) for each, keys in _index().items()}
    ranked = sorted(scores, key=lambda each: -scores[each])
    return [each for each in ranked[:MOST_NEAR] if scores[each] >= NEAR_ENOUGH]


@cache
def _index() -> dict[str, frozenset[str]]:
    return {each: frozenset(map(fold, _names(subject))) for each, subject in SUBJECTS.items()}


def _names(subject: Subject) -> Iterator[str]:
    yield subject.value
    for language in Language:
        t = Text(language, markdown=False)
        yield from (t.label(subject), label(t, subject))
        for word in _GLOSSARIES[type(subject)].words[subject, language]:
            yield from (word, word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"))
