"""The games' words in English, German and Italian. Each list begins with the usual one."""

from typing import Literal

from bot.vocabulary.glossary import Glossary
from rules.skirmish.profile import Stat
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Role, Status
from rules.skirmish.weapons import HORSE, SHIELD, Weapon
from rules.skirmish.wounds import EVERYONE, LEFT, RIGHT, Injury
from rules.troops.troop import Kind, Quality

RallyWord = Literal["failed", "botch", "leaves"]

GEAR = Glossary[str]({
    Weapon.SWORD.value: ("Sword, swords", "Schwert, Schwerter", "Spada, spade"),
    Weapon.MACE.value: ("Mace, maces", "Streitkolben", "Mazza, mazze"),
    Weapon.AXE.value: ("Axe, axes, ax", "Axt, Äxte, Streitaxt, Streitäxte", "Ascia, asce"),
    Weapon.HALBERD.value: ("Halberd, halberds", "Hellebarde, Hellebarden", "Alabarda, alabarde"),
    Weapon.PIKE.value: ("Pike, pikes", "Pike, Piken", "Picca, picche"),
    Weapon.TWO_HANDED.value: (
        "Two-handed weapon, two-handed weapons, two-hander, 2-handed",
        "Zweihandwaffe, Zweihandwaffen, Zweihänder",
        "Arma a due mani, armi a due mani, a due mani, due mani",
    ),
    Weapon.BOW.value: ("Bow, bows", "Bogen, Bögen", "Arco, archi"),
    Weapon.CROSSBOW.value: (
        "Crossbow, crossbows", "Armbrust, Armbrüste, Armbruste", "Balestra, balestre"
    ),
    Weapon.ARQUEBUS.value: (
        "Arquebus, arquebuses, harquebus",
        "Arkebuse, Arkebusen, Hakenbüchse",
        "Archibugio, archibugi",
    ),
    SHIELD: ("Shield, shields", "Schild, Schilde, Schilder", "Scudo, scudi"),
    HORSE: ("Horse, horses", "Pferd, Pferde", "Cavallo, cavalli"),
})  # fmt: skip

SKILLS = Glossary({
    Skill.AIMED_BLOW: ("Aimed blow", "Gezielter Schlag, Gezielter Hieb", "Colpo mirato"),
    Skill.SEASONED_FIGHTER: (
        "Seasoned fighter", "Erfahrener Kämpfer, Erfahrener Krieger", "Guerriero esperto"
    ),
    Skill.WEAPON_MASTER: ("Weapon master, weapons master", "Waffenmeister", "Maestro d’armi"),
    Skill.FEINT: ("Feint, feints", "Finte, Finten", "Finta, finte"),
    Skill.QUICK_SHOT: ("Quick shot", "Schnellschuss, Schneller Schuss", "Tiro rapido"),
    Skill.HAWK_EYE: ("Hawk eye, eagle eye", "Falkenauge, Adlerauge", "Occhio di falco"),
    Skill.MARKSMAN: ("Marksman, sharpshooter", "Scharfschütze, Meisterschütze", "Tiratore scelto"),
    Skill.FAST_RELOAD: (
        "Fast reload, quick reload",
        "Schnellladen, Schnelles Nachladen, Schnelles Laden",
        "Ricarica rapida",
    ),
    Skill.ATHLETIC: ("Athletic, athlete", "Athletisch, Athlet", "Atletico, atletica"),
    Skill.SKIRMISHER: ("Skirmisher", "Plänkler", "Schermagliatore"),
    Skill.SWIFT: ("Swift, fast", "Flink, Schnell", "Veloce"),
    Skill.LIGHTNING_REFLEXES: (
        "Lightning reflexes", "Blitzreflexe, Blitzschnelle Reflexe", "Riflessi fulminei"
    ),
    Skill.TOUGH: ("Tough", "Zäh", "Coriaceo, coriacea"),
    Skill.STRONG_ARM: ("Strong arm", "Starker Arm, Kraftprotz", "Forzuto, forzuta"),
    Skill.FEARSOME: (
        "Fearsome", "Furchteinflößend, Furchterregend", "Fisico possente, spaventoso"
    ),
    Skill.DIE_HARD: ("Die hard", "Unverwüstlich, Nicht totzukriegen", "Duro a morire"),
    Skill.HAGGLER: ("Haggler, haggling, haggle", "Feilscher, Feilschen", "Mercanteggiare"),
    Skill.CHARISMATIC: ("Charismatic", "Charismatisch", "Carismatico, carismatica"),
    Skill.DEALER: ("Dealer", "Schieber, Händler, Hehler", "Trafficante"),
    Skill.TACTICIAN: ("Tactician", "Taktiker, Taktikerin", "Tattico, tattica"),
})  # fmt: skip

INJURIES = Glossary({
    Injury.DEAD: ("Dead, killed", "Tot, Gefallen", "Morto, morta"),
    Injury.MULTIPLE: (
        "Multiple injuries, multiple wounds",
        "Mehrere Verletzungen, Mehrere Wunden, Mehrfach",
        "Ferite multiple",
    ),
    Injury.LEG: (
        "Leg wound, leg wounds, leg injury",
        "Beinwunde, Beinwunden, Beinverletzung, Bein",
        "Ferito alla gamba, ferita alla gamba, ferite alla gamba, gamba",
    ),
    Injury.ARM: (
        "Arm wound, arm wounds, arm injury",
        "Armwunde, Armwunden, Armverletzung, Arm",
        "Ferito al braccio, ferita al braccio, ferite al braccio, braccio",
    ),
    Injury.CHEST: (
        "Chest wound, chest wounds, chest injury",
        "Brustwunde, Brustwunden, Brustverletzung, Brust",
        "Ferita al petto, ferito al petto, ferite al petto, petto",
    ),
    Injury.EYE: (
        "One eye, one-eyed, lost eye",
        "Einäugig, Auge, Auge verloren",
        "Guercio, guercia, occhio",
    ),
    Injury.OLD_WOUND: (
        "Old wound, old wounds, old war wound, old battle wound",
        "Alte Kriegswunde, Alte Kriegswunden, Alte Wunde, Alte Wunden, Alte Kriegsverletzung",
        "Vecchia ferita di guerra, vecchie ferite di guerra, vecchia ferita, vecchie ferite",
    ),
    Injury.WEAKENED: ("Weakened", "Geschwächt, Entkräftet", "Debilitato, debilitata"),
    Injury.HAND: (
        "Hand wound, hand wounds, hand injury",
        "Handwunde, Handwunden, Handverletzung, Hand",
        "Ferita alla mano, ferito alla mano, ferite alla mano, mano",
    ),
    Injury.DEEP_WOUND: (
        "Deep wound, deep wounds", "Tiefe Wunde, Tiefe Wunden", "Ferita profonda, ferite profonde"
    ),
    Injury.ROBBED: ("Robbed", "Ausgeraubt, Beraubt", "Derubato, derubata"),
    Injury.HATRED: (
        "Hatred, hatred of, hate, hates", "Hass, Hass auf, hasst", "Odio, odio per, odia"
    ),
    Injury.RECOVERED: (
        "Full recovery", "Vollständig genesen, Genesen", "Guarigione completa, guarito"
    ),
    Injury.CAPTURED: (
        "Captured, captured by, held by, captive",
        "Gefangen, gefangen von, gefangen bei, Gefangen genommen",
        "Catturato, catturata, catturato da, catturato dai, prigioniero",
    ),
    Injury.HARDENED: ("Hardened", "Abgehärtet", "Temprato, temprata"),
    Injury.SCARS: (
        "Horrible scars, scar",
        "Grässliche Narben, Schreckliche Narben, Narben, Narbe",
        "Cicatrici orrende, cicatrici, cicatrice",
    ),
    Injury.MIRACLE: (
        "Alive by a miracle, miraculous survival",
        "Wie durch ein Wunder, Wunder",
        "Vivo per miracolo, viva per miracolo, miracolo",
    ),
    Injury.RETIRED: ("Retires", "Ruhestand, Im Ruhestand", "Ritirato, ritirata"),
    Injury.BLOOD_POISONING: ("Blood poisoning", "Blutvergiftung, Wundbrand", "Sangue guasto"),
    Injury.SHAKEN_MIND: (
        "Shaken mind", "Verstört, Seelischer Schaden, Trauma", "Danno mentale, danni mentali"
    ),
})  # fmt: skip

SIDES = Glossary({
    RIGHT: ("right", "rechts, rechter, rechte, rechtes", "destro, destra"),
    LEFT: ("left", "links, linker, linke, linkes", "sinistro, sinistra"),
})  # fmt: skip

ARMS_LOST = Glossary({
    RIGHT: ("Right arm lost", "Rechter Arm verloren", "Braccio destro amputato"),
    LEFT: ("Left arm lost", "Linker Arm verloren", "Braccio sinistro amputato"),
})  # fmt: skip

FOES = Glossary({
    EVERYONE: ("everyone, everybody, anyone, all", "alle, jeden, jeder", "chiunque, tutti"),
})  # fmt: skip

STATS = Glossary({
    Stat.MELEE: (
        "Melee, M, mastery",
        "Nahkampf, NK, Meisterschaft",
        "Mischia, maestria, corpo a corpo",
    ),
    Stat.SHOOTING: ("Shooting, shoot", "Fernkampf, FK, Schießen", "Tiro"),
    Stat.STRENGTH: ("Strength, S, Str", "Stärke, St", "Forza, Fo"),
    Stat.DEFENCE: ("Defence, defense, D, Def", "Verteidigung, V", "Difesa"),
    Stat.ATTACKS: ("Attacks, attack, A", "Attacken, Attacke, Angriffe", "Attacchi, attacco"),
    Stat.WOUNDS: ("Wounds, wound, W", "Wunden, Wunde", "Ferite, ferita, Fe"),
    Stat.COURAGE: ("Courage, C", "Mut, MU", "Coraggio"),
    Stat.MOVE: ("Move, movement", "Bewegung", "Movimento"),
})  # fmt: skip

ROLES = Glossary({
    Role.LEADER: (
        "Leader, leaders, captain",
        "Anführer, Anführerin, Hauptmann",
        "Capo, capi, capitano, capobanda",
    ),
    Role.SERGEANT: ("Sergeant, sergeants, Sgt", "Feldwebel, Weibel", "Sergente, sergenti"),
    Role.SOLDIER: (
        "Soldier, soldiers, warrior",
        "Soldat, Soldatin, Soldaten, Krieger",
        "Soldato, soldatessa, soldati, guerriero, guerrieri",
    ),
})  # fmt: skip

STATUSES = Glossary({
    Status.FIT: (
        "Fit, ready, healthy, ok",
        "Einsatzbereit, bereit, gesund",
        "Pronto, pronta, sano, in forma, in forze",
    ),
    Status.RECOVERING: (
        "Recovering, injured, wounded",
        "In Genesung, Genesung, genesend, verletzt, verwundet",
        "Convalescente, convalescenza, in convalescenza, ferito",
    ),
    Status.CAPTIVE: (
        "Captive, captured, prisoner",
        "Gefangen, Gefangener",
        "Prigioniero, prigioniera, catturato, catturata, in prigionia",
    ),
    Status.DEAD: ("Dead, killed", "Tot, gefallen", "Morto, morta, tra i caduti"),
    Status.RETIRED: ("Retired", "Im Ruhestand, Ruhestand", "Ritirato, ritirata, in congedo"),
})  # fmt: skip

KINDS = Glossary({
    Kind.MILITIA: ("Militia, militias", "Miliz, Milizen", "Milizia, milizie, miliziani"),
    Kind.SOLDIERS: ("Soldiers, soldier", "Soldaten, Soldat", "Soldati, soldato"),
    Kind.MERCENARIES: ("Mercenaries, mercenary, mercs", "Söldner", "Mercenari, mercenario"),
    Kind.FANATICS: ("Fanatics, fanatic", "Fanatiker", "Fanatici, fanatico"),
    Kind.UNDEAD: ("Undead", "Untote, Untoter, Untoten, untot", "Non morti, non morto"),
})  # fmt: skip

QUALITIES = Glossary({
    Quality.GREEN: (
        "Green, recruits, recruit",
        "Greenhorns, Greenhorn, unerfahren, Rekruten, grün",
        "Reclute, recluta, novellini, inesperti",
    ),
    Quality.REGULAR: (
        "Regular, regulars, average, normal",
        "Regulär, Reguläre, durchschnittlich, Durchschnitt",
        "Regolari, regolare, normale, normali",
    ),
    Quality.VETERAN: ("Veteran, veterans", "Veteranen", "Veterani, veterano"),
})  # fmt: skip

RALLY_RESULTS = Glossary[RallyWord]({
    "failed": (
        "failed, fail, fails, failure",
        "misslungen, misslingt, Misserfolg, Fehlschlag, gescheitert, nicht geschafft",
        "fallito, fallita, fallisce, fallimento",
    ),
    "botch": (
        "botch, botched, botches, fumble",
        "Patzer, patzen, patzt, gepatzt, verpatzt",
        "fallimento critico, maldestro, disastro",
    ),
    "leaves": (
        "leaves, leave, left",
        "verlässt, verlassen, verlässt den Trupp, geht",
        "lascia, se ne va, esce, abbandona",
    ),
})  # fmt: skip

NOTHING = Glossary({
    "none": (
        "none, nothing, no, n/a, NA, null, NaN, /, -",
        "keine, kein, keiner, keins, nichts, ohne",
        "nessuno, nessuna, niente, nulla",
    ),
})  # fmt: skip

TOTALS = Glossary({
    "total": (
        "total, totals, sum, subtotal, grand total",
        "Summe, gesamt, insgesamt, Gesamtsumme, Zwischensumme, Gesamtergebnis, Ergebnis",
        "totale, totali, somma, totale complessivo",
    ),
})  # fmt: skip

COUNTS = Glossary({
    "1": (
        "one, a, an, the",
        "ein, eine, einen, der, die, das",
        "un, uno, una, il, lo, la, l",
    ),
    "2": ("two", "zwei", "due"),
    "3": ("three", "drei", "tre"),
    "4": ("four", "vier", "quattro"),
})  # fmt: skip
