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


TOPICS = Glossary({
    Topic.MORALE: (
        "morale test, panic, great panic, desertion, deserters, events, shocked, surprised, holds",
        "Moral, Moraltest, Moralprobe, Moralwert, Panik, große Panik, desertieren, geschockt, "
        "überrascht, Aktion, Ereignis, Anfangsstärke, Moralwerte, unendlich, Effekt, "
        "Aktionen, Gegner, Gegnern, misslungen, "
        "angegriffen, erleichterte, ablegen",
        "test di morale, panico, disertori",
    ),
    Topic.BOARD: (
        "board, mass battle, siege, round, new day, losses, recap",
        "Tafel, Massenschlacht, Belagerung, Kampfrunde, neuer Tag, Verluste, Bilanz",
        "tabellone, battaglia campale, assedio, nuovo giorno, perdite, bilancio",
    ),
    Topic.SECRETS: (
        "secret, hidden, hide, reveal, private",
        "geheim, verborgen, verbergen, aufdecken, verdeckt",
        "segreto, nascosto, nascondere, fuori vista",
    ),
    Topic.TROOPS: (
        "troop, army, split, merge, reinforce, reinforcements, regroup, commanders, share",
        "Trupp, Trupps, Heer, teilen, vereinen, Verstärkung, Kommando",
        "truppa, truppe, esercito, dividere, unire, rinforzi, comandanti",
    ),
    Topic.RALLY: (
        "rallying, warfare, persuade, convert, botch",
        "Moral heben, Kriegskunst, Überreden, Bekehren, Patzer, patzen, SC, ZfP, Moralverlust, "
        "halbiert",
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
        "profile, leader, sergeant, mastery, soldier, warband, role, strength, defence, move",
        "Profil, Anführer, Feldwebel, Soldat, Bande, Rolle, Stärke, Verteidigung, Bewegung",
        "profilo, capo, sergente, maestria, massimale, soldato, guerriero, modello, banda, ruolo, "
        "caratteristica, forza, difesa, movimento, muovere, malus, bonus, temporaneo",
    ),
    Topic.ATTACKS: (
        "attack, weapons, shield, horse, save, melee, shooting, gear",
        "Angriff, Waffen, Schild, Pferd, Nahkampf, Fernkampf, Rettungswurf",
        "attacco, armi, armi bianche, armi da tiro, scudo, cavallo, corpo a corpo, mischia, "
        "tiro salvezza, contatto di basetta, basetta, gittata, corpo, colpito, armato, "
        "impegnato, arma offensiva, deflettere, distruggere, archibugiere",
    ),
    Topic.INJURY_ROLL: (
        "injury, overkill, re-roll, shift",
        "Verletzung, Verletzungswurf, Überschaden",
        "ferita, ferito, tiro sulla tabella, ferite di scarto, fuori combattimento, "
        "rilancio, rilanci, "
        "equipaggiamento, equipaggimento, recuperi, ritirare il dado, sommare, sottrarre, "
        "aumentare, ridurre, valore negativo",
    ),
    Topic.INJURY_TABLE: (
        "injuries, wounds, table, rows, amputation",
        "Verletzungstabelle, Verletzungen, Wunden, Amputation",
        "tabella delle ferite, ferite, lesioni, amputazione, vita privata, invalido, svenuto, "
        "affaticato, indebolito, fratturata, sconvolto, banditi, dito, volto, odiare, orrore, "
        "contadini, graffio, danno, danno permanente",
    ),
    Topic.ROUT: (
        "rout test, courage, courage test, flee",
        "Flucht, Fluchttest, Mut, Mutprobe",
        "rotta, test di rotta, coraggio, test di coraggio, rotta volontaria, provata, componenti",
    ),
    Topic.CAPTIVITY: (
        "prisoners, captives, escape",
        "Gefangenschaft, Gefangene",
        "prigionia, prigionieri, fuga, trattenuto",
    ),
    Topic.RANSOM: ("release", "Lösegeld, freikaufen", "riscatto, riscattato"),
    Topic.TORTURE: ("information", "Folter, foltern", "tortura, torturato, informazioni"),
    Topic.BATTLES: (
        "battle, game, aftermath",
        "Schlacht, Schlachten, Gefecht",
        "battaglia, battaglie, partita, scontro, combattimento, schierare",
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
        "xp, advance, advances",
        "Erfahrung, EP, Steigerung, Aufstieg",
        "esperienza, punto esperienza, PE, avanzamento, sopravvissuto, sopravvissutto",
    ),
    Topic.SKILLS: (
        "skill",
        "Fähigkeiten, Fähigkeit",
        "abilità, abilità speciali, categoria, velocità, fisico, mente, scalata, salto, fintare",
    ),
    Topic.COINS: (
        "stash, rarity, recruit, buy, sell, give, gift, award, price, income, upkeep, winnings",
        "Münzen, Lager, Seltenheit, kaufen, verkaufen, Geschenk, Preis, Einkommen, Unterhalt",
        "monete, tesoro, rarità, comprare, vendere, dono, prezzo, entrate, mantenimento, "
        "rivendita, trattative, saccheggiati, assumere, ingaggio, costo",
    ),
    Topic.LEAGUE: (
        "standings, season, pairings, bye, champion, rating, successor, sheet, print",
        "Liga, Tabelle, Saison, Spieltag, Paarung, Freilos, Titel, Nachfolge, Bogen, drucken",
        "lega, classifica, stagione, giornata, abbinamenti, riposo, titolo, successione, foglio",
    ),
    Topic.DEADLINES: (
        "deadline, todo, choices, default, GM",
        "Frist, Fristen, Entscheidungen, Spielleiter, Spielleitung, SL",
        "scadenza, scadenze, scelte, giocatore",
    ),
    Topic.UNDO: ("log, edit, corrections", "rückgängig, Korrektur", "annulla, annullare"),
    Topic.ODDS: ("chances", "Chancen, Wahrscheinlichkeit", "probabilità"),
    Topic.DICE: (
        "roll, notation, advantage, d66", "Würfel, würfeln, Vorteil", "dadi, notazione, vantaggio"
    ),
    Topic.ROSTERS: (
        "roster, files, import, export, csv", "Liste, Datei, Dateien", "elenco, file, importa"
    ),
    Topic.RULEBOOK: (
        "house rules, rules, TOML, notes",
        "Regelwerk, Regelbuch, Hausregeln, Regeln, Notiz",
        "regolamento, regole, regole della casa, note",
    ),
    Topic.CAMPAIGN: (
        "chronicle, language, settings, backup, archives, status, history",
        "Kampagne, Chronik, Sprache, Einstellungen, Sicherung",
        "campagna, cronaca, lingua, impostazioni, copia di sicurezza",
    ),
    Topic.CONSENT: (
        "strangers, trust, ask, accept, request",
        "Zustimmung, Einwilligung, Fremde, Vertrauen, Anfrage",
        "consenso, sconosciuti, fiducia, richiesta",
    ),
    Topic.PRIVACY: (
        "data, my data, erase, GDPR",
        "Daten, meine Daten, Privatsphäre, DSGVO",
        "riservatezza, dati, dati personali, i miei dati",
    ),
})  # fmt: skip

EVENTS = Glossary({
    Event.UNSEEN: ("invisible", "unsichtbar, Unsichtbare Gegner", "invisibili, nemici invisibili"),
    Event.UNDEAD: ("undead", "Untote, Untoten", "non morti"),
    Event.CAVALRY: ("charge", "Sturmangriff, Reiterei, Kavallerie, Pferden", "cavalleria, carica"),
    Event.HALF: ("half strength", "Hälfte, Halbe Stärke", "metà"),
    Event.QUARTER: ("quarter strength", "Viertel", "quarto, un quarto"),
    Event.SURROUNDED: ("encircled", "eingekreist, umzingelt", "circondati, accerchiati"),
    Event.DEMONS: ("demon", "Dämonen, Dämon", "demoni, demone"),
    Event.OTHER: ("other event", "Sonstiges, anderes", "altro"),
})  # fmt: skip
